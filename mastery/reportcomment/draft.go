package reportcomment

import (
	"slices"

	"foothold/mastery/yearlevel"
)

const (
	// Below minAnswerCount answers, a pupil has only made a start.
	minAnswerCount = 20
	// maxQuotedSkillCount is the most skills that one sentence names.
	maxQuotedSkillCount = 2
	// minHomeworkCount pieces must have been set for a comment on homework.
	minHomeworkCount = 2
	// Practice is regular on at least minRegularDayCount days, at regularDaysPerWeek. It is rare below one day a week, over
	// at least minRareWeekCount weeks.
	minRegularDayCount, regularDaysPerWeek, minRareWeekCount = 5, 1.5, 3
	// A pupil who has been idle for lapsedDayCount days no longer practises regularly.
	lapsedDayCount = 14
)

// Effort is how much a pupil practised in a report's period.
type Effort struct {
	AnswerCount, DayCount int
	// WeekCount is the number of whole weeks of the period in which the pupil was enrolled.
	WeekCount int
	// IdleDayCount is the number of days from the last practice to the end of the period.
	IdleDayCount int
	// FinishedHomeworkCount of HomeworkCount pieces were finished, on mastery or on effort.
	HomeworkCount, FinishedHomeworkCount int
}

// Step is the most urgent skill to work on.
type Step struct {
	// Skill is empty if there is none. Misconception is the description for parents of a likely one, or is empty.
	Skill, Misconception string
	IsStuck              bool
}

// Evidence is all that the rules read about one pupil. Names are in English.
type Evidence struct {
	Effort
	Levels yearlevel.Comparison
	// MainTopic is the topic with the most answers.
	MainTopic string
	// LearntSkills and KnownSkills became secure in the period, and are listed most advanced first. The pupil knew
	// KnownSkills already, so they are never called progress.
	LearntSkills, KnownSkills []string
	// HasGrown is set if the rise in level is significant.
	HasGrown bool
	Step     Step
	// HasHomeActivity is set if the report shows one.
	HasHomeActivity bool
}

// DraftComment returns a comment of three to five sentences. It omits the strength or the effort if there is no evidence of it.
func DraftComment(e Evidence) Comment {
	if e.AnswerCount == 0 {
		return Comment{{Rule: NoPractice}, {Rule: NoJudgement}, {Rule: HelpWithRoutine}}
	}
	next := e.draftNextStep()
	comment := Comment{e.draftStanding(), e.draftStrength(), {Rule: e.selectEffortRule()}, next, {Rule: e.selectHelpRule(next.Rule)}}
	return slices.DeleteFunc(comment, func(s Sentence) bool { return !s.IsDrafted() })
}

var rulesByBand = [yearlevel.BandCount]Rule{
	yearlevel.WellBelow: WellBelowLevel, yearlevel.Below: BelowLevel, yearlevel.At: AtLevel, yearlevel.Above: AboveLevel,
}

func (e Evidence) draftStanding() Sentence {
	switch overall := e.Levels.Overall; {
	case overall.Band != yearlevel.Unknown:
		return Sentence{Rule: rulesByBand[overall.Band], Year: e.Levels.PupilYear}
	case e.MainTopic != "" && (overall.HasLevel || e.AnswerCount >= minAnswerCount):
		return Sentence{Rule: MainTopic, Area: e.MainTopic}
	default:
		return Sentence{Rule: FewAnswers}
	}
}

func (e Evidence) draftStrength() Sentence {
	// A skill that is also the next step is not a strength.
	selectSkills := func(skills []string, maxCount int) []string {
		skills = slices.DeleteFunc(slices.Clone(skills), func(skill string) bool { return skill == e.Step.Skill })
		return skills[:min(len(skills), maxCount)]
	}
	learnt, known := selectSkills(e.LearntSkills, maxQuotedSkillCount), selectSkills(e.KnownSkills, maxQuotedSkillCount)
	switch {
	case e.HasGrown && len(learnt) == maxQuotedSkillCount:
		return Sentence{Rule: ClearProgress, Skills: learnt}
	case len(learnt) > 0:
		return Sentence{Rule: LearntSkill, Skills: learnt[:1]}
	case len(known) > 0:
		return Sentence{Rule: SecureSkill, Skills: known}
	}
	overall := e.Levels.Overall.Band
	for _, strand := range e.Levels.Strands {
		if strand.Band == yearlevel.Above || strand.Band == yearlevel.At && overall.IsBelow() {
			return Sentence{Rule: StrongStrand, Area: string(strand.Scale.Strand)}
		}
	}
	return Sentence{}
}

func (e Effort) selectEffortRule() Rule {
	isRegular := e.DayCount >= minRegularDayCount && float64(e.DayCount) >= regularDaysPerWeek*float64(e.WeekCount) && e.IdleDayCount < lapsedDayCount
	hasHomework := e.HomeworkCount >= minHomeworkCount
	switch {
	case hasHomework && e.FinishedHomeworkCount == e.HomeworkCount:
		return AllHomework
	case hasHomework && 2*e.FinishedHomeworkCount > e.HomeworkCount:
		return MostHomework
	case hasHomework && isRegular:
		return RegularWithoutHomework
	case hasHomework:
		return LittleHomework
	case isRegular:
		return RegularPractice
	case e.WeekCount >= minRareWeekCount && e.DayCount < e.WeekCount:
		return RarePractice
	default:
		return ""
	}
}

func (e Evidence) draftNextStep() Sentence {
	switch step := e.Step; {
	case step.Misconception != "":
		return Sentence{Rule: NextMisconception, Misconception: step.Misconception}
	case step.IsStuck:
		return Sentence{Rule: NextStuckSkill, Skills: []string{step.Skill}}
	case step.Skill != "":
		return Sentence{Rule: NextSkill, Skills: []string{step.Skill}}
	case len(e.LearntSkills)+len(e.KnownSkills) > 0:
		return Sentence{Rule: NextNewSkills}
	default:
		return Sentence{Rule: NextMoreAnswers}
	}
}

func (e Evidence) selectHelpRule(nextStep Rule) Rule {
	switch {
	case nextStep == NextNewSkills:
		return HelpByAsking
	case nextStep == NextMoreAnswers:
		return HelpWithRoutine
	case e.HasHomeActivity && nextStep != NextMisconception:
		return HelpWithActivity
	default:
		return HelpByExplaining
	}
}
