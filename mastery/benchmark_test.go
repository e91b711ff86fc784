package mastery_test

import (
	"cmp"
	"encoding/json/v2"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
	"foothold/models/database"
)

const benchmarkAnswerCount = 1000

// newBenchmarkSchool gives Pupil a history of benchmarkAnswerCount answers.
func newBenchmarkSchool(b *testing.B) (*testfixture.School, *mastery.Engine) {
	b.Helper()
	school := testfixture.New(b)
	engine := mastery.New(school.Store, time.Now, 1)
	testfixture.SeedHistory(b, engine, []models.Pupil{school.Pupil}, benchmarkAnswerCount)
	b.ReportAllocs()
	return school, engine
}

// BenchmarkCycle runs an answer and the next question without HTTP, for -cpuprofile.
// It also reads each question once, to find its key.
func BenchmarkCycle(b *testing.B) {
	school, engine := newBenchmarkSchool(b)
	ctx, pupilID, answer := b.Context(), school.Pupil.ID, testfixture.AnswerRandomly(rand.New(rand.NewPCG(1, 1)))
	screen, err := engine.StartSession(ctx, pupilID, "")
	testfixture.Must(b, err)
	for b.Loop() {
		question, err := school.Store.Read(ctx).GetQuestion(pupilID, screen.QuestionID)
		testfixture.Must(b, err)
		input := tutor.TutorInput{Action: tutor.DontKnow}
		if question.Task.Type() == learner.TaskQuestion {
			input = tutor.TutorInput{Action: tutor.Answer, Fields: question.Task.Question.FormatFields(answer(question.Task.Question))}
		}
		for ; !screen.Stage.IsDone(); input = (tutor.TutorInput{Action: tutor.DontKnow}) {
			screen, err = engine.Submit(ctx, mastery.Submission{PupilID: pupilID, QuestionID: screen.QuestionID, AttemptNumber: screen.AttemptNumber, Input: input})
			testfixture.Must(b, err)
		}
		if screen, err = engine.IssueNextQuestion(ctx, pupilID, screen.StudySession.ID); err == nil && screen.StudySession.IsOver() {
			screen, err = engine.StartSession(ctx, pupilID, "")
		}
		testfixture.Must(b, err)
	}
}

var keptDirectory = flag.String("keep", "", "data directory in which BenchmarkReplaySchool builds its school once, and then reuses it")

// changeParameters activates parameters that change every prediction. If changesNetworks is set, the networks count as changed too.
func changeParameters(tx *models.Tx, changesNetworks bool) error {
	revision, errRevision := tx.LockDomainRevision()
	model, shift := bkt.NewDefaultModel(), float64(1+revision.Revision%2)/50
	model.Pooled.Slip, model.Pooled.Learn = model.Pooled.Slip+shift, model.Pooled.Learn+shift
	modelJSON, errJSON := json.Marshal(model)
	set := models.ParameterSet{BKTModelJSON: string(modelJSON)}
	if changesNetworks {
		set.NetworksJSON = "{}" + strings.Repeat(" ", int(revision.Revision)) // the fingerprint hashes the text
	}
	return errors.Join(errRevision, errJSON, tx.CreateParameterSet(&set), tx.ActivateParameterSet(set.ID))
}

// BenchmarkReplaySchool times the background job after a change of parameters, for pupils with benchmarkAnswerCount answers each.
func BenchmarkReplaySchool(b *testing.B) {
	const pupilCount = 28
	options := database.Options{Dir: cmp.Or(*keptDirectory, b.TempDir())}
	var store *models.Store
	if _, err := os.Stat(options.FilePath()); err == nil {
		store = testfixture.Open(b, options)
	} else {
		school := testfixture.NewAt(b, options)
		store = school.Store
		testfixture.SeedHistory(b, school.NewEngine(), addPupilsOfEveryYear(b, school, pupilCount), benchmarkAnswerCount)
	}
	engine := mastery.New(store, time.Now, 1)
	for _, name := range []string{"bkt", "networks"} {
		b.Run(name, func(b *testing.B) {
			replay := func() {
				testfixture.Must(b, store.Write(b.Context(), func(tx *models.Tx) error { return changeParameters(tx, name == "networks") }))
				if staleCount, err := engine.CountStalePupils(b.Context(), models.NewOperatorActor()); err != nil || staleCount != pupilCount {
					b.Fatalf("stale pupil count = %d, error %v; expected %d", staleCount, err, pupilCount)
				}
				testfixture.Must(b, engine.ReplayStaleLearners(b.Context()))
			}
			if name == "bkt" {
				replay() // a kept school may have other networks
			}
			for b.Loop() {
				replay()
			}
			b.ReportMetric(float64(pupilCount*b.N)/b.Elapsed().Seconds(), "pupils/s")
		})
	}
}
