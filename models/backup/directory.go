package backup

import (
	"context"
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"foothold/models/database"
)

const (
	backupTimeLayout = "2006-01-02T150405.000Z"
	// lastSchemaWithoutCompression is the schema of the last release that cannot restore a Compressed backup.
	lastSchemaWithoutCompression = 30
)

// Reason is the trigger of an automatic backup.
type Reason string

// The reasons. Each is a file name suffix.
const (
	Daily         Reason = "daily"
	BeforeUpgrade Reason = "before-upgrade"
	BeforeRestore Reason = "before-restore"
	BeforeMove    Reason = "before-move"
)

// File is an automatic backup in the backup directory.
type File struct {
	Name   string
	Reason Reason
	MadeAt time.Time
	// ExpiresAt is zero for a backup that Foothold will not delete: it is another school's or
	// unreadable, or automatic backups are off.
	ExpiresAt time.Time
	SizeBytes int64
}

// Listing is the automatic backups of one server, with its settings.
type Listing struct {
	Directory     string
	RetentionDays int
	IsDisabled    bool
	Files         []File // newest first
}

func getDirectory(options database.Options) string { return filepath.Join(options.Dir, "backups") }

func getPath(options database.Options, backup File) string {
	return filepath.Join(getDirectory(options), backup.Name)
}

// newBackupPath creates the backup directory and returns a path in it. The name holds the time, because copying the
// directory does not preserve modification times.
func newBackupPath(options database.Options, reason Reason, format Format) (string, error) {
	name := options.ReadClock().UTC().Format(backupTimeLayout) + "_" + string(reason) + string(format)
	return filepath.Join(getDirectory(options), name), os.MkdirAll(getDirectory(options), 0o700)
}

// chooseAutomaticFormat returns Compressed, unless the release that wrote source could not restore that. Restoring with
// that release is how an upgrade is undone.
func chooseAutomaticFormat(ctx context.Context, source database.Pool) (Format, error) {
	if version, err := source.GetVersion(ctx); err != nil || version <= lastSchemaWithoutCompression {
		return Plain, err
	}
	return Compressed, nil
}

func createAutomaticBackup(ctx context.Context, options database.Options, source database.Pool, reason Reason) (string, error) {
	format, err := chooseAutomaticFormat(ctx, source)
	if err != nil {
		return "", err
	}
	path, err := newBackupPath(options, reason, format)
	if err == nil {
		err = createFromPool(ctx, source, path, format)
	}
	if err != nil {
		return "", err
	}
	return path, nil
}

// listBackups lists the automatic backups, newest first, from their names: ExpiresAt is not set. It ignores files with
// other names.
func listBackups(options database.Options) (backups []File, err error) {
	entries, err := os.ReadDir(getDirectory(options))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range slices.Backward(entries) {
		timestamp, suffix, _ := strings.Cut(entry.Name(), "_")
		reason, extension, _ := strings.Cut(suffix, ".")
		format := Format("." + extension)
		madeAt, timeErr := time.Parse(backupTimeLayout, timestamp)
		if info, err := entry.Info(); err == nil && timeErr == nil && (format == Plain || format == Compressed) {
			backups = append(backups, File{Name: entry.Name(), Reason: Reason(reason), MadeAt: madeAt, SizeBytes: info.Size()})
		}
	}
	return backups, nil
}

// schoolDigest identifies a school. It is the SHA-256 of its pseudonym key, which is random and never changes.
type schoolDigest [sha256.Size]byte

// readSchoolDigest identifies the school in the backup at path, without decompressing it. The digest is zero if the
// backup is unreadable, or its school was never set up.
func readSchoolDigest(ctx context.Context, path string) (digest schoolDigest) {
	file, err := os.Open(path)
	if err != nil {
		return digest
	}
	defer file.Close()
	if isCompressed(file) {
		digest, _ = readTrailer(file)
		return digest
	}
	pool, err := database.ConnectFile(path, "&immutable=1")
	if err != nil {
		return digest
	}
	defer pool.Close()
	var key []byte
	if pool.QueryRowContext(ctx, "SELECT pseudonym_key FROM schools WHERE kind <> ''").Scan(&key) != nil {
		return digest
	}
	return sha256.Sum256(key)
}

// FindRestorable returns the path of the latest automatic backup, or "" if there is none. It
// prefers one that holds a school and is not dated in the future.
func FindRestorable(ctx context.Context, options database.Options) (string, error) {
	backups, err := listBackups(options)
	if len(backups) == 0 {
		return "", err
	}
	withSchool := slices.DeleteFunc(slices.Clone(backups), func(backup File) bool {
		return readSchoolDigest(ctx, getPath(options, backup)) == schoolDigest{}
	})
	if len(withSchool) > 0 {
		backups = withSchool
	}
	latest, found := findLatestBackup(backups, options.ReadClock())
	if !found {
		latest = backups[0]
	}
	return getPath(options, latest), nil
}
