package mastery

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/answerpattern"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/models"
)

// loadSkillGraph returns the graph of the skills that the school's pupils can practise.
func loadSkillGraph(tx *models.Tx) (*curriculum.SkillGraph, error) {
	content, err := tx.LoadCustomContent()
	if err != nil {
		return nil, err
	}
	return BuildServedSkillGraph(content)
}

// BuildFullSkillGraph returns the built-in skills and every custom skill, even one that is retired or has no questions.
// It is for listing and validating content: its custom skills have no generator.
func BuildFullSkillGraph(content models.CustomContent) (*curriculum.SkillGraph, error) {
	skills := make([]item.Skill, len(content.Skills))
	for i, custom := range content.Skills {
		skills[i] = buildCustomSkill(custom, content.ListQuestions(custom, false))
	}
	return curriculum.Builtin().Extend(skills, buildCustomMisconceptions(content))
}

// BuildServedSkillGraph returns the built-in skills and the custom skills that can be practised: those that are
// not retired and have a question.
func BuildServedSkillGraph(content models.CustomContent) (*curriculum.SkillGraph, error) {
	if len(content.Skills)+len(content.Misconceptions)+len(content.PatternDecisions) == 0 {
		return curriculum.Builtin(), nil
	}
	full, err := BuildFullSkillGraph(content)
	if err != nil {
		return nil, err
	}
	var skills []item.Skill
	served := map[item.SkillID]bool{}
	for _, custom := range content.Skills {
		var pool []item.Question
		for _, question := range content.ListQuestions(custom, false) {
			pool = append(pool, BuildServedQuestion(question, full))
		}
		if len(pool) > 0 && !custom.Retired {
			skill := *full.Skill(custom.SkillID())
			skill.Parts = buildPoolParts(pool)
			skill.Generate = newPoolSampler(pool)
			skills, served[skill.ID] = append(skills, skill), true
		}
	}
	for i := range skills {
		skills[i].Prerequisites = slices.DeleteFunc(slices.Clone(skills[i].Prerequisites), func(id item.SkillID) bool { return id.IsCustom() && !served[id] })
	}
	graph, err := curriculum.Builtin().Extend(skills, buildCustomMisconceptions(content))
	if err != nil {
		return nil, err
	}
	rules := make([]answerpattern.Rule, len(content.PatternDecisions))
	for i, decision := range content.PatternDecisions {
		rules[i] = answerpattern.Rule{AnswerPattern: decision.Pattern, Misconception: decision.MisconceptionID}
	}
	return graph.WithPatternRules(rules), nil
}

func buildCustomSkill(custom models.CustomSkill, questions []models.CustomQuestion) item.Skill {
	skill := item.Skill{
		ID: custom.SkillID(), Name: custom.Name, Description: custom.Description, Topic: custom.Topic,
		Year: custom.Year, Prerequisites: custom.Prerequisites, HomeActivity: custom.HomeActivity,
	}
	for _, code := range custom.Codes {
		skill.Codes = append(skill.Codes, item.NewCode(code))
	}
	for _, question := range questions {
		for _, buggy := range question.Question.BuggyAnswers {
			if buggy.Misconception != "" && !slices.Contains(skill.Misconceptions, buggy.Misconception) {
				skill.Misconceptions = append(skill.Misconceptions, buggy.Misconception)
			}
		}
	}
	slices.Sort(skill.Misconceptions)
	return skill
}

// buildCustomMisconceptions gives each misconception its own family, so that adding one changes no belief in another.
func buildCustomMisconceptions(content models.CustomContent) []item.Misconception {
	misconceptions := make([]item.Misconception, len(content.Misconceptions))
	for i, custom := range content.Misconceptions {
		misconceptions[i] = item.Misconception{
			ID: custom.MisconceptionID(), Name: custom.Name, Family: item.Family(custom.MisconceptionID()),
			DefaultFeedback: custom.DefaultFeedback, ReteachSteps: custom.ReteachSteps,
			ParentDescription: cmp.Or(custom.ParentDescription, "this way works: “"+custom.Name+"”"),
		}
	}
	return misconceptions
}

// BuildServedQuestion returns custom as it is issued to pupils, before its options are shuffled.
func BuildServedQuestion(custom models.CustomQuestion, skills *curriculum.SkillGraph) item.Question {
	q := custom.Question.WithKeyFormat()
	q.Skill, q.ItemTemplate = custom.SkillID(), custom.ItemTemplate()
	// A teacher's wording is kept: a correction finds the issued copies of a question by it.
	if expression, isBare, _ := answer.ParsePromptExpression(q.Body.Prompt); isBare {
		q.Body.Prompt, q.Body.Display = "Work it out.", expression.String()
	}
	return buggyrules.AddFittingRules(skills.ApplyDefaultFeedback(q))
}

// newPoolSampler returns a generator that samples pool at the requested level. It adds the nearest levels until there
// are minPoolSize questions, since fewer are easily memorised.
func newPoolSampler(pool []item.Question) func(*rand.Rand, int) item.Question {
	const minPoolSize = 6
	var byLevel [item.MaxLevel][]item.Question
	for i := range byLevel {
		for distance := 0; distance < item.MaxLevel && len(byLevel[i]) < minPoolSize; distance++ {
			for _, q := range pool {
				if max(q.Level-(i+1), i+1-q.Level) == distance {
					byLevel[i] = append(byLevel[i], q)
				}
			}
		}
	}
	return func(r *rand.Rand, level int) item.Question {
		return samplePool(r, byLevel[min(max(level, 1), item.MaxLevel)-1])
	}
}

// samplePool returns one of candidates at random, with its options shuffled.
func samplePool(r *rand.Rand, candidates []item.Question) item.Question {
	q := candidates[r.IntN(len(candidates))]
	if options := slices.Clone(q.Body.Options); !q.Body.HasFixedOrder() {
		r.Shuffle(len(options), func(a, b int) { options[a], options[b] = options[b], options[a] })
		q.Body.Options = options
	}
	return q
}
