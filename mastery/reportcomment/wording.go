package reportcomment

import (
	"context"
	"strings"

	"foothold/internal/locale"
)

// Rule identifies a drafted sentence. Its values are stored, so never reuse one for another meaning.
type Rule string

// The rules, in the order of a comment: standing, strength, effort, next step and help at home.
const (
	NoPractice     Rule = "no-practice"
	NoJudgement    Rule = "no-judgement"
	FewAnswers     Rule = "few-answers"
	MainTopic      Rule = "main-topic"
	AboveLevel     Rule = "above-level"
	AtLevel        Rule = "at-level"
	BelowLevel     Rule = "below-level"
	WellBelowLevel Rule = "well-below-level"

	ClearProgress Rule = "clear-progress"
	LearntSkill   Rule = "learnt-skill"
	SecureSkill   Rule = "secure-skill"
	StrongStrand  Rule = "strong-strand"

	AllHomework            Rule = "all-homework"
	MostHomework           Rule = "most-homework"
	RegularWithoutHomework Rule = "regular-without-homework"
	LittleHomework         Rule = "little-homework"
	RegularPractice        Rule = "regular-practice"
	RarePractice           Rule = "rare-practice"

	NextMisconception Rule = "next-misconception"
	NextStuckSkill    Rule = "next-stuck-skill"
	NextSkill         Rule = "next-skill"
	NextNewSkills     Rule = "next-new-skills"
	NextMoreAnswers   Rule = "next-more-answers"

	HelpByExplaining Rule = "help-by-explaining"
	HelpWithActivity Rule = "help-with-activity"
	HelpWithRoutine  Rule = "help-with-routine"
	HelpByAsking     Rule = "help-by-asking"
)

// Format returns the sentence on the pupil called name, in the language of ctx. It is empty for an unknown rule.
func (s Sentence) Format(ctx context.Context, name string) string {
	if !s.IsDrafted() {
		return s.Text
	}
	skills, area := locale.QuoteNames(ctx, s.Skills...), locale.Translate(ctx, s.Area)
	return formatRule(ctx, s.Rule, locale.Args{
		Name: name, Year: s.Year, Skill: skills, List: skills, Topic: area, Strand: area,
		Misconception: strings.TrimSuffix(locale.Translate(ctx, s.Misconception), "."),
	})
}

// formatRule has no counts in its sentences, since an approved comment is frozen while the report's figures grow.
func formatRule(ctx context.Context, rule Rule, args locale.Args) string {
	switch rule {
	case NoPractice:
		return locale.Format(ctx, "{{.Name}} has no practice recorded in Foothold for this report.", args)
	case NoJudgement:
		return locale.Translate(ctx, "This says nothing about ability, or about work done in class.")
	case FewAnswers:
		return locale.Format(ctx, "{{.Name}} has made a start, but has not yet answered enough questions to show a level.", args)
	case MainTopic:
		return locale.Format(ctx, "{{.Name}}’s main topic in maths practice has been “{{.Topic}}”.", args)
	case AboveLevel:
		return locale.Format(ctx, "{{.Name}} is working above the level expected in Year {{.Year}} maths.", args)
	case AtLevel:
		return locale.Format(ctx, "{{.Name}} is working at the level expected in Year {{.Year}} maths.", args)
	case BelowLevel:
		return locale.Format(ctx, "{{.Name}} is still working towards the level expected in Year {{.Year}} maths.", args)
	case WellBelowLevel:
		return locale.Format(ctx, "{{.Name}} is building skills from earlier years, and needs extra support to reach the level expected in Year {{.Year}} maths.", args)
	case ClearProgress:
		return locale.Format(ctx, "There has been clear progress, with new skills that include {{.List}}.", args)
	case LearntSkill:
		return locale.Format(ctx, "After finding {{.Skill}} hard at first, {{.Name}} kept going and is now secure in it.", args)
	case SecureSkill:
		return locale.Format(ctx, "It is pleasing to see a secure grasp of {{.List}}.", args)
	case StrongStrand:
		return locale.Format(ctx, "Work in the {{.Strand}} strand is a particular strength.", args)
	case AllHomework:
		return locale.Format(ctx, "{{.Name}} has finished all of the homework, which is a fine effort.", args)
	case MostHomework:
		return locale.Format(ctx, "{{.Name}} has made a good effort, and has finished most of the homework.", args)
	case RegularWithoutHomework:
		return locale.Format(ctx, "{{.Name}} has practised regularly, and would gain from finishing more of the homework.", args)
	case LittleHomework:
		return locale.Format(ctx, "{{.Name}} would gain from finishing more of the homework.", args)
	case RegularPractice:
		return locale.Format(ctx, "{{.Name}} has practised regularly, which is a good habit to keep.", args)
	case RarePractice:
		return locale.Format(ctx, "{{.Name}} would gain from practising more often.", args)
	case NextMisconception:
		return locale.Format(ctx, "The next step is to clear up a mix-up: {{.Name}} may think that {{.Misconception}}.", args)
	case NextStuckSkill:
		return locale.Format(ctx, "The next step is {{.Skill}}, which has been hard so far and needs an adult’s help.", args)
	case NextSkill:
		return locale.Format(ctx, "The next step is to become secure in {{.Skill}}.", args)
	case NextNewSkills:
		return locale.Translate(ctx, "The next step is to take on new skills.")
	case NextMoreAnswers:
		return locale.Translate(ctx, "More practice will show what to work on next.")
	case HelpByExplaining:
		return locale.Translate(ctx, "At home, it would help to talk through a question together, one step at a time.")
	case HelpWithActivity:
		return locale.Translate(ctx, "At home, the five-minute activity in this report is a good way to help.")
	case HelpWithRoutine:
		return locale.Translate(ctx, "At home, a short practice on a few days each week would be a great help.")
	case HelpByAsking:
		return locale.Format(ctx, "At home, you could ask {{.Name}} to teach you a favourite skill.", args)
	}
	return ""
}
