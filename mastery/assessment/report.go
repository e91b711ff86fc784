package assessment

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/diagnosis"
	"foothold/mastery/progress"
	"foothold/models"
)

// Report is the results of a class in one assessment.
type Report struct {
	Assessment models.Assessment
	Now        time.Time
	Pupils     []PupilRounds
	Skills     []models.AssessedSkill
	// Misconceptions are those that the assessment can detect.
	Misconceptions []*item.Misconception
}

// PupilRounds is one pupil's result in each round of an assessment.
type PupilRounds struct {
	Pupil models.Pupil
	// FormOrder is the pupil's order of test forms. It is empty until they start.
	FormOrder string
	Rounds    []RoundResult
}

// RoundResult is one pupil's round. Only a complete one is marked, so that scores can be compared.
type RoundResult struct {
	AnswerCount int
	IsComplete  bool
	Result
}

// LoadReport returns the report on an assessment of a class that teacher teaches.
func (s *Service) LoadReport(ctx context.Context, teacher models.Actor, classID, assessmentID int64) (Report, error) {
	tx := s.store.Read(ctx)
	assessment, err := tx.GetAssessment(teacher, classID, assessmentID)
	if err != nil {
		return Report{}, err
	}
	domain, errDomain := s.engine.LoadDomainModel(tx)
	pupils, errPupils := tx.ListClassMembers(teacher, classID)
	assessmentSessions, errSessions := tx.ListAssessmentSessions(assessment.ID)
	observations, errObservations := loadObservations(tx, assessmentSessions)
	if err := errors.Join(errDomain, errPupils, errSessions, errObservations); err != nil {
		return Report{}, err
	}
	pupils = models.ExcludeDepartedBefore(pupils, assessment.RoundOpenTimes[0])
	report := Report{Assessment: assessment, Now: s.engine.Now(), Pupils: make([]PupilRounds, len(pupils))}
	report.Skills, report.Misconceptions = resolveScope(domain.SkillGraph, assessment)
	results := map[int64]*PupilRounds{}
	for i, pupil := range pupils {
		report.Pupils[i] = PupilRounds{Pupil: pupil, Rounds: make([]RoundResult, len(assessment.RoundOpenTimes))}
		results[pupil.ID] = &report.Pupils[i]
	}
	var complete []models.AssessmentSession
	var completeAnswers [][]diagnosis.AnswerObservation
	for _, assessmentSession := range assessmentSessions {
		if result, answers := results[assessmentSession.PupilID], observations[assessmentSession.StudySessionID]; result != nil && !assessmentSession.Voided {
			round := RoundResult{AnswerCount: len(answers), IsComplete: isRoundComplete(assessment, assessmentSession, len(answers))}
			if result.FormOrder, result.Rounds[assessmentSession.Round] = assessmentSession.TestFormOrder, round; round.IsComplete {
				complete, completeAnswers = append(complete, assessmentSession), append(completeAnswers, answers)
			}
		}
	}
	for i, d := range domain.Network.DiagnoseAssessmentSessions(completeAnswers) {
		result := results[complete[i].PupilID]
		result.Rounds[complete[i].Round].Result = buildResult(domain, result.Pupil, completeAnswers[i], d)
	}
	return report, nil
}

// resolveScope returns the skills of assessment, and those of its misconceptions that have not been deleted.
func resolveScope(graph *curriculum.SkillGraph, assessment models.Assessment) (skills []models.AssessedSkill, misconceptions []*item.Misconception) {
	scope := mastery.BuildAssessmentScope(assessment)
	for _, id := range scope.Misconceptions {
		if misconception := graph.Misconception(id); misconception != nil {
			misconceptions = append(misconceptions, misconception)
		}
	}
	if !assessment.IsDecimalStudy() {
		return assessment.Skills, misconceptions
	}
	for _, id := range scope.Skills {
		skills = append(skills, models.AssessedSkill{ID: id, Name: graph.Skill(id).Name})
	}
	return skills, misconceptions
}

