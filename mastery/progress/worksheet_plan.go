package progress

import (
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

const (
	// maxSelectedSkills bounds the result of selectWeakestSkills.
	maxSelectedSkills = 4
	// samplesPerLevel is how many questions sampleQuestion generates at one level before it tries the next.
	samplesPerLevel = 20
)

// WorksheetPlan determines a worksheet's questions.
type WorksheetPlan struct {
	AssigneeKey string
	Parts       []WorksheetPart
	// Misconception, if set, is the one that the questions should detect.
	Misconception item.MisconceptionID
	QuestionCount int
	Seed          uint64
}

// WorksheetPart is a skill on a worksheet. Its questions rise from Level-1 to Level+1.
type WorksheetPart struct {
	SkillID item.SkillID
	Level   int
}

// WorksheetSection is a skill's questions on a worksheet.
type WorksheetSection struct {
	Skill     *item.Skill
	Questions []item.Question
}

// selectWeakestSkills returns, in teaching order, the skills on which most of pupils are stuck or shaky. If
// misconception is set, it selects among the started skills that can detect it or, if none is started, the first that can.
func selectWeakestSkills(domain *mastery.VersionedDomainModel, pupils []PupilProgress, misconception item.MisconceptionID) []*item.Skill {
	weights := map[item.SkillID]int{}
	skills := slices.DeleteFunc(slices.Clone(domain.SkillGraph.Skills()), func(skill *item.Skill) bool {
		return misconception != "" && !slices.Contains(skill.Misconceptions, misconception)
	})
	for _, skill := range skills {
		for _, pupil := range pupils {
			switch status := pupil.GetSkillMastery(skill).Status; {
			case status == bkt.Stuck:
				weights[skill.ID] += 3
			case status == bkt.Shaky:
				weights[skill.ID] += 2
			case status != bkt.NotStarted && misconception != "":
				weights[skill.ID]++
			}
		}
	}
	if len(weights) == 0 && misconception != "" {
		return skills[:min(1, len(skills))]
	}
	return selectTopSkills(domain, maxSelectedSkills, weights)
}

// buildWorksheetParts chooses a level for each skill: the lowest if half of pupils are stuck on it, and the highest if
// most are secure.
func buildWorksheetParts(skills []*item.Skill, pupils []PupilProgress) []WorksheetPart {
	parts := make([]WorksheetPart, len(skills))
	for i, skill := range skills {
		stuckCount, secureCount := 0, 0
		for _, pupil := range pupils {
			if status := pupil.GetSkillMastery(skill).Status; status.IsMastered() {
				secureCount++
			} else if status == bkt.Stuck {
				stuckCount++
			}
		}
		parts[i] = WorksheetPart{SkillID: skill.ID, Level: 2}
		if stuckCount > 0 && 2*stuckCount >= len(pupils) {
			parts[i].Level = 1
		} else if 2*secureCount > len(pupils) {
			parts[i].Level = item.MaxLevel
		}
	}
	return parts
}

// generateSections divides QuestionCount evenly among the parts, with at least one question each. No question is
// repeated, so a skill with few questions gives a shorter worksheet.
func (p WorksheetPlan) generateSections(skillGraph *curriculum.SkillGraph) []WorksheetSection {
	sections := make([]WorksheetSection, len(p.Parts))
	seen := map[string]bool{}
	for i, part := range p.Parts {
		random := rand.New(rand.NewPCG(p.Seed, uint64(i)))
		questionCount := max(1, (p.QuestionCount+len(p.Parts)-1-i)/len(p.Parts))
		sections[i].Skill = skillGraph.Skill(part.SkillID)
		for index := range questionCount {
			third := (2*index + 1) * 3 / (2 * questionCount)
			if q, found := p.sampleQuestion(sections[i].Skill, min(max(part.Level-1+third, 1), item.MaxLevel), random, seen); found {
				seen[q.Body.Text()] = true
				sections[i].Questions = append(sections[i].Questions, q)
			}
		}
	}
	return slices.DeleteFunc(sections, func(section WorksheetSection) bool { return len(section.Questions) == 0 })
}

// sampleQuestion returns a question whose text is not in seen, if possible one with a buggy answer for p.Misconception.
// If level gives no new question, it tries the other levels.
func (p WorksheetPlan) sampleQuestion(skill *item.Skill, level int, random *rand.Rand, seen map[string]bool) (best item.Question, found bool) {
	for sampleIndex := 0; sampleIndex < item.MaxLevel*samplesPerLevel && (!found || sampleIndex < samplesPerLevel); sampleIndex++ {
		q := skill.GenerateQuestion(random, (level-1+sampleIndex/samplesPerLevel)%item.MaxLevel+1)
		if seen[q.Body.Text()] {
			continue
		}
		if best, found = q, true; p.Misconception == "" || learner.CanDetect(q, p.Misconception) {
			break
		}
	}
	return best, found
}
