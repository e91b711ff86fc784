package progress

import (
	"context"
	"errors"
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/attention"
	"foothold/mastery/rewards"
	"foothold/models"
)

const week = 7 * 24 * time.Hour

// quotedFailureCount is how many of an at-risk pupil's answers an adult is shown.
const quotedFailureCount = 3

// Summary is the overview of one pupil for a parent or teacher.
type Summary struct {
	PupilProgress
	Audience Audience
	// Reasons are why the pupil needs an adult.
	Reasons attention.Reasons
	// SecureCountChange is the net change in the last week in the number of secure skills that the pupil has learnt.
	// It excludes those that they knew already, and may be negative.
	SecureCountChange int
	Stuck             []StuckSkill
	// Diagnosed holds the likely misconceptions that no stuck skill accounts for.
	Diagnosed []DiagnosedMisconception
	// LatestFailures are set, newest first, if a reason is about the latest answers and no skill is stuck.
	LatestFailures []DisclosedQuestion
	// WordingExamples are set for attention.WordingObstacle. Each missed word problem precedes its bare calculation.
	WordingExamples []DisclosedQuestion
	// WeeklyGoal is set only by LoadSummary.
	WeeklyGoal rewards.Goal
}

// StuckSkill is a stuck skill, with the pupil's answers and their likely cause.
type StuckSkill struct {
	SkillMastery
	Answers []DisclosedQuestion
	// Misconception is nil when none is likely.
	Misconception *item.Misconception
}

// LoadSummary returns the summary of pupil for audience. The caller must have authorised access to the pupil.
func (s *Service) LoadSummary(ctx context.Context, pupil models.Pupil, audience Audience) (Summary, error) {
	summaries, err := s.listSummaries(ctx, audience, pupil)
	if err != nil {
		return Summary{}, err
	}
	summary := summaries[0]
	thisWeek, err := rewards.LoadWeek(s.store.Read(ctx), pupil.ClassID, []int64{pupil.ID}, summary.Now)
	summary.WeeklyGoal = thisWeek.GetPupilGoal(pupil.ID)
	return summary, err
}

// listSummaries returns the summary of each of pupils, without its WeeklyGoal.
func (s *Service) listSummaries(ctx context.Context, audience Audience, pupils ...models.Pupil) ([]Summary, error) {
	progresses, err := s.ListPupilProgress(ctx, pupils...)
	if err != nil {
		return nil, err
	}
	now := s.engine.Now()
	reasons, errReasons := s.ListAttentionReasons(ctx, progresses...)
	learntCounts, errCounts := countLearntSkills(s.store.Read(ctx), pupils, models.TimeRange{From: now.Add(-week), Until: now.Add(time.Second)})
	if err := errors.Join(errReasons, errCounts); err != nil {
		return nil, err
	}
	summaries := make([]Summary, len(pupils))
	for i, pupil := range pupils {
		summaries[i] = Summary{PupilProgress: progresses[i], Audience: audience, Reasons: reasons[pupil.ID], SecureCountChange: learntCounts[pupil.ID]}
		if err := s.loadEvidence(ctx, &summaries[i]); err != nil {
			return nil, err
		}
	}
	return summaries, nil
}

// loadEvidence sets the fields of summary that quote answers. It makes no query for a pupil with nothing to quote.
func (s *Service) loadEvidence(ctx context.Context, summary *Summary) (err error) {
	if summary.Diagnosed, err = s.listDiagnosedMisconceptions(ctx, summary.Audience, summary.PupilProgress); err != nil {
		return err
	}
	if summary.WordingExamples, err = summary.loadWordingExamples(s.store.Read(ctx)); err != nil {
		return err
	}
	// A pupil who has left has no reasons, but their stuck skills are still part of the record.
	stuckSkills := attention.ListStuckSkills(summary.Domain.DomainModel, summary.LearnerState, summary.Now)
	failures, err := summary.loadFailures(s.store.Read(ctx), stuckSkills)
	if err != nil {
		return err
	}
	for _, skill := range stuckSkills {
		summary.Stuck = append(summary.Stuck, explainStuckSkill(summary.GetSkillMastery(skill), summary.Diagnosed, failures))
	}
	if len(summary.Stuck) == 0 {
		summary.LatestFailures = failures
	}
	summary.Diagnosed = slices.DeleteFunc(summary.Diagnosed, func(d DiagnosedMisconception) bool {
		return slices.ContainsFunc(summary.Stuck, func(stuck StuckSkill) bool { return stuck.Misconception == d.Misconception })
	})
	return nil
}

// ListGeneralReasons returns Reasons without those that Stuck and Diagnosed give in more detail.
func (s Summary) ListGeneralReasons() attention.Reasons {
	return slices.DeleteFunc(slices.Clone(s.Reasons), func(reason attention.Reason) bool {
		return reason.Kind == attention.StuckSkill || reason.Kind == attention.LikelyMisconception
	})
}

// loadFailures returns the last incorrect answer on each of stuckSkills or, if there are none and a reason is about the
// latest answers, the latest failures on any skill.
func (s Summary) loadFailures(tx *models.Tx, stuckSkills []*item.Skill) ([]DisclosedQuestion, error) {
	var stuckIDs []item.SkillID
	for _, skill := range stuckSkills {
		stuckIDs = append(stuckIDs, skill.ID)
	}
	var failures []models.Question
	var err error
	if len(stuckIDs) > 0 {
		failures, err = tx.ListLatestIncorrectAnswers(s.Pupil.ID, stuckIDs)
	} else if slices.ContainsFunc(s.Reasons, attention.Reason.IsAboutLatestAnswers) {
		failures, err = tx.ListLatestFailures(s.Pupil.ID, quotedFailureCount)
	}
	if err != nil || len(failures) == 0 {
		return nil, err
	}
	return DiscloseQuestions(tx, s.Audience, failures)
}

func (s Summary) loadWordingExamples(tx *models.Tx) ([]DisclosedQuestion, error) {
	if _, isFound := s.Reasons.Find(attention.WordingObstacle); !isFound {
		return nil, nil
	}
	questions, err := tx.ListBareCalculationPairs(s.Pupil.ID, MaxQuotedAnswers)
	if err != nil {
		return nil, err
	}
	return DiscloseQuestions(tx, s.Audience, questions)
}

// explainStuckSkill explains skillMastery by a misconception that was last matched on its skill, or else by one that
// the skill can detect, or else by its entry in failures. One misconception may explain several skills.
func explainStuckSkill(skillMastery SkillMastery, diagnosed []DiagnosedMisconception, failures []DisclosedQuestion) StuckSkill {
	isOnSkill := func(q DisclosedQuestion) bool { return q.SkillID == skillMastery.Skill.ID }
	index := slices.IndexFunc(diagnosed, func(d DiagnosedMisconception) bool { return slices.ContainsFunc(d.Answers, isOnSkill) })
	if index < 0 {
		index = slices.IndexFunc(diagnosed, func(d DiagnosedMisconception) bool {
			return slices.Contains(skillMastery.Skill.Misconceptions, d.Misconception.ID)
		})
	}
	stuck := StuckSkill{SkillMastery: skillMastery}
	if index >= 0 {
		stuck.Misconception, stuck.Answers = diagnosed[index].Misconception, diagnosed[index].Answers
	}
	// The skill's own last failure is better evidence than answers on another skill.
	if i := slices.IndexFunc(failures, isOnSkill); i >= 0 && !slices.ContainsFunc(stuck.Answers, isOnSkill) {
		stuck.Answers = failures[i : i+1]
	}
	return stuck
}
