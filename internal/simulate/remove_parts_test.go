package simulate

import (
	"math/rand/v2"
	"testing"

	"foothold/internal/curriculum"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
)

func TestEverySkillCanBecomeSecureWithoutItsParts(t *testing.T) {
	domain, err := removeParts(learner.NewDomainModel(curriculum.Builtin(), bkt.NewDefaultModel(), diagnosis.Tables{}))
	if err != nil {
		t.Fatal(err)
	}
	for index, skill := range domain.SkillGraph.Skills() {
		run := NewScriptedRun(domain, skill, rand.New(rand.NewPCG(uint64(index), 1)))
		if run.RunUntilSecure(AnswerCorrectly, coverageTaskCount); !run.State().IsSecure {
			t.Errorf("%s is not secure after %d correct answers", skill.ID, coverageTaskCount)
		}
	}
}
