package progress

import (
	"context"

	"foothold/internal/locale"
	"foothold/mastery/learner"
	"foothold/mastery/progress"
)

// purposeSentences says why a task with each purpose is selected.
var purposeSentences = map[learner.Purpose]string{
	learner.Placement:       locale.Mark("This was asked to find the right level to start at."),
	learner.Practice:        locale.Mark("This is regular practice on a skill that your child was ready for."),
	learner.Picked:          locale.Mark("Your child chose this skill."),
	learner.Assigned:        locale.Mark("This skill was set as work to do."),
	learner.Similar:         locale.Mark("This is like a question that was just missed, for another try."),
	learner.StepBack:        locale.Mark("This is a step back to an easier skill that a harder one builds on."),
	learner.Refresher:       locale.Mark("This is a refresher, so that the skill is not forgotten."),
	learner.Recheck:         locale.Mark("This was asked after a miss, to see whether the skill is still secure."),
	learner.Probe:           locale.Mark("This was asked to find out whether there is a common mix-up."),
	learner.Remediate:       locale.Mark("Earlier answers suggested a mix-up, so your child looked for that mistake in someone else’s working."),
	learner.Confirm:         locale.Mark("This was asked to see whether a mix-up has gone."),
	learner.RetentionCheck:  locale.Mark("This was asked some time after a mix-up was retaught, to see whether it has stayed away."),
	learner.BareCalculation: locale.Mark("This is the calculation from a missed word problem, with new numbers and no story."),
	learner.Lesson:          locale.Mark("This lesson teaches the skill step by step."),
	learner.Assessment:      locale.Mark("This was part of a check, with no help."),
	learner.Paper:           locale.Mark("This was part of a quiz on paper."),
}

// formatSelectionReason says why q was selected. q.Reason is stored as English text, so other languages get the sentence
// for q.Purpose instead.
func formatSelectionReason(ctx context.Context, q progress.DisclosedQuestion) string {
	if locale.GetLanguage(ctx) == locale.English {
		return q.Reason
	}
	return locale.Translate(ctx, purposeSentences[q.Purpose])
}
