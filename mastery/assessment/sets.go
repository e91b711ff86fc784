package assessment

import (
	"cmp"
	"context"
	"slices"

	"foothold/internal/curriculum/blueprint"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/testforms"
	"foothold/mastery"
	"foothold/mastery/adaptivetest"
	"foothold/mastery/learner"
	"foothold/models"
)

const (
	// MaxFormLength bounds PlanInput.QuestionCount, and minSuggestedLength the results of Plan.ListLengths.
	MaxFormLength, minSuggestedLength = 30, 5
	// By default each skill has the same number of questions, within these two bounds.
	maxDefaultLength, maxDefaultCountPerSkill = 20, 8
	// A pool has at most maxPoolSize questions, since each answer reads them all. Within that, each misconception has
	// questionsPerMisconception.
	maxPoolSize, questionsPerMisconception = 120, 5
)

// ComputeRequestedLength returns the maximum number of questions in a round, if the skills have enough.
func (p Plan) ComputeRequestedLength() int {
	if p.IsAdaptive {
		return adaptivetest.ComputeLength(len(p.Skills))
	}
	return cmp.Or(p.QuestionCount, len(p.Skills)*max(1, min(maxDefaultCountPerSkill, maxDefaultLength/len(p.Skills))))
}

// ComputeLength returns the maximum number of questions in a round.
func (p Plan) ComputeLength() int { return min(p.ComputeRequestedLength(), len(p.Sets[0])) }

// ListLengths returns the lengths to offer for a test form, ascending. They include the requested length.
func (p Plan) ListLengths() []int {
	lengths := []int{p.ComputeRequestedLength()}
	for _, countPerSkill := range []int{1, 2, 3, 4, 5, 6, 8, 12} {
		if length := countPerSkill * len(p.Skills); length >= minSuggestedLength && length <= MaxFormLength {
			lengths = append(lengths, length)
		}
	}
	slices.Sort(lengths)
	return slices.Compact(lengths)
}

func (p Plan) sampleSets() [][]item.Question {
	if p.IsAdaptive {
		return [][]item.Question{p.samplePool()}
	}
	return blueprint.Blueprint{Skills: p.Skills, QuestionCount: p.ComputeRequestedLength(), Seed: p.Seed}.SampleForms(models.AssessmentRoundCount)
}

// samplePool returns questions that cover each skill's parts, followed by more for each misconception, since
// confirming one takes several.
func (p Plan) samplePool() []item.Question {
	coverageCount := max(p.ComputeRequestedLength(), 2*len(p.Skills))
	pool := blueprint.Blueprint{Skills: p.Skills, QuestionCount: coverageCount, Seed: p.Seed}.SampleQuestions()
	var misconceptions []item.MisconceptionID
	for _, skill := range p.Skills {
		misconceptions = append(misconceptions, skill.Misconceptions...)
	}
	slices.Sort(misconceptions)
	misconceptions = slices.Compact(misconceptions)
	pooledTexts := map[string]bool{}
	for _, q := range pool {
		pooledTexts[q.Body.Text()] = true
	}
	for index, id := range misconceptions {
		missingCount, fairShare := questionsPerMisconception, (maxPoolSize-len(pool))/(len(misconceptions)-index)
		for _, q := range pool {
			if learner.CanDetect(q, id) {
				missingCount--
			}
		}
		for _, q := range (blueprint.Blueprint{
			Skills:        slices.DeleteFunc(slices.Clone(p.Skills), func(skill *item.Skill) bool { return !slices.Contains(skill.Misconceptions, id) }),
			QuestionCount: min(missingCount, fairShare), Seed: p.Seed + uint64(1+index), Target: id,
			Filter: func(q item.Question) bool { return !pooledTexts[q.Body.Text()] },
		}).SampleQuestions() {
			pool, pooledTexts[q.Body.Text()] = append(pool, q), true
		}
	}
	return pool
}

func listSetIDs(isAdaptive bool) []testforms.SetID {
	if isAdaptive {
		return []testforms.SetID{testforms.Spare}
	}
	return []testforms.SetID{testforms.A, testforms.B, testforms.C}
}

// StoredSets is an assessment with its questions.
type StoredSets struct {
	Assessment models.Assessment
	Domain     *mastery.VersionedDomainModel
	// Sets are as in Plan.
	Sets [][]item.Question
}

// LoadSets returns the questions of an assessment of a class that teacher teaches.
func (s *Service) LoadSets(ctx context.Context, teacher models.Actor, classID, assessmentID int64) (stored StoredSets, err error) {
	tx := s.store.Read(ctx)
	if stored.Assessment, err = tx.GetAssessment(teacher, classID, assessmentID); err != nil {
		return stored, err
	}
	for _, setID := range listSetIDs(stored.Assessment.IsAdaptive()) {
		set, err := mastery.LoadAssessmentSet(tx, stored.Assessment, setID)
		if err != nil {
			return stored, err
		}
		stored.Sets = append(stored.Sets, set)
	}
	stored.Domain, err = s.engine.LoadDomainModel(tx)
	return stored, err
}
