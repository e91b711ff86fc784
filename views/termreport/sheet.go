package termreport

import (
	"context"
	"slices"
	"unicode"

	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/mastery/attention"
	"foothold/mastery/reportcomment"
	"foothold/mastery/termreport"
	"foothold/mastery/yearlevel"
	"foothold/models"
	"foothold/views/results"
)

// These limits keep a report to one page. Lengths are in characters, and only a school's own content reaches them.
const (
	maxListedSkillCount = 6
	maxSkillNameLength  = 70
	maxStepTextLength   = 300
	maxActivityLength   = 450
	// A sheet is printed in smaller type above each of these widths of text, in Latin characters.
	compactTextWidth, denseTextWidth, densestTextWidth = 1800, 2700, 3500
)

// sheet is the text of one report, in one language. An empty string is omitted.
type sheet struct {
	name, periodName, dates string
	details                 []string
	standing, growth        string
	strands                 []yearlevel.Result
	learnt                  skillList
	alreadyKnown            string
	steps                   []stepText
	activity                string
	effort                  []string
	comment                 reportcomment.Comment
}

// skillList is the first skills of a list, and a sentence that counts them all.
type skillList struct {
	summary string
	names   []string
}

type stepText struct{ skillName, explanation string }

func buildSheet(ctx context.Context, school models.School, report termreport.Report, period termreport.Period) sheet {
	name := termreport.FormatName(report.Pupil)
	s := sheet{
		name: name, periodName: formatPeriodName(ctx, period), dates: formatDates(ctx, period), details: []string{report.ClassName},
		comment: report.GetPublishedComment(school),
		strands: slices.DeleteFunc(slices.Clone(report.Levels.Strands), func(result yearlevel.Result) bool { return !result.HasLevel }),
	}
	if !school.IsFamily() {
		s.details = []string{school.Name, report.ClassName}
	}
	if report.Effort.HomeworkCount > 0 {
		s.effort = []string{locale.Format(ctx, "Homework finished: {{.Count}} of {{.Total}}.", locale.Args{Count: report.Effort.FinishedHomeworkCount, Total: report.Effort.HomeworkCount})}
	}
	if report.Effort.AnswerCount == 0 {
		s.standing = locale.Format(ctx, "{{.Name}} did not practise in Foothold between these dates.", locale.Args{Name: name})
		return s
	}
	named := report.PupilProgress
	named.Pupil.GivenName = name
	s.standing = results.FormatYearLevelSentence(ctx, named, report.Levels)
	if report.Growth.IsSignificant() {
		s.growth = results.FormatGrowth(ctx, name, report.Growth)
	}
	s.effort = slices.Insert(s.effort, 0, locale.FormatPlural(ctx, "Practised on {{.Count}} day.", "Practised on {{.Count}} days.", locale.Args{Count: report.Effort.DayCount}))
	s.learnt, s.alreadyKnown = describeSecureSkills(ctx, name, report)
	for _, step := range report.Steps {
		s.steps = append(s.steps, stepText{formatSkillName(ctx, step.Skill), termreport.TruncateText(explainStep(ctx, name, report, step), maxStepTextLength)})
	}
	if skill := report.FindActivitySkill(); skill != nil {
		s.activity = termreport.TruncateText(locale.Translate(ctx, skill.HomeActivity), maxActivityLength)
	}
	return s
}

// describeSecureSkills lists the learnt skills, and counts those already known. If none was learnt it lists the others.
func describeSecureSkills(ctx context.Context, name string, report termreport.Report) (list skillList, alreadyKnown string) {
	if count := len(report.AlreadyKnown); count > 0 {
		alreadyKnown = locale.FormatPlural(ctx, "{{.Name}} showed a secure grasp of {{.Count}} skill that was already familiar.",
			"{{.Name}} showed a secure grasp of {{.Count}} skills that were already familiar.", locale.Args{Name: name, Count: count})
	}
	skills := report.Learnt
	if len(skills) == 0 {
		skills, list.summary, alreadyKnown = report.AlreadyKnown, alreadyKnown, ""
	} else {
		list.summary = locale.FormatPlural(ctx, "{{.Name}} learnt {{.Count}} new skill.", "{{.Name}} learnt {{.Count}} new skills.", locale.Args{Name: name, Count: len(skills)})
	}
	listedCount := len(skills)
	if listedCount > maxListedSkillCount {
		listedCount = maxListedSkillCount - 1
	}
	for _, skill := range skills[:listedCount] {
		list.names = append(list.names, formatSkillName(ctx, skill))
	}
	if listedCount < len(skills) {
		list.names = append(list.names, locale.FormatPlural(ctx, "{{.Count}} other skill", "{{.Count}} other skills", locale.Args{Count: len(skills) - listedCount}))
	}
	return list, alreadyKnown
}

func formatSkillName(ctx context.Context, skill *item.Skill) string {
	return termreport.TruncateText(locale.Translate(ctx, skill.Name), maxSkillNameLength)
}

func explainStep(ctx context.Context, name string, report termreport.Report, step termreport.Step) string {
	if step.Misconception != nil {
		return attention.DescribeMisconception(ctx, name, step.Misconception)
	}
	if weakParts := report.GetSkillMastery(step.Skill).DescribeWeakParts(ctx); step.IsUnchanged && weakParts != "" {
		return weakParts
	}
	return locale.Translate(ctx, step.Skill.Description)
}

func formatPeriodName(ctx context.Context, period termreport.Period) string {
	switch args := (locale.Args{Count: period.Term.Number, Year: period.Term.FirstDay.Year()}); {
	case period.ID == "":
		return ""
	case period.HasHolidays:
		return locale.Format(ctx, "Term {{.Count}}, {{.Year}} and the holidays", args)
	default:
		return locale.Format(ctx, "Term {{.Count}}, {{.Year}}", args)
	}
}

func formatDates(ctx context.Context, period termreport.Period) string {
	return locale.Format(ctx, "{{.First}} to {{.Second}}", locale.Args{First: locale.FormatDate(ctx, period.FirstDay), Second: locale.FormatDate(ctx, period.LastDay)})
}

// selectDensityClass returns the CSS class that sets the size of the printed type, from the amount of text about pupil.
func (s sheet) selectDensityClass(ctx context.Context, pupil models.Pupil) string {
	// The heading is about twice as large in each direction, and a strand's row is about one line.
	const headingScale, lineWidth = 4, 100
	width := headingScale*measureText(pupil.Name()) + lineWidth*len(s.strands) + measureText(s.details...) + measureText(s.learnt.names...) +
		measureText(s.standing, s.growth, s.learnt.summary, s.alreadyKnown, s.activity, s.comment.Format(ctx, s.name))
	for _, step := range s.steps {
		width += measureText(step.skillName, step.explanation)
	}
	switch {
	case width > densestTextWidth:
		return "densest"
	case width > denseTextWidth:
		return "dense"
	case width > compactTextWidth:
		return "compact"
	default:
		return ""
	}
}

// measureText estimates the width of texts in lower-case Latin letters. Capitals, emoji and East Asian characters count as two.
func measureText(texts ...string) (width int) {
	const firstWideRune = 0x2190
	for _, text := range texts {
		for _, character := range text {
			if width++; character >= firstWideRune || unicode.IsUpper(character) {
				width++
			}
		}
	}
	return width
}
