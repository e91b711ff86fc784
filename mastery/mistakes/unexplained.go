package mistakes

import (
	"context"
	"errors"
	"slices"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/answerpattern"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/likelyworking"
	"foothold/mastery/progress"
	"foothold/models"
)

const (
	// WindowSize is how many of the school's latest incorrect first attempts are examined.
	WindowSize = 5000
	// MaxListedCount bounds UnexplainedList.Answers.
	MaxListedCount  = 30
	maxExampleCount = 3
)

// UnexplainedAnswer is a frequent incorrect answer that nothing explains.
type UnexplainedAnswer struct {
	Pattern item.AnswerPattern
	// The counts are over the whole school.
	AnswerCount, PupilCount, QuestionCount int
	// Examples are of different questions. They must be shown without their pupil.
	Examples []progress.DisclosedQuestion
	// TaughtPupils are those whom the actor teaches, among the pupils who gave the answer.
	TaughtPupils []models.Pupil
}

// UnexplainedList is the school's unexplained answers, with the most pupils first, and its decisions, newest first.
type UnexplainedList struct {
	SkillGraph *curriculum.SkillGraph
	Answers    []UnexplainedAnswer
	Decisions  []models.PatternDecision
}

// ListUnexplainedAnswers returns the list as actor may see it, in a fixed number of queries.
func (s *Service) ListUnexplainedAnswers(ctx context.Context, actor models.Actor) (list UnexplainedList, err error) {
	tx := s.engine.Store().Read(ctx)
	domain, errDomain := s.engine.LoadDomainModel(tx)
	questions, errQuestions := tx.ListUnmatchedAnswers(WindowSize, s.engine.Now())
	taughtPupils, errPupils := tx.ListPupils(actor, models.IsTeacher)
	decisions, errDecisions := tx.ListPatternDecisions()
	if err := errors.Join(errDomain, errQuestions, errPupils, errDecisions); err != nil {
		return list, err
	}
	slices.Reverse(decisions)
	list = UnexplainedList{SkillGraph: domain.SkillGraph, Decisions: decisions}
	questionsByID, pupilIDs := make(map[int64]*models.Question, len(questions)), make([]int64, len(questions))
	for index, question := range questions {
		questionsByID[question.ID], pupilIDs[index] = &questions[index], question.PupilID
	}
	policy, err := progress.LoadDisclosurePolicy(tx, progress.TeacherAudience, slices.Compact(slices.Sorted(slices.Values(pupilIDs)))...)
	if err != nil {
		return list, err
	}
	findings := answerpattern.Find(list.listObservations(questions, policy), newExplanationCache(domain.SkillGraph))
	for _, finding := range findings[:min(len(findings), MaxListedCount)] {
		unexplained := UnexplainedAnswer{Pattern: finding.Pattern, AnswerCount: len(finding.Observations), PupilCount: finding.PupilCount, QuestionCount: finding.QuestionCount}
		hasAnswered := map[int64]bool{}
		for _, observation := range finding.Observations {
			hasAnswered[observation.PupilID] = true
			question := questionsByID[observation.QuestionID]
			isQuoted := slices.ContainsFunc(unexplained.Examples, func(example progress.DisclosedQuestion) bool { return example.Text == question.Text })
			if !isQuoted && len(unexplained.Examples) < maxExampleCount {
				unexplained.Examples = append(unexplained.Examples, policy.DiscloseQuestion(*question))
			}
		}
		unexplained.TaughtPupils = slices.DeleteFunc(slices.Clone(taughtPupils), func(pupil models.Pupil) bool { return !hasAnswered[pupil.ID] })
		list.Answers = append(list.Answers, unexplained)
	}
	return list, nil
}

// listObservations returns the answers in questions that are on a skill in use, and that no buggy answer or decision
// covers, whether or not their pupil has been replayed since. It omits a question whose key policy redacts, because a
// pattern such as "twice the right answer" would reveal it.
func (l UnexplainedList) listObservations(questions []models.Question, policy progress.DisclosurePolicy) (observations []answerpattern.Observation) {
	patternsBySkill := map[item.SkillID][]item.AnswerPattern{}
	for _, decision := range l.Decisions {
		patternsBySkill[decision.Pattern.Skill] = append(patternsBySkill[decision.Pattern.Skill], decision.Pattern)
	}
	for _, question := range questions {
		q, submitted := question.Task.Question.WithoutPatternAnswers(), question.SubmittedAnswer
		if l.SkillGraph.Skill(q.Skill) == nil || policy.DiscloseQuestion(question).Redaction != progress.NothingRedacted {
			continue
		}
		isDecided := slices.ContainsFunc(patternsBySkill[q.Skill], func(pattern item.AnswerPattern) bool { return answerpattern.IsMatch(pattern, q, submitted) })
		if !isDecided && len(q.MatchBuggyAnswers(submitted)) == 0 {
			observations = append(observations, answerpattern.Observation{QuestionID: question.ID, PupilID: question.PupilID, Question: &q, SubmittedAnswer: submitted})
		}
	}
	return observations
}

// newExplanationCache returns likelyworking.IsExplained, memoised by question and answer.
func newExplanationCache(graph *curriculum.SkillGraph) func(answerpattern.Observation) bool {
	type cacheKey struct{ text, key, submitted string }
	cache := map[cacheKey]bool{}
	return func(o answerpattern.Observation) bool {
		key := cacheKey{o.Question.Body.Text(), o.Question.Key, o.SubmittedAnswer}
		isExplained, found := cache[key]
		if !found {
			isExplained = likelyworking.IsExplained(graph, *o.Question, o.SubmittedAnswer)
			cache[key] = isExplained
		}
		return isExplained
	}
}
