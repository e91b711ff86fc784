package simulate

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/attention"
	"foothold/mastery/selection"
)

// attentionSessionCount is the number of study sessions per pupil: four school weeks.
const attentionSessionCount = 20

// attentionGroups are the pupils of the experiment. None has a misconception or any difficulty with reading.
var attentionGroups = [...]struct {
	name    string
	ability float64
}{{"Very weak", -2.5}, {"Weak", -1.5}, {"Average", 0}, {"Strong", 1.5}}

// attentionRows are the reasons that the experiment reports. An empty list of kinds means any.
var attentionRows = [...]struct {
	name  string
	kinds []attention.Kind
	// requiresKnownSkill restricts the row to reasons that name a skill which the pupil truly knows.
	requiresKnownSkill bool
}{
	{"Six of the last eight missed", []attention.Kind{attention.FailingPlacement, attention.FailingAcrossSkills}, false},
	{"Three misses or hints just now", []attention.Kind{attention.FailureStreak, attention.RepeatedHints}, false},
	{"Taken back to easier work", []attention.Kind{attention.SteppedDown}, false},
	{"Stuck on a skill", []attention.Kind{attention.StuckSkill}, false},
	{"Stuck on one that they truly know", []attention.Kind{attention.StuckSkill}, true},
	{"Likely misconception", []attention.Kind{attention.LikelyMisconception}, false},
	{"The words may be the obstacle", []attention.Kind{attention.WordingObstacle}, false},
	{"Any reason", nil, false},
}

// attentionTrial is the result of one pupil's study sessions.
type attentionTrial struct {
	// rates holds, for each of attentionRows, the study sessions after which the pupil had such a reason.
	rates       [len(attentionRows)]ratio
	lessonCount int
}

func (s Study) runAttentionTrial(year int, ability float64, r *rand.Rand) (trial attentionTrial) {
	run := newSimulationRun(s.Domain, NewPupil(s.Domain.SkillGraph, Profile{Year: year, Ability: ability}, r))
	isKnown := func(skill *item.Skill) bool { return run.pupil.isKnown(skill, run.Now) }
	for range attentionSessionCount {
		for range selection.SessionLength {
			run.runSelectedTask()
		}
		reasons := attention.ListReasons(attention.Input{Domain: s.Domain, State: run.state, Now: run.Now})
		for i, row := range attentionRows {
			trial.rates[i].add(slices.ContainsFunc(reasons, func(reason attention.Reason) bool {
				return (row.kinds == nil || slices.Contains(row.kinds, reason.Kind)) && (!row.requiresKnownSkill || slices.ContainsFunc(reason.Skills, isKnown))
			}))
		}
	}
	trial.lessonCount = run.totalLessonCount
	return trial
}

func (s Study) reportAttention(ctx context.Context, buffer *reportBuffer) error {
	const firstYear, yearCount = 3, 5
	trials, err := runTrials(ctx, s, attentionStream, len(attentionGroups)*s.PupilCount, func(i int, r *rand.Rand) attentionTrial {
		return s.runAttentionTrial(firstYear+i%yearCount, attentionGroups[i/s.PupilCount].ability, r)
	})
	if err != nil {
		return err
	}
	buffer.writeLine("\nWHO NEEDS THE TEACHER: %d simulated children of each ability, after each of %d sittings", s.PupilCount, attentionSessionCount)
	buffer.writeLine("The share of sittings after which a child is listed and, in brackets, of children ever listed\n")
	header := ""
	for _, group := range attentionGroups {
		header += "\t" + group.name
	}
	buffer.writeLine("%s", header)
	for rowIndex, row := range attentionRows {
		line := row.name
		for groupTrials := range slices.Chunk(trials, s.PupilCount) {
			var sessions, pupils ratio
			for _, trial := range groupTrials {
				sessions.merge(trial.rates[rowIndex])
				pupils.add(trial.rates[rowIndex].count > 0)
			}
			line += fmt.Sprintf("\t%.1f%% (%.0f%%)", 100*sessions.value(), 100*pupils.value())
		}
		buffer.writeLine("%s", line)
	}
	line := "Lessons in a sitting"
	for groupTrials := range slices.Chunk(trials, s.PupilCount) {
		var lessons ratio
		for _, trial := range groupTrials {
			lessons.merge(ratio{trial.lessonCount, attentionSessionCount})
		}
		line += fmt.Sprintf("\t%.2f", lessons.value())
	}
	buffer.writeLine("%s", line)
	return nil
}
