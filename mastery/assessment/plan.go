package assessment

import (
	"context"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/blueprint"
	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/models"
)

// PlanInput is a teacher's unvalidated description of a new assessment.
type PlanInput struct {
	// Topic selects the skills if SkillIDs is empty.
	Topic      item.Topic
	SkillIDs   []item.SkillID
	IsAdaptive bool
	// QuestionCount is the length of each test form, or 0 for the default. An adaptive assessment ignores it.
	QuestionCount int
	Seed          uint64
}

// Plan is an assessment that has been generated and not stored. The same PlanInput gives the same Plan.
type Plan struct {
	// PlanInput has the SkillIDs of Skills.
	PlanInput
	progress.AssignmentOptions
	// Skills are in teaching order. OmittedSkills are those of Topic that have too few questions.
	Skills, OmittedSkills []*item.Skill
	// Sets are the three test forms, or the one pool of an adaptive assessment. They are empty if the input is invalid.
	Sets [][]item.Question
}

// LoadPlan validates input, and generates its questions for a class that teacher teaches. With apperror.ErrInvalid it still
// returns the AssignmentOptions, so that the skills can be chosen again.
func (s *Service) LoadPlan(ctx context.Context, teacher models.Actor, class models.Class, input PlanInput) (Plan, error) {
	options, err := progress.NewService(s.engine).LoadAssignmentOptions(ctx, teacher, class.ID)
	if err != nil {
		return Plan{}, err
	}
	return BuildPlan(class, options, input)
}

// BuildPlan is LoadPlan with the options of class already loaded.
func BuildPlan(class models.Class, options progress.AssignmentOptions, input PlanInput) (plan Plan, err error) {
	plan = Plan{PlanInput: input, AssignmentOptions: options}
	if plan.Skills, err = options.Domain.ResolveSelectedSkills(input.SkillIDs); err != nil {
		return plan, err
	}
	if len(plan.Skills) == 0 {
		plan.Skills = SelectTopicSkills(options.Domain.SkillGraph.Skills(), input.Topic, options.ComputeYearLevel(class))
	}
	if len(plan.Skills) == 0 {
		return plan, apperror.Invalid("skills", "Tick the skills to check.")
	}
	if count := input.QuestionCount; !input.IsAdaptive && count != 0 && (count < len(plan.Skills) || count > MaxFormLength) {
		return plan, apperror.Invalid("skills", "A test has at least one question for each skill, and at most %d in all.", MaxFormLength)
	}
	sets := plan.sampleSets()
	missing := blueprint.ListMissingSkills(plan.Skills, sets[0])
	if len(missing) == len(plan.Skills) || len(missing) > 0 && len(input.SkillIDs) > 0 {
		return plan, newTooFewQuestionsError(missing, input.IsAdaptive)
	}
	if len(missing) > 0 {
		// The questions are sampled again, so that SkillIDs alone reproduces them.
		plan.OmittedSkills, plan.Skills = missing, slices.DeleteFunc(plan.Skills, func(skill *item.Skill) bool { return slices.Contains(missing, skill) })
		sets = plan.sampleSets()
	}
	plan.Sets, plan.SkillIDs = sets, nil
	for _, skill := range plan.Skills {
		plan.SkillIDs = append(plan.SkillIDs, skill.ID)
	}
	for _, set := range sets {
		for i := range set {
			set[i] = removeHelp(set[i])
		}
		mastery.RenameMistakenCharacters(set, options.Pupils)
	}
	return plan, nil
}

func newTooFewQuestionsError(skills []*item.Skill, isAdaptive bool) error {
	names := make([]string, len(skills))
	for i, skill := range skills {
		names[i] = "“" + skill.Name + "”"
	}
	if isAdaptive {
		return apperror.Invalid("skills", "Every question of %s is also in another of these skills. Untick one of them.", english.FormatList(names...))
	}
	return apperror.Invalid("skills", "There are too few questions in %s. Three tests need at least %d different questions for each skill. "+
		"Add more under Skills, choose other skills, or make it a quick check.", english.FormatList(names...), models.AssessmentRoundCount)
}

// removeHelp returns q without what an assessment never shows. Its worked solution stays, for the teacher.
func removeHelp(q item.Question) item.Question {
	q.Body, q.Hint, q.Scaffold, q.HelpDiagrams, q.BareCalculation = q.Body.WithoutSupportingDiagram(), "", nil, item.HelpDiagrams{}, nil
	q.BuggyAnswers = slices.Clone(q.BuggyAnswers)
	for i := range q.BuggyAnswers {
		q.BuggyAnswers[i].FeedbackText = ""
	}
	return q
}

const (
	// minTopicSkillCount is how many skills selectTopicSkills returns at least, if the topic has them.
	minTopicSkillCount = 3
	// MaxConfirmableSkillCount is the most skills that leave a round enough questions to confirm a misconception.
	MaxConfirmableSkillCount = 10
)

// SelectTopicSkills returns those of skills in topic that suit year, in their order: the skills of that year and the one
// before, or only of that year if they would exceed MaxConfirmableSkillCount.
func SelectTopicSkills(skills []*item.Skill, topic item.Topic, year int) []*item.Skill {
	inTopic := slices.DeleteFunc(slices.Clone(skills), func(skill *item.Skill) bool { return skill.Topic != topic })
	if selected := selectNearestSkills(inTopic, year-1, year); len(selected) <= MaxConfirmableSkillCount {
		return selected
	}
	return selectNearestSkills(inTopic, year, year)
}

// selectNearestSkills returns those of skills from firstYear to lastYear, with the nearest others if there are too few.
// A skill with no year is in every range, and every skill is in one whose lastYear is 0.
func selectNearestSkills(skills []*item.Skill, firstYear, lastYear int) []*item.Skill {
	computeDistance := func(skill *item.Skill) int {
		if lastYear == 0 || skill.Year == 0 {
			return 0
		}
		return max(skill.Year-lastYear, firstYear-skill.Year, 0)
	}
	nearest := slices.SortedStableFunc(slices.Values(skills), func(a, b *item.Skill) int { return computeDistance(a) - computeDistance(b) })
	count := min(minTopicSkillCount, len(nearest))
	for count < min(len(nearest), models.MaxAssignedSkills) && computeDistance(nearest[count]) == 0 {
		count++
	}
	return slices.DeleteFunc(slices.Clone(skills), func(skill *item.Skill) bool { return !slices.Contains(nearest[:count], skill) })
}

// SuggestTitle returns a title from the topics of Skills. Pupils read it, and a skill's name can be a hint.
func (p Plan) SuggestTitle() string {
	var topics []string
	for _, skill := range p.Skills {
		if !slices.Contains(topics, string(skill.Topic)) {
			topics = append(topics, string(skill.Topic))
		}
	}
	switch {
	case len(p.Skills) == 1 && p.Skills[0].Topic.Strand() == "":
		return p.Skills[0].Name
	case len(topics) == 1:
		return topics[0]
	case len(topics) == 2:
		return topics[0] + " · " + topics[1]
	}
	return "Mixed topics"
}

// ListTopics returns the topics that have a skill, in the order of item.CompareTopics.
func (s *Service) ListTopics(ctx context.Context) (topics []item.Topic, err error) {
	domain, err := s.engine.GetDomainModel(ctx)
	if err != nil {
		return nil, err
	}
	for _, skills := range domain.SkillGraph.GroupByTopic() {
		topics = append(topics, skills[0].Topic)
	}
	return topics, nil
}
