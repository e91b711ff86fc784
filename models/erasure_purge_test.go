package models_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/database"
)

func TestPurgePreservesRowsAndAllowsConcurrentWrites(t *testing.T) {
	options := database.Options{Dir: t.TempDir()}
	school := testfixture.NewAt(t, options)
	seedNamedAnswers(t, school, 4000)
	school.Write(t, func(tx *models.Tx) error {
		// An entry of this length takes overflow pages, whose bytes are those of b-tree page types.
		return tx.RecordAudit(models.NewOperatorActor(), "%s", strings.Repeat("\r\n\x02\x05", 10_000))
	})
	erasePupil(t, school)
	expected := testfixture.DumpTables(t, options.FilePath())

	var writer sync.WaitGroup
	ctx, stopWriting := context.WithCancel(t.Context())
	writeCount := 0
	writer.Go(func() {
		for ; ctx.Err() == nil; writeCount++ {
			if err := school.Store.Write(t.Context(), func(tx *models.Tx) error {
				return tx.CreateClass(&models.Class{Name: fmt.Sprint("Class ", writeCount)})
			}); err != nil {
				t.Error(err)
			}
		}
	})
	err := school.Store.PurgePendingErasures(t.Context())
	stopWriting()
	writer.Wait()
	testfixture.Must(t, err)

	actual := testfixture.DumpTables(t, options.FilePath())
	if addedCount := len(actual["classes"]) - len(expected["classes"]); addedCount != writeCount || addedCount < 3 {
		t.Errorf("classes added during the purge = %d, expected %d and at least 3", addedCount, writeCount)
	}
	expected["classes"], expected["unswept_erasures"] = actual["classes"], nil
	if diff := cmp.Diff(expected, actual); diff != "" {
		t.Errorf("rows (-expected +actual):\n%s", diff)
	}
	testfixture.Must(t, school.Store.Close())
	pool, err := database.Connect(options)
	testfixture.Must(t, err)
	testfixture.Must(t, errors.Join(pool.Verify(t.Context()), pool.Close()))
	if count := countOccurrencesOnDisk(t, options.Dir, "Matilda"); count > 0 {
		t.Errorf("occurrences of the erased name = %d, expected 0", count)
	}
}

func TestOpenRedactsTheGuardiansOfEarlierErasures(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	school := testfixture.NewAt(t, options)
	school.Write(t, func(tx *models.Tx) error {
		codes, err := tx.IssueGuardianCodes([]models.Pupil{school.Pupil})
		if err == nil {
			_, err = tx.RedeemGuardianCode(codes[0], school.OtherParent)
		}
		return errors.Join(err, tx.DeletePupil(school.Pupil.ID))
	})
	entries, err := testfixture.Open(t, options).Read(t.Context()).ListAuditEntries(0, 10)
	if err != nil || len(entries) != 1 || entries[0].ActorName != "A guardian" || entries[0].ActorID != 0 {
		t.Errorf("entries = %+v, %v, expected one by an unnamed guardian", entries, err)
	}
}
