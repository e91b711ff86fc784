package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"gorm.io/gorm"

	"foothold/internal/background"
)

// A group accepts no more writes once it has run for maxWorkToCommitRatio times the last commit's duration, or has
// maxGroupSize writes. On a slow disk groups grow; on a fast one, responses are rendered and sent on other cores while
// the next group runs.
const (
	maxWorkToCommitRatio = 10
	maxGroupSize         = 64
)

// A group's savepoints would otherwise spill their journal to a file outside the data directory.
const tempStoreInMemorySQL = "PRAGMA temp_store = MEMORY"

var errClosed = errors.New("the database is closed")

// groupWriter is SQLite's single writer, and implements group commit. Waiting writes share a transaction, and so one
// sync to disk; each has a savepoint, so that its failure does not affect the others.
//
// It holds a bare connection and issues BEGIN itself, because GORM's statement cache prepares each statement again
// inside a sql.Tx.
type groupWriter struct {
	pool       *sql.DB
	conn       *sql.Conn
	tx         *gorm.DB
	requests   chan writeRequest
	stop       func()
	closing    <-chan struct{}
	goroutines sync.WaitGroup

	// transactionMutex is held during each group's transaction. Unlike SQLite's write lock, it cannot starve a waiter.
	transactionMutex   sync.Mutex
	checkpoints        checkpointer
	lastCommitDuration time.Duration
}

type writeRequest struct {
	change func(*gorm.DB) error
	result chan error
}

func startGroupWriter(ctx context.Context, pool *sql.DB, now func() time.Time) (*groupWriter, error) {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	db, err := openSQLiteGORM(conn, now)
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	closing := make(chan struct{})
	w := &groupWriter{
		pool: pool, conn: conn, tx: db, requests: make(chan writeRequest),
		closing: closing, stop: sync.OnceFunc(func() { close(closing) }),
	}
	if err := w.exec(tempStoreInMemorySQL); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	w.checkpoints.trigger = background.NewTrigger()
	w.goroutines.Go(w.run)
	w.goroutines.Go(func() { w.checkpoints.run(pool, closing) })
	return w, nil
}

func (w *groupWriter) write(ctx context.Context, change func(*gorm.DB) error) error {
	request := writeRequest{change: change, result: make(chan error, 1)}
	select {
	case w.requests <- request:
		return <-request.result
	case <-w.closing:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *groupWriter) run() {
	for {
		select {
		case request := <-w.requests:
			w.commitGroup(request)
		case <-w.closing:
			return
		}
	}
}

// commitGroup runs request and any other waiting requests, and sends no result before the commit.
func (w *groupWriter) commitGroup(request writeRequest) {
	w.transactionMutex.Lock()
	defer w.transactionMutex.Unlock()
	if err := w.exec("BEGIN IMMEDIATE"); err != nil {
		request.result <- err
		return
	}
	var (
		group      []writeRequest
		changeErrs []error
		txErr      error
		startedAt  = time.Now()
	)
	for hasMore := true; hasMore; {
		var changeErr error
		changeErr, txErr = w.applyChange(request.change)
		group, changeErrs = append(group, request), append(changeErrs, changeErr)
		if hasMore = txErr == nil && len(group) < maxGroupSize && time.Since(startedAt) < maxWorkToCommitRatio*w.lastCommitDuration; hasMore {
			request, hasMore = w.pollRequest()
		}
	}
	if txErr == nil {
		startedAt = time.Now()
		txErr = w.exec("COMMIT")
		w.lastCommitDuration = time.Since(startedAt)
		w.checkpoints.recordWrites(len(group))
	}
	if txErr != nil {
		_ = w.exec("ROLLBACK") // fails when SQLite has rolled back by itself, as on a full disk
	}
	for i, member := range group {
		if txErr != nil {
			// This replaces a change's own error too, which may depend on another write that was rolled back.
			changeErrs[i] = txErr
		}
		member.result <- changeErrs[i]
	}
}

func (w *groupWriter) pollRequest() (request writeRequest, ok bool) {
	select {
	case request = <-w.requests:
		return request, true
	default:
		return request, false
	}
}

// applyChange runs change under a savepoint. A non-nil txErr means that the whole transaction has failed.
func (w *groupWriter) applyChange(change func(*gorm.DB) error) (changeErr, txErr error) {
	if err := w.exec("SAVEPOINT change"); err != nil {
		return nil, err
	}
	if changeErr = runChange(change, w.tx); changeErr != nil {
		if err := w.exec("ROLLBACK TO change"); err != nil {
			if isDiskFull(changeErr) {
				return changeErr, changeErr // SQLite has rolled back the whole transaction
			}
			return changeErr, fmt.Errorf("roll back to savepoint: %w, after change error: %s", err, changeErr.Error())
		}
	}
	return changeErr, w.exec("RELEASE change")
}

func (w *groupWriter) exec(statement string) error {
	_, err := w.tx.ConnPool.ExecContext(context.Background(), statement)
	return err
}

func (w *groupWriter) close() error {
	w.stop()
	w.goroutines.Wait()
	if statements, ok := w.tx.ConnPool.(*gorm.PreparedStmtDB); ok {
		// SQLite keeps its files open until every statement is closed, and GORM closes them later.
		for _, query := range statements.Stmts.Keys() {
			if statement, ok := statements.Stmts.Get(query); ok {
				_ = statement.Close()
			}
		}
	}
	_ = w.conn.Close() // fails only when already closed
	return w.pool.Close()
}

func runChange(change func(*gorm.DB) error, tx *gorm.DB) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", cause, debug.Stack())
		}
	}()
	return change(tx)
}
