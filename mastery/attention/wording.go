package attention

import (
	"context"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
)

// kindAdvice is what each audience can do about one Kind. Only family is translated.
type kindAdvice struct{ teacher, family string }

var (
	talkThroughAdvice = locale.Mark("Ask them to talk you through one that they missed.")
	activityAdvice    = locale.Mark("Ask them to talk you through a question, then try the five-minute activity.")
	resumeAdvice      = locale.Mark("Find ten minutes for a sitting together this week.")
	startAdvice       = locale.Mark("Start the next question with them.")
)

var adviceByKind = [...]kindAdvice{
	FailingPlacement: {
		"Sit with them for a question: check that they can read it and enter an answer, and that their year is right.",
		locale.Mark("Sit with them for a question, and check that they can read it and enter an answer."),
	},
	FailingAcrossSkills: {talkThroughAdvice, talkThroughAdvice},
	RepeatedHints:       {startAdvice, startAdvice},
	FailureStreak:       {talkThroughAdvice, talkThroughAdvice},
	SteppedDown: {
		"Practice gives them easier questions, so their results look better than they are. Teach one of the skills that they missed.",
		locale.Mark("Practice steps back to what they can do. Ask them to talk you through one that they missed."),
	},
	FailingAssignment:   {"Work an example with them, or set an earlier skill first.", activityAdvice},
	StuckSkill:          {"Reteach it: more practice alone has not helped.", activityAdvice},
	StoppedPractising:   {"Check that they can sign in, or archive them if they have left.", resumeAdvice},
	NeverStarted:        {"Check that they have their sign-in card.", resumeAdvice},
	LikelyMisconception: {"It takes ten minutes to reteach.", activityAdvice},
	WordingObstacle: {
		"Read one aloud, and have them retell it or draw it before they calculate. If that helps, check their reading.",
		locale.Mark("Read one aloud together, or press “Read it to me”. Ask them to retell it or draw it before working it out."),
	},
}

// Describe says in a short sentence why the pupil called givenName needs an adult.
func (r Reason) Describe(ctx context.Context, givenName string) string {
	switch r.Kind {
	case FailingAcrossSkills, FailureStreak:
		return r.describeFailures(ctx)
	case FailingPlacement:
		return r.describePlacementFailures(ctx)
	case RepeatedHints:
		return locale.FormatPlural(ctx, "Hint or “I don’t know” {{.Count}} time.", "Hint or “I don’t know” {{.Count}} times.", locale.Args{Count: r.FailureCount})
	case SteppedDown:
		return locale.Translate(ctx, "Still getting most answers wrong, apart from easier work.")
	case FailingAssignment:
		return locale.Format(ctx, "Getting most set work wrong on {{.List}}.", locale.Args{List: QuoteSkillNames(ctx, r.Skills...)})
	case StuckSkill:
		return locale.Format(ctx, "Stuck on {{.List}}.", locale.Args{List: QuoteSkillNames(ctx, r.Skills...)})
	case StoppedPractising:
		if r.AbsentDayCount >= HistoryDayCount {
			return locale.Translate(ctx, "No practice for more than two months.")
		}
		return locale.FormatPlural(ctx, "No practice for {{.Count}} day.", "No practice for {{.Count}} days.", locale.Args{Count: r.AbsentDayCount})
	case NeverStarted:
		return locale.Translate(ctx, "Has not started, though the others have.")
	case LikelyMisconception:
		return describeLikelyMisconception(ctx, r, givenName)
	case WordingObstacle:
		return locale.Translate(ctx, "In word problems, the words, and not the maths, may be the obstacle.")
	}
	return ""
}

// TeacherAdvice says what a teacher can do about r.
func (r Reason) TeacherAdvice() string { return adviceByKind[r.Kind].teacher }

// FamilyAdvice says what a parent can do about r.
func (r Reason) FamilyAdvice(ctx context.Context) string {
	return locale.Translate(ctx, adviceByKind[r.Kind].family)
}

// DescribeWordingEvidence returns a sentence with the counts behind r, whose Kind is WordingObstacle.
func (r Reason) DescribeWordingEvidence(ctx context.Context, givenName string) string {
	bare := r.BareCalculations
	return locale.FormatPlural(ctx, "{{.Name}} missed the last word problem.", "{{.Name}} missed {{.Total}} of the last {{.Count}} word problems.",
		locale.Args{Name: givenName, Total: r.FailureCount, Count: r.AnswerCount}) + " " +
		locale.Format(ctx, "{{.Name}} got {{.Count}} of {{.Total}} right when the same kind of calculation had no story.",
			locale.Args{Name: givenName, Count: bare.AnswerCount - bare.FailureCount(), Total: bare.AnswerCount})
}

// DescribeMisconception returns a sentence on what subject may think. A diagnosis is never stated as a fact.
func DescribeMisconception(ctx context.Context, subject string, misconception *item.Misconception) string {
	belief := strings.TrimSuffix(locale.Translate(ctx, misconception.ParentDescription), ".")
	return locale.Format(ctx, "{{.Name}} may think that {{.Misconception}}.", locale.Args{Name: subject, Misconception: belief})
}

func (r Reason) describeFailures(ctx context.Context) string {
	args := locale.Args{Total: r.FailureCount, Count: r.AnswerCount}
	if r.FailureCount == r.AnswerCount {
		return locale.FormatPlural(ctx, "Missed the last question.", "Missed the last {{.Count}} questions.", args)
	}
	return locale.FormatPlural(ctx, "Missed the last question.", "Missed {{.Total}} of the last {{.Count}} questions.", args)
}

func (r Reason) describePlacementFailures(ctx context.Context) string {
	args := locale.Args{Total: r.FailureCount, Count: r.AnswerCount}
	if r.FailureCount == r.AnswerCount {
		return locale.FormatPlural(ctx, "Missed the last question while finding their level.", "Missed the last {{.Count}} questions while finding their level.", args)
	}
	return locale.FormatPlural(ctx, "Missed the last question while finding their level.", "Missed {{.Total}} of the last {{.Count}} questions while finding their level.", args)
}

// QuoteSkillNames returns the names of skills as a list for use inside a sentence, each in quotation marks.
func QuoteSkillNames(ctx context.Context, skills ...*item.Skill) string {
	return locale.QuoteNames(ctx, item.ListSkillNames(skills)...)
}
