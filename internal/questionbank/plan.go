package questionbank

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"foothold/internal/apperror"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/importplan"
	"foothold/internal/spreadsheet"
	"foothold/mastery/content"
	"foothold/models"
)

// DefaultSkillName is the default for ImportOptions.SkillName.
const DefaultSkillName = "Imported questions"

// ImportOptions has the defaults for what a bank does not specify.
type ImportOptions struct {
	// SkillName is the skill of the questions that name none.
	SkillName string
	// Year is the year level of any new skill.
	Year int
}

// Validate returns ErrInvalid unless Year is a year level.
func (o ImportOptions) Validate() error {
	if o.Year < 1 || o.Year > models.MaxYear {
		return apperror.Invalid("year", "Choose the year level that these questions suit.")
	}
	return nil
}

// PlannedChange is the plan for one question.
type PlannedChange struct {
	Draft
	Outcome   importplan.Outcome
	SkillName string
	stored    models.CustomQuestion
}

// DescribeAccepted describes the answers that will be marked correct once the change is applied.
func (c PlannedChange) DescribeAccepted() string { return c.stored.Question.DescribeAccepted() }

// Plan lists the changes that importing a bank would make. It never removes a question.
type Plan struct {
	Changes           []PlannedChange
	NewSkills         []models.CustomSkill
	NewMisconceptions []models.CustomMisconception
}

// CountOutcomes counts the questions by outcome.
func (p Plan) CountOutcomes() (counts importplan.Counts) {
	for _, change := range p.Changes {
		counts[change.Outcome]++
	}
	return counts
}

// planner indexes a school's custom content by name, and accumulates the Plan for a bank.
type planner struct {
	Plan
	actor                  models.Actor
	options                ImportOptions
	skillsByName           map[string]models.CustomSkill
	misconceptionIDsByName map[string]item.MisconceptionID
	storedQuestions        map[questionKey]models.CustomQuestion
	plannedLocations       map[questionKey]spreadsheet.Location
}

// questionKey identifies a question by its normalized skill name and its wording.
type questionKey struct{ skill, wording string }

func buildQuestionKey(skillName string, q item.Question) questionKey {
	return questionKey{buildNameKey(skillName), content.BuildWordingKey(q.Body)}
}

func buildNameKey(name string) string {
	return strings.ToLower(spreadsheet.CollapseWhitespace(norm.NFC.String(name)))
}

// BuildPlan computes the plan for importing bank into customContent. It writes nothing. The error is the reason that
// Apply would reject the whole bank; the plan is complete even then.
func BuildPlan(customContent models.CustomContent, actor models.Actor, bank Bank, options ImportOptions) (Plan, error) {
	p := planner{actor: actor, options: options, skillsByName: map[string]models.CustomSkill{}, misconceptionIDsByName: map[string]item.MisconceptionID{},
		storedQuestions: map[questionKey]models.CustomQuestion{}, plannedLocations: map[questionKey]spreadsheet.Location{}}
	for _, m := range curriculum.Builtin().Misconceptions() {
		p.misconceptionIDsByName[buildNameKey(m.Name)], p.misconceptionIDsByName[string(m.ID)] = m.ID, m.ID
	}
	for _, m := range customContent.Misconceptions {
		p.misconceptionIDsByName[buildNameKey(m.Name)] = m.MisconceptionID()
	}
	skillNamesByID := map[int64]string{}
	for _, skill := range customContent.Skills {
		p.skillsByName[buildNameKey(skill.Name)], skillNamesByID[skill.ID] = skill, skill.Name
	}
	for _, question := range customContent.Questions {
		p.storedQuestions[buildQuestionKey(skillNamesByID[question.CustomSkillID], question.Question)] = question
	}
	for _, draft := range bank.Drafts {
		draft.Notes = slices.Clone(draft.Notes)
		if p.isStoredLiterally(draft) {
			draft.Question, draft.RejectionReason, draft.Notes = *draft.literal, "", nil
		}
		change := PlannedChange{Draft: draft}
		if p.planChange(&change); change.RejectionReason != "" {
			change.Outcome = importplan.Skipped
		}
		p.Changes = append(p.Changes, change)
	}
	return p.Plan, p.validate(customContent)
}

// isStoredLiterally reports whether the school has draft exactly as the file wrote it. An export
// must change nothing even if a stored question has text that an import converts or skips.
func (p *planner) isStoredLiterally(draft Draft) bool {
	if draft.literal == nil {
		return false
	}
	change := PlannedChange{Draft: Draft{Question: *draft.literal}}
	skill, _ := p.findOrDraftSkill(cmp.Or(string(change.Question.Skill), p.options.SkillName))
	stored, found := p.storedQuestions[buildQuestionKey(skill.Name, change.Question)]
	if found {
		p.resolveMisconceptions(&change)
		change.planUpdate(stored)
	}
	return change.Outcome == importplan.Unchanged
}

