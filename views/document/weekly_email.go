package document

import (
	"context"
	"slices"
	"time"

	"foothold/internal/locale"
	"foothold/mastery/attention"
	"foothold/mastery/learner"
	"foothold/mastery/progress"
	"foothold/views/results"
	"foothold/views/ui"
)

// PupilWeek is a pupil's current summary, and the changes of one week.
type PupilWeek struct {
	progress.ChildSummary
	Changes progress.Changes
}

// BuildWeeklySummary returns a guardian's email for the week that ended at dueAt.
func (c EmailComposer) BuildWeeklySummary(ctx context.Context, weeks []PupilWeek, dueAt time.Time, unsubscribeToken string) Email {
	var names []string
	var paragraphs []emailParagraph
	for _, week := range weeks {
		names = append(names, week.Pupil.GivenName)
		paragraphs = append(paragraphs, week.buildParagraphs(ctx)...)
	}
	subject := locale.Format(ctx, "This week in maths: {{.List}}", locale.Args{List: locale.FormatList(ctx, names...)})
	email := c.newEmail(ctx, subject, locale.Translate(ctx, "See more on Foothold"), "/parent")
	email.paragraphs, email.UnsubscribeURL = paragraphs, c.formatURL(ctx, "/unsubscribe/"+unsubscribeToken)
	email.footer = locale.Format(ctx, "For the week to {{.Date}}. You get this on Fridays, when there has been some practice, or it has just stopped.", locale.Args{Date: c.formatDate(ctx, dueAt)})
	return email
}

func (w PupilWeek) buildParagraphs(ctx context.Context) []emailParagraph {
	name, summary := w.Pupil.GivenName, w.Summary
	summary.SecureCountChange = 0 // the lists below say what changed, and a late email's "this week" would be another week
	paragraphs := []emailParagraph{
		{heading: name, lead: results.FormatYearLevelSentence(ctx, w.PupilProgress, w.YearLevel), text: results.FormatSkillSentences(ctx, summary)},
		{text: results.FormatActivity(ctx, name, w.Changes)},
	}
	for _, group := range results.GroupChanges(ctx, w.Changes) {
		paragraphs = append(paragraphs, newLabelledParagraph(ctx, group.Label, ui.FormatSkillNames(ctx, group.Skills)))
	}
	for _, reason := range w.ListGeneralReasons() {
		text := reason.FamilyAdvice(ctx)
		if reason.Kind == attention.WordingObstacle {
			text = reason.DescribeWordingEvidence(ctx, name) + " " + text
		}
		paragraphs = append(paragraphs, emailParagraph{lead: reason.Describe(ctx, name), text: text})
	}
	for _, work := range w.DueWork {
		label := locale.Format(ctx, "Homework ({{.Status}})", locale.Args{Status: results.FormatWorkStatus(ctx, work)})
		paragraphs = append(paragraphs, newLabelledParagraph(ctx, label, ui.FormatSkillNames(ctx, work.ListSkills())))
	}
	for _, step := range w.ListNextSteps() {
		if description := w.GetSkillMastery(step.Skill).DescribeWeakParts(ctx); description != "" {
			paragraphs = append(paragraphs, newLabelledParagraph(ctx, locale.Translate(ctx, step.Skill.Name), description))
		}
	}
	if step, isFound := w.FindHomeStep(); isFound {
		paragraphs = append(paragraphs, buildStepParagraphs(ctx, step, name)...)
	}
	return paragraphs
}

// newLabelledParagraph returns text after label and a colon.
func newLabelledParagraph(ctx context.Context, label, text string) emailParagraph {
	return emailParagraph{lead: locale.Format(ctx, "{{.Value}}:", locale.Args{Value: label}), text: text}
}

// canQuoteInEmail reports whether q is an incorrect answer whose key is disclosed and whose item needs no diagram.
func canQuoteInEmail(q progress.DisclosedQuestion) bool {
	return q.Redaction == progress.NothingRedacted && q.Outcome == learner.Incorrect && q.Task.Question.Body.WithoutSupportingDiagram().Diagram == nil
}

func buildStepParagraphs(ctx context.Context, step progress.NextStep, name string) (paragraphs []emailParagraph) {
	if step.Misconception != nil {
		paragraphs = append(paragraphs, newLabelledParagraph(ctx, locale.Translate(ctx, "A mix-up to watch for"), attention.DescribeMisconception(ctx, name, step.Misconception)))
	}
	if index := slices.IndexFunc(step.Answers, canQuoteInEmail); index >= 0 {
		paragraphs = append(paragraphs, emailParagraph{text: formatQuotedAnswer(ctx, step.Answers[index], name)})
	}
	label := locale.Format(ctx, "Five minutes together on {{.Skill}}", locale.Args{Skill: attention.QuoteSkillNames(ctx, step.Skill)})
	return append(paragraphs, newLabelledParagraph(ctx, label, results.FormatHomeActivity(ctx, step.Skill, name)))
}

func formatQuotedAnswer(ctx context.Context, q progress.DisclosedQuestion, name string) string {
	args := locale.Args{Name: name, Value: q.Text, Answer: q.SubmittedAnswer, Second: q.Task.Question.FormatKey()}
	if q.Purpose == learner.Paper {
		return locale.Format(ctx, "Asked on paper “{{.Value}}”, {{.Name}} answered {{.Answer}}. The answer is {{.Second}}.", args)
	}
	return locale.Format(ctx, "Asked “{{.Value}}”, {{.Name}} answered {{.Answer}}. The answer is {{.Second}}.", args)
}
