package mastery

import (
	"encoding/json/v2"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

var createGolden = flag.Bool("create-golden", false, "create the golden replay of a new algorithmVersion; an existing one is never overwritten")

// replayFixture fixes every input of a replay, so that only a change to the code can change its result.
// Its JSON names are explicit, so that renaming a Go field cannot silently drop an input.
type replayFixture struct {
	Model  *bkt.Model `json:"Model"`
	Skills []struct {
		ID             item.SkillID           `json:"ID"`
		Prerequisites  []item.SkillID         `json:"Needs"`
		Misconceptions []item.MisconceptionID `json:"Misconceptions"`
	} `json:"Skills"`
	Misconceptions []struct {
		ID     item.MisconceptionID `json:"ID"`
		Family item.Family          `json:"Family"`
		Prior  float64              `json:"Prior"`
		Causes []item.Cause         `json:"Reasons"`
	} `json:"Misconceptions"`
	Records []struct {
		SkillID         item.SkillID `json:"SkillID"`
		Task            learner.Task `json:"Task"`
		Action          tutor.Action `json:"Action"`
		SubmittedAnswer string       `json:"Given"`
		MadeAt          time.Time    `json:"MadeAt"`
		IsVoided        bool         `json:"Voided"`
	} `json:"Records"`
}

func TestReplayMatchesGoldenFile(t *testing.T) {
	var actual string
	for rulesVersion := range learner.CurrentRulesVersion + 1 {
		actual += fmt.Sprintf("rules version %d\n", rulesVersion) + formatReplay(t, "testdata/replay_fixture.json", rulesVersion)
	}
	path := fmt.Sprintf("testdata/replay_derivation_%d.golden", algorithmVersion)
	expected, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) && *createGolden {
		expected, err = []byte(actual), os.WriteFile(path, []byte(actual), 0o644)
	}
	if err != nil {
		t.Fatalf("%v: create it with -create-golden, and delete the previous version's file", err)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(expected), "\r\n", "\n"), actual); diff != "" {
		t.Errorf("the same attempts give other derived rows: raise algorithmVersion above %d (-expected +actual):\n%s", algorithmVersion, diff)
	}
}

// formatReplay lists the derived rows of a fixture whose tasks were issued under rulesVersion. Numbers are rounded, as
// their last bits depend on the CPU.
func formatReplay(t *testing.T, fixturePath string, rulesVersion int) string {
	t.Helper()
	var fixture replayFixture
	data, err := os.ReadFile(fixturePath)
	if err := errors.Join(err, json.Unmarshal(data, &fixture, json.RejectUnknownMembers(true))); err != nil {
		t.Fatal(err)
	}
	var skills []item.Skill
	for _, skill := range fixture.Skills {
		next := item.Skill{ID: skill.ID, Prerequisites: skill.Prerequisites, Misconceptions: skill.Misconceptions}
		// A part is matched by code, so the fixture cannot hold it.
		if builtin := curriculum.Builtin().Skill(skill.ID); builtin != nil {
			next.Year, next.Strand, next.Topic, next.Parts = builtin.Year, builtin.Strand, builtin.Topic, builtin.Parts
		}
		skills = append(skills, next)
	}
	var misconceptions []item.Misconception
	for _, m := range fixture.Misconceptions {
		misconceptions = append(misconceptions, item.Misconception{ID: m.ID, Family: m.Family, Prior: m.Prior, Causes: m.Causes})
	}
	skillGraph, err := new(curriculum.SkillGraph).Extend(skills, misconceptions)
	if err != nil {
		t.Fatal(err)
	}
	domain := &VersionedDomainModel{DomainModel: learner.NewDomainModel(skillGraph, fixture.Model, diagnosis.Tables{})}
	run := replayRun{StateUpdater: domain.NewStateUpdater(1, learner.New())}
	var out strings.Builder
	var now time.Time
	for index, record := range fixture.Records {
		if record.Task.RulesVersion = rulesVersion; rulesVersion > 0 {
			record.Task.PupilYear = 5
		}
		firstAttempt := run.applyRecord(int64(index), models.ReplayRecord{
			Task: record.Task, Action: record.Action,
			SubmittedAnswer: record.SubmittedAnswer, MadeAt: record.MadeAt, Voided: record.IsVoided,
		})
		fmt.Fprintf(&out, "question %d %s %q %s", index, record.SkillID, firstAttempt.SubmittedAnswer, firstAttempt.Outcome)
		if firstAttempt.Status != bkt.NotStarted {
			trace := run.Events.Updates[len(run.Events.Updates)-1].Trace
			fmt.Fprintf(&out, " forecast=%.6f after=%.6f outlook=%.6f status=%d rule=%s",
				trace.PredictedCorrect, trace.UpdatedEstimate, trace.TypicalItemProbability, firstAttempt.Status, trace.Rule)
		}
		out.WriteByte('\n')
		now = record.MadeAt
	}
	for _, match := range run.Events.MisconceptionMatches {
		fmt.Fprintf(&out, "sighting %d %s\n", match.QuestionID, match.MisconceptionID)
	}
	for _, transition := range run.Events.StatusTransitions {
		fmt.Fprintf(&out, "milestone %d %s was=%d became=%d\n", transition.QuestionID, transition.SkillID, transition.OldStatus, transition.NewStatus)
	}
	for id, s := range run.State.Skills.All() {
		fmt.Fprintf(&out, "skill %s knack=%.6f luck=%.6f counted=%d recent=%b trying=%d owed=%d secure=%t lingers=%t secure_at=%d\n",
			id, s.SkillResidual, s.StreakGuessProbability, s.OpportunityCount, s.RecentOutcomes,
			s.PracticeCountSinceSecure, s.RecheckRemaining, s.IsSecure, s.MisconceptionPersists, s.SecuredAt)
		fmt.Fprintf(&out, "skill %s parts=%v lacks_coverage=%t implied_at=%d\n", id, s.Parts, s.LacksCoverage, s.ImpliedAt)
	}
	for _, misconception := range fixture.Misconceptions {
		fmt.Fprintf(&out, "belief %s %.3f\n", misconception.ID, domain.Network.ComputeProbability(&run.State.Beliefs, misconception.ID, now))
	}
	row, err := run.encodeRow()
	if err != nil {
		t.Fatal(err)
	}
	fmt.Fprintf(&out, "notes %s\nbelief_bytes=%d estimate_bytes=%d\n", row.SelectionState, len(row.Beliefs), len(row.Estimates))
	return out.String()
}
