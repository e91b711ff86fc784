package backup_test

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
)

func TestRestoreRejectsAnyDamageToBackup(t *testing.T) {
	source, target := testfixture.NewDatabaseOptions(t), testfixture.NewDatabaseOptions(t)
	newSchoolWithHistory(t, source)
	path := createTestBackup(t, source)
	original, err := os.ReadFile(path)
	testfixture.Must(t, err)
	assertRejected := func(damage string, content []byte) {
		if bytes.Equal(content, original) {
			return
		}
		testfixture.Must(t, os.WriteFile(path, content, 0o600))
		if _, err := backup.Restore(t.Context(), target, path, false); err == nil {
			t.Fatalf("%s: Restore = nil, expected an error", damage)
		}
	}
	zeroRange := func(start, length int) []byte {
		content := bytes.Clone(original)
		clear(content[start:min(start+length, len(content))])
		return content
	}
	const sectorSize, changeCounterOffset = 512, 24
	random, trailerStart := rand.New(rand.NewPCG(1, 2)), len(original)-sha256.Size
	offsets := []int{0, changeCounterOffset, 92, trailerStart - 1, trailerStart, len(original) - 1}
	for range 40 {
		offsets = append(offsets, random.IntN(len(original)))
	}
	for _, offset := range offsets {
		flipped := bytes.Clone(original)
		flipped[offset] ^= 1 << random.IntN(8)
		assertRejected(fmt.Sprint("bit flipped at ", offset), flipped)
		assertRejected(fmt.Sprint("sector zeroed at ", offset), zeroRange(offset-offset%sectorSize, sectorSize))
		assertRejected(fmt.Sprint("truncated at ", offset), original[:offset])
	}
	assertRejected("marker zeroed", zeroRange(changeCounterOffset, 4))
	assertRejected("padded to a whole sector", append(bytes.Clone(original), make([]byte, sectorSize-sha256.Size)...))

	testfixture.Must(t, os.WriteFile(path, original, 0o600))
	_, err = backup.Restore(t.Context(), target, path, false)
	testfixture.Must(t, err)
	assertSameRows(t, path, target)
}

func TestDatabaseCreatedFromBackupRestoresWithoutChecksum(t *testing.T) {
	source, restored, copied := database.Options{Dir: t.TempDir()}, database.Options{Dir: t.TempDir()}, database.Options{Dir: t.TempDir()}
	newSchoolWithHistory(t, source)
	path := createTestBackup(t, source)
	_, err := backup.Restore(t.Context(), restored, path, false)
	testfixture.Must(t, errors.Join(err, os.Rename(path, copied.FilePath())))
	store, err := backup.OpenStore(t.Context(), copied)
	testfixture.Must(t, err)
	err = store.Write(t.Context(), func(tx *models.Tx) error { return tx.RecordAudit(models.NewOperatorActor(), "Started") })
	testfixture.Must(t, errors.Join(err, store.Close()))
	for _, options := range []database.Options{restored, copied} {
		_, err := backup.Restore(t.Context(), testfixture.NewDatabaseOptions(t), options.FilePath(), false)
		testfixture.Must(t, err)
	}
}

func TestRestoreValidatesEveryValueOfBackupWithoutChecksum(t *testing.T) {
	for _, test := range []struct{ damage, expected string }{
		{"SELECT 1", ""},
		{"UPDATE questions SET task = substr(task, 1, 40) WHERE id = 2", "invalid task"},
		{`UPDATE questions SET task = replace(task, '"face"', '"fabe"') WHERE id = 2`, "invalid task"},
		{"UPDATE questions SET reason = 'a' || char(0) || 'b' WHERE id = 2", "invalid reason"},
		{"UPDATE pupils SET given_name = CAST(x'41e1' AS TEXT) WHERE id = 1", "invalid given_name"},
		{"UPDATE attempts SET action = 'answes' WHERE id = 2", "invalid action"},
		{"UPDATE attempts SET made_at = '2026-13-01 00:00:00+00:00' WHERE id = 2", "invalid made_at"},
		{"UPDATE attempts SET given = x'31' WHERE id = 2", "invalid given"},
		{"UPDATE sittings SET length = 'ten' WHERE id = 1", "invalid length"},
		{"UPDATE attempts SET question_id = 999999 WHERE id = 2", "missing row of questions"},
		{"ALTER TABLE attempts RENAME COLUMN given TO givem", "no such column"},
		{"DROP TABLE claims", "no such table"},
	} {
		path := extractFixture(t, firstReleaseFixture).FilePath()
		db, err := sql.Open("sqlite", path)
		testfixture.Must(t, err)
		_, err = db.ExecContext(t.Context(), test.damage)
		testfixture.Must(t, errors.Join(err, db.Close()))
		_, err = backup.Restore(t.Context(), testfixture.NewDatabaseOptions(t), path, false)
		if (err == nil) != (test.expected == "") || err != nil && !strings.Contains(err.Error(), test.expected) {
			t.Errorf("%s: Restore = %v, expected %q", test.damage, err, test.expected)
		}
	}
}
