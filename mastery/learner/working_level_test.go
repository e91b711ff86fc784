package learner_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/mastery/workinglevel"
)

const (
	spaceStrand   item.Strand  = "Space"
	customSkillID item.SkillID = item.CustomPrefix + "1"
	skillsPerYear              = 12
)

// levelFixture is a pupil on two strands, each with skillsPerYear skills in every year from 2 to 8.
type levelFixture struct {
	domain    *learner.DomainModel
	state     *learner.LearnerState
	pupilYear int
	now       time.Time
}

func formatSkillID(strand item.Strand, year, index int) item.SkillID {
	return item.SkillID(fmt.Sprint(strand, "-", year, "-", index))
}

func newLevelFixture(t *testing.T, pupilYear int) *levelFixture {
	t.Helper()
	skills := []item.Skill{{ID: customSkillID, Year: 8}}
	for year := 2; year <= 8; year++ {
		for index := range skillsPerYear {
			for _, strand := range []item.Strand{item.Number, spaceStrand} {
				skills = append(skills, item.Skill{ID: formatSkillID(strand, year, index), Strand: strand, Year: year})
			}
		}
	}
	graph, err := new(curriculum.SkillGraph).Extend(skills, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &levelFixture{learner.NewDomainModel(graph, bkt.NewDefaultModel(), diagnosis.Tables{}), learner.New(), pupilYear, monday}
}

func (f *levelFixture) recordAnswer(skill item.SkillID, isCorrect bool) *learner.Effect {
	q := item.Question{Skill: skill, Level: 2, Key: "1", Body: item.ItemBody{Kind: item.KindTyped, Prompt: "Write one."}}
	e := learner.Evidence{Task: learner.NewQuestionTask(q, learner.Practice, f.pupilYear), Outcome: learner.Correct, SubmittedAnswer: "1", At: f.now}
	if !isCorrect {
		e.Outcome, e.SubmittedAnswer = learner.Incorrect, "2"
	}
	return f.domain.Record(f.state, e)
}

// answerStrand answers the first skillCount skills of each year, repeatCount times each, correctly up to knownYear.
func (f *levelFixture) answerStrand(strand item.Strand, knownYear, skillCount, repeatCount int) {
	for index := range skillCount {
		for year := 2; year <= 8; year++ {
			for range repeatCount {
				f.recordAnswer(formatSkillID(strand, year, index), year <= knownYear)
			}
		}
	}
}

func (f *levelFixture) getLevel(strand item.Strand) workinglevel.Level {
	return f.state.SelectionState.WorkingLevels.Find(strand).Level
}

func TestWorkingLevelIsFoundInEachStrandWhateverThePupilsYear(t *testing.T) {
	for _, pupilYear := range []int{0, 2, 5, 8, 12} {
		for knownYear := 1; knownYear <= 8; knownYear++ {
			f := newLevelFixture(t, pupilYear)
			knownYears := map[item.Strand]int{item.Number: knownYear, spaceStrand: 9 - knownYear}
			for strand, year := range knownYears {
				f.answerStrand(strand, year, 6, 2)
			}
			for strand, year := range knownYears {
				level, expected := f.getLevel(strand), float64(year)+.5
				if math.Abs(level.Year-expected) > .5 || !level.IsReportable() || level.Low > level.Year || level.High < level.Year {
					t.Errorf("pupilYear=%d strand=%s: level = %+v, expected reportable and within 0.5 of %v", pupilYear, strand, level, expected)
				}
			}
		}
	}
}

func TestWorkingLevelFollowsAPupilWhoLearnsOrForgets(t *testing.T) {
	f := newLevelFixture(t, 5)
	for round, knownYear := range []int{3, 6, 4} {
		f.answerStrand(item.Number, knownYear, 4*(round+1), 5)
		if level := f.getLevel(item.Number); math.Abs(level.Year-float64(knownYear)-.5) > .5 {
			t.Errorf("knownYear=%d: level = %+v, expected within 0.5 of the end of that year", knownYear, level)
		}
		f.now = f.now.AddDate(0, 3, 0)
	}
}

func TestRepeatsOfOneSkillDoNotInflateTheWorkingLevel(t *testing.T) {
	f := newLevelFixture(t, 4)
	f.answerStrand(item.Number, 4, 4, 1)
	before := f.getLevel(item.Number)
	for range 200 {
		f.recordAnswer(formatSkillID(item.Number, 5, 11), true)
		f.recordAnswer(customSkillID, true)
	}
	if after := f.getLevel(item.Number); after.Year > before.Year+.25 || after.SkillCount != before.SkillCount+1 {
		t.Errorf("level = %+v, expected one more skill and at most 0.25 above %+v", after, before)
	}

	f = newLevelFixture(t, 4)
	for range 200 {
		f.recordAnswer(formatSkillID(item.Number, 8, 0), true)
	}
	if level := f.getLevel(item.Number); level.IsReportable() {
		t.Errorf("level from one skill = %+v, expected it not to be reportable", level)
	}
}

func TestHistoryHasThePreviousDaysLastLevel(t *testing.T) {
	f := newLevelFixture(t, 5)
	var expected *learner.WorkingLevel
	for day := range 4 {
		for index := range 5 {
			f.now = monday.AddDate(0, 0, day).Add(time.Duration(2*index) * time.Hour)
			actual := f.recordAnswer(formatSkillID(item.Number, 3+day, index), true).PastWorkingLevel
			if (actual == nil) != (expected == nil) || actual != nil && *actual != *expected {
				t.Errorf("day %d, answer %d: PastWorkingLevel = %+v, expected %+v", day, index, actual, expected)
			}
			expected = nil
		}
		expected = new(*f.state.SelectionState.WorkingLevels.Find(item.Number))
	}
}

func TestPriorRisesWithTheBaselineInTheSkillsStrand(t *testing.T) {
	computePrior := func(f *levelFixture, strand item.Strand) float64 {
		return f.recordAnswer(formatSkillID(strand, 3, 11), true).UpdateTrace.Prior
	}
	if older, younger := computePrior(newLevelFixture(t, 6), item.Number), computePrior(newLevelFixture(t, 3), item.Number); older < .75 || younger > .3 {
		t.Errorf("prior of a Year 3 skill = %.2f in Year 6 and %.2f in Year 3, expected at least 0.75 and at most 0.3", older, younger)
	}
	f := newLevelFixture(t, 6)
	f.answerStrand(item.Number, 6, 4, 1)
	f.answerStrand(spaceStrand, 1, 4, 1)
	if strong, weak := computePrior(f, item.Number), computePrior(f, spaceStrand); strong < weak+.5 {
		t.Errorf("prior = %.2f in the strong strand and %.2f in the weak one, expected them 0.5 apart", strong, weak)
	}
}

func TestOnlyCurrentTasksHaveFeatures(t *testing.T) {
	domain, _, _ := newFixture()
	q := domain.SkillGraph.Skill("compare-decimals").GenerateQuestion(rand.New(rand.NewPCG(1, 2)), 2)
	computeTrace := func(task learner.Task) bkt.UpdateTrace {
		return domain.Record(learner.New(), learner.Evidence{Task: task, Outcome: learner.Correct, SubmittedAnswer: q.Key, At: monday}).UpdateTrace
	}
	current := computeTrace(learner.NewQuestionTask(q, learner.Assessment, 7))
	if features := current.Features; features.YearGap <= 0 || features.MisconceptionRisk <= 0 || !features.HasNoFeedback || current.Learn != 0 {
		t.Errorf("trace = %+v, expected every feature and Learn = 0", current)
	}
	released := computeTrace(learner.Task{Question: q, Purpose: learner.Assessment})
	if params := domain.BKT.Pooled.Params; released.Features != (bkt.Features{}) || released.Prior != params.Prior || released.Learn == 0 {
		t.Errorf("trace with RulesVersion 0 = %+v, expected no features and the parameters %+v", released, params)
	}
}
