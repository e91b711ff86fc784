package demo

import (
	"testing"
	"time"

	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/training"
	"foothold/models/database"
)

func TestDefaultsPredictBetterThanPercentCorrect(t *testing.T) {
	ctx, store := t.Context(), testfixture.Open(t, database.Options{Dir: t.TempDir()})
	testfixture.Must(t, Build(ctx, store, time.Now()))
	_, accuracy, err := training.NewService(mastery.New(store, time.Now, seed)).LoadAccuracyReport(ctx)
	testfixture.Must(t, err)
	defaults, percentCorrect := accuracy.Methods[0], accuracy.Methods[1]
	t.Logf("AUC: defaults %.3f, percent correct %.3f; log loss: %.3f, %.3f", defaults.AUC, percentCorrect.AUC, defaults.LogLoss, percentCorrect.LogLoss)
	if !(defaults.AUC > percentCorrect.AUC) {
		t.Errorf("AUC of the defaults = %.3f, expected above the %.3f of percent correct", defaults.AUC, percentCorrect.AUC)
	}
}
