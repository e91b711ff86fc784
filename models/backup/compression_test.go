package backup_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"

	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
)

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	testfixture.Must(t, err)
	return content
}

// writeTemporaryFile returns the path of a new file with content, whose name does not reveal its format.
func writeTemporaryFile(t *testing.T, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "backup.db")
	testfixture.Must(t, os.WriteFile(path, content, 0o600))
	return path
}

// decompressWithLibrary decompresses the file at path as any zstd tool would, and returns the path of the result.
func decompressWithLibrary(t *testing.T, path string) string {
	t.Helper()
	content, err := zstd.DecodeTo(nil, readFile(t, path))
	testfixture.Must(t, err)
	return writeTemporaryFile(t, content)
}

// createCompressedBackup returns a compressed backup of a school of over 3 MB, which therefore has at least 4 frames.
func createCompressedBackup(t *testing.T, options database.Options) (path string) {
	t.Helper()
	newSchoolWithHistory(t, options).Write(t, func(tx *models.Tx) error {
		return tx.RecordAudit(models.NewOperatorActor(), "%s", strings.Repeat("A long entry. ", 230_000))
	})
	path = filepath.Join(t.TempDir(), "school.db.zst")
	testfixture.Must(t, backup.Create(t.Context(), options, path))
	return path
}

func TestCompressedBackupRestoresWhateverItsNameAndDecompressesToPlainBackup(t *testing.T) {
	source := testfixture.NewDatabaseOptions(t)
	newSchoolWithHistory(t, source)
	path := filepath.Join(t.TempDir(), "school.ZST")
	testfixture.Must(t, backup.Create(t.Context(), source, path))
	plainPath := decompressWithLibrary(t, path)
	compressed, plain := readFile(t, path), readFile(t, plainPath)
	if checksum := sha256.Sum256(plain[:len(plain)-sha256.Size]); !bytes.HasSuffix(plain, checksum[:]) || len(compressed) > len(plain)/4 {
		t.Errorf("size = %d of %d bytes, expected under a quarter and a plain backup's checksum", len(compressed), len(plain))
	}
	for _, content := range [][]byte{compressed, zstd.EncodeTo(nil, plain)} {
		target := testfixture.NewDatabaseOptions(t)
		_, err := backup.Restore(t.Context(), target, writeTemporaryFile(t, content), false)
		testfixture.Must(t, err)
		assertSameRows(t, plainPath, target)
		if drafts, _ := filepath.Glob(filepath.Join(target.Dir, ".*")); len(drafts) > 0 {
			t.Errorf("drafts after Restore = %v, expected none", drafts)
		}
	}
}