// loadObservations returns the answers of assessmentSessions by study session ID. Pupils share questions, so each is
// decoded once.
func loadObservations(tx *models.Tx, assessmentSessions []models.AssessmentSession) (map[int64][]diagnosis.AnswerObservation, error) {
	ids := make([]int64, len(assessmentSessions))
	for i, assessmentSession := range assessmentSessions {
		ids[i] = assessmentSession.StudySessionID
	}
	questions, observations := map[int64]*item.Question{}, map[int64][]diagnosis.AnswerObservation{}
	examples := map[int64]*item.Question{} // by the ID of one issued copy
	err := tx.ForEachAssessmentAnswer(ids, func(a models.AssessmentAnswer) {
		if questions[a.TextHash] == nil {
			questions[a.TextHash] = new(item.Question)
			examples[a.QuestionID] = questions[a.TextHash]
		}
		observations[a.StudySessionID] = append(observations[a.StudySessionID],
			diagnosis.AnswerObservation{Question: questions[a.TextHash], SubmittedAnswer: a.SubmittedAnswer, QuestionID: a.QuestionID})
	})
	if err != nil {
		return nil, err
	}
	stored, err := tx.ListActivityQuestions(slices.Collect(maps.Keys(examples)))
	if err == nil && len(stored) < len(examples) {
		return loadObservations(tx, assessmentSessions) // a pupil has just been erased
	}
	for _, issued := range stored {
		*examples[issued.ID] = issued.Task.Question
	}
	return observations, err
}

// ComputeGain returns the pupil's CorrectCount in round minus that in the pretest. isKnown is set if they completed
// both.
func (r PupilRounds) ComputeGain(round int) (gain int, isKnown bool) {
	return r.Rounds[round].CorrectCount - r.Rounds[0].CorrectCount, round > 0 && r.Rounds[0].IsComplete && r.Rounds[round].IsComplete
}

// findLatestResult returns the result of the pupil's latest complete round, or the zero Result.
func (r PupilRounds) findLatestResult() Result {
	for _, round := range slices.Backward(r.Rounds) {
		if round.IsComplete {
			return round.Result
		}
	}
	return Result{}
}

// CountOpenedRounds counts the rounds that opened before the assessment ended. It is at least 1.
func (r Report) CountOpenedRounds() int {
	until := slices.MinFunc([]time.Time{r.Now, r.Assessment.EndsAt}, time.Time.Compare)
	return max(len(r.Assessment.ListOpenedRounds(until)), 1)
}

// HasCompleteRound reports whether anyone has completed a round.
func (r Report) HasCompleteRound() bool {
	return slices.ContainsFunc(r.Pupils, func(pupil PupilRounds) bool {
		return slices.ContainsFunc(pupil.Rounds, func(round RoundResult) bool { return round.IsComplete })
	})
}

// GroupPupils groups pupils by the misconceptions diagnosed in their latest complete round.
func (r Report) GroupPupils() []progress.MisconceptionGroup {
	latest := make([]Result, len(r.Pupils))
	for i, pupil := range r.Pupils {
		latest[i] = pupil.findLatestResult()
	}
	return GroupByMisconception(latest)
}

// IsComplete reports whether the pupil reached the end of studySession, a round of an
// assessment that is over. It is false if the round was voided, or closed first.
func (s *Service) IsComplete(ctx context.Context, studySession models.StudySession) (bool, error) {
	tx := s.store.Read(ctx)
	last, err := tx.GetLatestQuestion(studySession.ID)
	if err != nil || studySession.Voided || last.AnsweredAt == nil {
		return false, err
	}
	assessmentSession, assessment, err := tx.GetAssessmentSession(studySession.ID)
	return isRoundComplete(assessment, assessmentSession, last.Position), err
}

// isRoundComplete reports whether assessmentSession, with answerCount answers, reached its last question.
// An adaptive assessment may finish sooner, but after a late answer it was finished only because it had closed.
func isRoundComplete(assessment models.Assessment, assessmentSession models.AssessmentSession, answerCount int) bool {
	return answerCount >= mastery.GetAssessmentLength(assessment) || assessment.IsAdaptive() && assessmentSession.Finished && !assessmentSession.HasLateAnswer
}