func (p *planner) planChange(change *PlannedChange) {
	skill, isKnown := p.findOrDraftSkill(cmp.Or(string(change.Question.Skill), p.options.SkillName))
	key := buildQuestionKey(skill.Name, change.Question)
	if location, isDuplicate := p.plannedLocations[key]; isDuplicate {
		change.Reject("it is the same question as %s", location)
	}
	if change.SkillName = skill.Name; change.RejectionReason != "" {
		return
	}
	p.plannedLocations[key] = change.Location()
	newMisconceptions := p.resolveMisconceptions(change)
	change.stored.CustomSkillID, change.stored.Question = skill.ID, change.Question
	if stored, found := p.storedQuestions[key]; found {
		change.planUpdate(stored)
	}
	if change.Outcome != importplan.Unchanged && !skill.IsEditableBy(p.actor) {
		change.Reject("the skill %s is another teacher's", spreadsheet.Quote(skill.Name))
	}
	if change.Outcome == importplan.Unchanged || change.RejectionReason != "" {
		return
	}
	if !isKnown {
		p.skillsByName[key.skill], p.NewSkills = skill, append(p.NewSkills, skill)
	}
	for _, name := range newMisconceptions {
		if p.misconceptionIDsByName[buildNameKey(name)] == "" {
			p.misconceptionIDsByName[buildNameKey(name)] = item.MisconceptionID(name)
			p.NewMisconceptions = append(p.NewMisconceptions, models.CustomMisconception{Name: name, Authorship: models.NewAuthorship(p.actor)})
		}
	}
}

// findOrDraftSkill returns the custom skill called name, or an unsaved one. A built-in skill generates its own
// questions, so its name gives a separate custom skill with the same topic, year and prerequisites.
func (p *planner) findOrDraftSkill(name string) (skill models.CustomSkill, isKnown bool) {
	if skill, isKnown = p.skillsByName[buildNameKey(name)]; isKnown {
		return skill, true
	}
	skill = models.CustomSkill{Authorship: models.NewAuthorship(p.actor), Name: spreadsheet.CollapseWhitespace(name), Topic: item.CustomTopic, Year: p.options.Year}
	for _, builtin := range curriculum.Builtin().Skills() {
		if string(builtin.ID) == name || strings.EqualFold(builtin.Name, name) {
			skill.Name, skill.Description = builtin.Name+" (our questions)", builtin.Description
			skill.Topic, skill.Year, skill.Prerequisites = builtin.Topic, builtin.Year, builtin.Prerequisites
		}
	}
	if companion, isKnown := p.skillsByName[buildNameKey(skill.Name)]; isKnown {
		return companion, true
	}
	return skill, false
}

// resolveMisconceptions replaces the misconception names of change with ids, and returns the names that have none yet.
func (p *planner) resolveMisconceptions(change *PlannedChange) (unknownNames []string) {
	q := &change.Question
	q.Skill, q.BuggyAnswers = "", slices.Clone(q.BuggyAnswers)
	for i, buggyAnswer := range q.BuggyAnswers {
		name := spreadsheet.CollapseWhitespace(string(buggyAnswer.Misconception))
		if id := p.misconceptionIDsByName[buildNameKey(name)]; id != "" {
			q.BuggyAnswers[i].Misconception = id
		} else if name != "" {
			unknownNames = append(unknownNames, name)
		}
	}
	return unknownNames
}

// planUpdate merges the question into stored, and sets Outcome. A field that the file leaves empty keeps its stored
// value.
func (c *PlannedChange) planUpdate(stored models.CustomQuestion) {
	previous, q := stored.Question, c.Question
	if q.Hint = cmp.Or(q.Hint, previous.Hint); !q.Body.HasFixedOrder() {
		q.Body = previous.Body // it differs at most in the order of its options
	}
	if q.Level == 1 {
		q.Level = previous.Level
	}
	if q.Key == previous.Key {
		q.AnswerFormat, q.AcceptedRange = cmp.Or(q.AnswerFormat, previous.AnswerFormat), cmp.Or(q.AcceptedRange, previous.AcceptedRange)
		q.AlternativeKeys = selectNonEmpty(q.AlternativeKeys, previous.AlternativeKeys)
		q.BuggyAnswers = selectNonEmpty(q.BuggyAnswers, previous.BuggyAnswers)
		q.WorkedSolution = selectNonEmpty(q.WorkedSolution, previous.WorkedSolution)
	} else {
		c.AddNote("the answer was %s, so earlier answers will be marked again", spreadsheet.Quote(previous.Key))
	}
	c.Outcome, c.stored = importplan.Changed, stored
	if c.stored.Question = q; reflect.DeepEqual(q, previous) {
		c.Outcome = importplan.Unchanged
	}
	if stored.Retired {
		c.AddNote("it is retired, and stays so")
	}
}

func selectNonEmpty[T any](preferred, fallback []T) []T {
	if len(preferred) == 0 {
		return fallback
	}
	return preferred
}