func TestRestoreRejectsDamagedOrOversizedCompressedBackup(t *testing.T) {
	path := createCompressedBackup(t, database.Options{Dir: t.TempDir()})
	original, plain := readFile(t, path), readFile(t, decompressWithLibrary(t, path))
	assertRejected := func(content []byte, expectedMessage string) {
		t.Helper()
		target := database.Options{Dir: t.TempDir()}
		_, err := backup.Restore(t.Context(), target, writeTemporaryFile(t, content), false)
		if entries, _ := os.ReadDir(target.Dir); !database.IsDamaged(err) || !strings.Contains(err.Error(), expectedMessage) || len(entries) > 0 {
			t.Errorf("Restore of %d bytes = %v with files %v, expected %q and no files", len(content), err, entries, expectedMessage)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		offset := 100 + random.IntN(len(original)-200)
		flipped := bytes.Clone(original)
		flipped[offset] ^= 1 << random.IntN(8)
		assertRejected(flipped, "checksum does not match")
		assertRejected(original[:offset], "truncated")
	}
	assertRejected(original[:len(original)-1], "truncated")
	assertRejected(zstd.EncodeTo(nil, plain[:1<<20]), "truncated")
	assertRejected(zstd.EncodeTo(nil, make([]byte, 1<<20)), "not a Foothold database")
	assertRejected(slices.Concat(original, zstd.EncodeTo(nil, make([]byte, 1<<20))), "decompresses to more than")
	const pageCountOffset = 28
	binary.BigEndian.PutUint32(plain[pageCountOffset:], 1<<30)
	assertRejected(zstd.EncodeTo(nil, plain), "over 1000 times its size")
}

func TestSalvageLosesOnlyTheDamagedFrames(t *testing.T) {
	const frameSize = 1 << 20
	path := createCompressedBackup(t, database.Options{Dir: t.TempDir()})
	original, expected := readFile(t, path), readFile(t, decompressWithLibrary(t, path))
	expected = expected[:len(expected)-sha256.Size]
	findFrame := func(index uint64) int {
		return bytes.Index(original, binary.LittleEndian.AppendUint64([]byte("Foothold"), index*frameSize))
	}
	zeroed := bytes.Clone(original)
	clear(zeroed[findFrame(1)+20:][:40])
	for name, test := range map[string]struct {
		content            []byte
		lostStart, lostEnd int
	}{
		"intact":    {original, 0, 0},
		"zeroed":    {zeroed, frameSize, 2 * frameSize},
		"truncated": {original[:findFrame(2)+20], 2 * frameSize, len(expected)},
	} {
		options := database.Options{Dir: t.TempDir()}
		testfixture.Must(t, os.WriteFile(options.FilePath(), test.content, 0o600))
		salvage, err := backup.SalvageCompressedDatabase(t.Context(), options)
		testfixture.Must(t, err)
		actual := readFile(t, options.FilePath())
		if len(actual) != len(expected) || !bytes.Equal(actual[:test.lostStart], expected[:test.lostStart]) || !bytes.Equal(actual[test.lostEnd:], expected[test.lostEnd:]) {
			t.Errorf("%s: the database differs outside bytes %d to %d", name, test.lostStart, test.lostEnd)
		}
		if salvage.SizeBytes-salvage.IntactBytes != int64(test.lostEnd-test.lostStart) || !bytes.Equal(readFile(t, salvage.OriginalPath), test.content) {
			t.Errorf("%s: salvage = %+v, expected %d damaged bytes and the original kept", name, salvage, test.lostEnd-test.lostStart)
		}
		repeated, err := backup.SalvageCompressedDatabase(t.Context(), options)
		if err != nil || repeated.OriginalPath != "" {
			t.Errorf("%s: salvage of a plain database = %+v, %v, expected no change", name, repeated, err)
		}
	}
}

func TestPlainAndCompressedBackupsAreListedVerifiedAndExpiredTogether(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	school := testfixture.NewAt(t, options)
	rotateDaily(t, school, 1)
	school.Clock.Advance(6*oneDay - time.Hour)
	plainPath := filepath.Join(options.Dir, "backups", school.Clock.Now().Add(time.Minute).Format("2006-01-02T150405.000Z")+"_daily.db")
	manager := backup.NewManager(school.Store, 0)
	testfixture.Must(t, errors.Join(manager.Rotate(t.Context()), backup.Create(t.Context(), options, plainPath)))
	paths, intact := listBackupPaths(t, options), readFile(t, plainPath)
	listing, err := manager.List(t.Context())
	if err != nil || len(listing.Files) != 3 || slices.ContainsFunc(listing.Files, func(file backup.File) bool { return file.ExpiresAt.IsZero() || file.Reason != backup.Daily }) {
		t.Fatalf("listing = %+v, %v, expected 3 daily backups that expire", listing, err)
	}

	school.Clock.Advance(2 * time.Hour)
	testfixture.Must(t, os.WriteFile(plainPath, bytes.Replace(intact, []byte("CREATE TABLE"), []byte("CREATE TABLF"), 1), 0o600))
	if err := manager.Rotate(t.Context()); err == nil || !strings.Contains(err.Error(), "checksum") {
		t.Errorf("Rotate with a damaged plain backup = %v, expected a checksum error", err)
	}
	assertBackupsKept(t, options, paths, 0)
	testfixture.Must(t, errors.Join(os.WriteFile(plainPath, intact, 0o600), manager.Rotate(t.Context())))
	assertBackupsKept(t, options, paths[1:], 0)
}
