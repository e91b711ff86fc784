package results

import (
	"context"
	"fmt"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/mastery/attention"
	"foothold/mastery/homework"
	"foothold/mastery/progress"
	"foothold/mastery/yearlevel"
	"foothold/views/ui"
)

// FormatYearLevelSentence tells a parent how the pupil of pupilProgress is going for their year, and whether that
// rests on few answers.
func FormatYearLevelSentence(ctx context.Context, pupilProgress progress.PupilProgress, comparison yearlevel.Comparison) string {
	sentence := describeYearLevel(ctx, pupilProgress, comparison)
	answerCount := 0
	for _, skill := range pupilProgress.LearnerState.Skills {
		answerCount += skill.State.OpportunityCount
	}
	if comparison.Overall.HasLevel && answerCount > 0 && answerCount < minSettledAnswerCount {
		return sentence + " " + locale.Translate(ctx, "This is an early estimate.")
	}
	return sentence
}

// minSettledAnswerCount is the number of scored answers below which a level is called early. Placement asks up to that many.
const minSettledAnswerCount = 30

func describeYearLevel(ctx context.Context, pupilProgress progress.PupilProgress, comparison yearlevel.Comparison) string {
	overall := comparison.Overall
	args := locale.Args{Name: pupilProgress.Pupil.GivenName, Year: comparison.PupilYear}
	switch {
	case !pupilProgress.HasStarted():
		return locale.Format(ctx, "{{.Name}} has not started yet.", args)
	case overall.Band == yearlevel.Above:
		return locale.Format(ctx, "{{.Name}} is ahead of the level for Year {{.Year}}.", args)
	case overall.Band == yearlevel.At:
		return locale.Format(ctx, "{{.Name}} is on track for Year {{.Year}}.", args)
	case overall.Band == yearlevel.Below:
		return locale.Format(ctx, "{{.Name}} is not yet at the level for Year {{.Year}}, and is working towards it.", args)
	case overall.Band == yearlevel.WellBelow:
		return locale.Format(ctx, "{{.Name}} is working on earlier years’ maths, and needs extra help to reach the level for Year {{.Year}}.", args)
	case overall.HasLevel:
		args.Level = FormatLevelRange(ctx, overall.Scale, overall.Level)
		return locale.Format(ctx, "{{.Name}} is working at about this level: {{.Level}}.", args)
	case overall.Reason == yearlevel.Expired:
		return locale.Format(ctx, "{{.Name}} has too few recent answers to show a level.", args)
	default:
		return locale.Format(ctx, "{{.Name}} has made a start. A little more practice will show their level.", args)
	}
}

// FormatLearntSentence says how many skills the pupil of s learnt in the last week. It is empty if there were none.
func FormatLearntSentence(ctx context.Context, s progress.Summary) string {
	if s.SecureCountChange <= 0 {
		return ""
	}
	return locale.FormatPlural(ctx, "Learnt {{.Count}} new skill this week.", "Learnt {{.Count}} new skills this week.", locale.Args{Count: s.SecureCountChange})
}

// FormatSkillSentences says what the pupil of s has secured and what they are stuck on. It is empty before their first answer.
func FormatSkillSentences(ctx context.Context, s progress.Summary) string {
	if !s.HasStarted() {
		return ""
	}
	sentences := []string{locale.Translate(ctx, "No skill is secure yet.")}
	if secureCount := s.CountMastered(); secureCount > 0 {
		sentences[0] = locale.FormatPlural(ctx, "Secure on {{.Count}} skill.", "Secure on {{.Count}} skills.", locale.Args{Count: secureCount})
	}
	if learnt := FormatLearntSentence(ctx, s); learnt != "" {
		sentences = append(sentences, learnt)
	}
	if len(s.Stuck) > 0 {
		args := locale.Args{Skill: attention.QuoteSkillNames(ctx, s.Stuck[0].Skill), Count: len(s.Stuck) - 1}
		if args.Count == 0 {
			sentences = append(sentences, locale.Format(ctx, "Stuck on {{.Skill}}.", args))
		} else {
			sentences = append(sentences, locale.FormatPlural(ctx, "Stuck on {{.Skill}} and {{.Count}} other skill.", "Stuck on {{.Skill}} and {{.Count}} other skills.", args))
		}
	} else if len(s.ListGeneralReasons()) == 0 {
		sentences = append(sentences, locale.Translate(ctx, "Not stuck on anything."))
	}
	return strings.Join(sentences, " ")
}

// FormatReasonHeading names the kind of reason, which is one of Summary.ListGeneralReasons, for a parent.
func FormatReasonHeading(ctx context.Context, reason attention.Reason) string {
	switch {
	case reason.IsAboutLatestAnswers():
		return locale.Translate(ctx, "Finding it hard just now")
	case reason.Kind == attention.FailingAssignment:
		return locale.Translate(ctx, "Finding set work hard")
	case reason.Kind == attention.WordingObstacle:
		return locale.Translate(ctx, "Word problems")
	default:
		return locale.Translate(ctx, "Not practising")
	}
}

// FormatHomeActivity returns the activity of skill for the pupil called name. A teacher's own skill may have none written.
func FormatHomeActivity(ctx context.Context, skill *item.Skill, name string) string {
	if skill.HomeActivity == "" {
		return locale.Format(ctx, "Ask {{.Name}} to talk you through a question on this skill.", locale.Args{Name: name})
	}
	return locale.Translate(ctx, skill.HomeActivity)
}

// FormatWorkStatus says that work is done, or else when it is or was due.
func FormatWorkStatus(ctx context.Context, work homework.Work) string {
	switch {
	case work.IsDone():
		return locale.Translate(ctx, "Finished")
	case work.DaysLeft < 0:
		return locale.Translate(ctx, "Overdue")
	default:
		return ui.FormatDueLabel(ctx, work.Assignment.DueDate(), work.DaysLeft)
	}
}

// FormatDoneCount tells a teacher how many pupils have finished work.
func FormatDoneCount(work progress.AssignmentSummary) string {
	return fmt.Sprintf("%d of %d finished", work.DoneCount, work.PupilCount)
}
