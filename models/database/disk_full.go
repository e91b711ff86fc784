package database

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"foothold/internal/apperror"
)

const postgresDiskFull = "53100"

// WrapDiskFull adds ErrDiskFull to an err that has that cause, and returns any other unchanged.
func WrapDiskFull(err error) error {
	if isDiskFull(err) {
		return fmt.Errorf("%w: %w", apperror.ErrDiskFull, err)
	}
	return err
}

func isDiskFull(err error) bool {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		// SQLite reports a quota or a file size limit as a failed write.
		return cause.Code() == codes.SQLITE_FULL || cause.Code() == codes.SQLITE_IOERR_WRITE || cause.Code() == codes.SQLITE_IOERR_SHMSIZE
	}
	if cause, ok := errors.AsType[*pgconn.PgError](err); ok {
		return cause.Code == postgresDiskFull
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}
