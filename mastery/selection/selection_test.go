package selection_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

func TestStudySessionEndsAfterSessionLength(t *testing.T) {
	p := newPupil(t, 5)
	p.completeTasks(selection.SessionLength, answerIncorrectly)
	if _, hasNext := selection.SelectNextTask(p.domain, p.learner, p.SelectionInput, p.random); hasNext || p.CompletedCount != 10 {
		t.Errorf("study session is not complete after %d tasks", p.CompletedCount)
	}
}

func TestPickedSkillOverridesOtherRules(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("a3")
	p.answerQuestions(1, answerIncorrectly, "a3") // starts a recheck
	p.Picked, p.Assigned = buggySkillID, []item.SkillID{"c5"}
	for _, task := range slices.Concat(p.completeTasks(15, answerIncorrectly), p.completeTasks(25, answerWithMisconception)) {
		id := task.Question.Skill
		if id != buggySkillID && (task.Purpose != learner.StepBack || id != "b4" && id != "b3") {
			t.Errorf("selected %s on %s, expected the picked skill or a step back to its prerequisite", task.Purpose, id)
		}
	}
}

func TestLevelAdaptsToOutcomes(t *testing.T) {
	p := newPupil(t, 5)
	p.Picked = "a5"
	if level := p.completeTasks(4, answerIncorrectly)[3].Question.Level; level != 1 {
		t.Errorf("level after failures = %d, expected 1", level)
	}
	for !p.learner.Skills.Get("a5").IsSecure {
		if task := p.completeTasks(1, answerCorrectly)[0]; p.learner.Skills.Get("a5").IsSecure && task.Question.Level == 1 {
			t.Error("a level 1 question made the skill secure")
		}
	}
	if level := p.completeTasks(12, answerCorrectly)[11].Question.Level; level != item.MaxLevel {
		t.Errorf("level after a correct streak = %d, expected MaxLevel", level)
	}
}

func TestAssignedSkillsComeFirstInOrderUntilSecure(t *testing.T) {
	p := newPupil(t, 4)
	p.Assigned = []item.SkillID{"retired", "c6", "a5"}
	for _, id := range p.Assigned[1:] {
		for !p.learner.Skills.Get(id).IsSecure {
			assertSelected(t, p.selectNextTask(), learner.Assigned, id)
			p.completeTasks(1, answerCorrectly)
		}
	}
	if purpose := p.selectNextTask().Task.Purpose; purpose == learner.Assigned {
		t.Error("secure skills are still being assigned")
	}
}

func TestFailuresSelectPrerequisiteThenReturn(t *testing.T) {
	p := newPupil(t, 6)
	p.Assigned = []item.SkillID{"c6"}
	p.completeTasks(2, answerIncorrectly)
	assertSelected(t, p.selectNextTask(), learner.StepBack, "c5")
	p.completeTasks(2, answerIncorrectly)
	assertSelected(t, p.selectNextTask(), learner.StepBack, "c4")
	assertSelected(t, p.completeUntilPurpose(learner.Assigned, answerCorrectly), learner.Assigned, "c6")
}

func TestStepBackSkipsSecurePrerequisite(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("a5", "b5", "d5")
	assertSelected(t, p.completeUntilPurpose(learner.StepBack, answerAllExcept("c5")), learner.StepBack, "c4")

	p = newPupil(t, 5)
	p.secureSkills("a5", "b5", "d5", "c4")
	p.Assigned = []item.SkillID{"c5"}
	p.completeTasks(2, answerIncorrectly)
	assertSelected(t, p.selectNextTask(), learner.Assigned, "c5")
}

func TestStuckSkillReturnsAfterCooldown(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("c4")
	p.Assigned = []item.SkillID{"c5"}
	if n := countTasks(p.completeTasks(20, answerAllExcept("c5")), hasSkill("c5")); n != 4 {
		t.Errorf("c5 count on the first day = %d, expected 4", n)
	}
	for days := 0; p.learner.ComputeStatus("c5", p.Now) != bkt.Stuck; days++ {
		if days == 7 {
			t.Fatal("status is not Stuck after 7 days")
		}
		p.advanceClock(day)
		p.completeTasks(10, answerAllExcept("c5"))
	}
	if p.advanceClock(day); countTasks(p.completeTasks(10, answerAllExcept("c5")), hasSkill("c5")) > 0 {
		t.Error("the stuck skill was selected during its cooldown")
	}
	p.advanceClock(2 * day)
	assertSelected(t, p.selectNextTask(), learner.Assigned, "c5")
}

func TestWorkedSolutionIsFollowedByOneSimilarQuestion(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("c4")
	p.Assigned = []item.SkillID{"c5"}
	shownQuestion := p.completeTasks(1, answerIncorrectly)[0].Question
	p.Recent[len(p.Recent)-1].IsSolutionShown = true
	selected := p.selectNextTask()
	assertSelected(t, selected, learner.Similar, "c5")
	if q := selected.Task.Question; q.ItemTemplate != shownQuestion.ItemTemplate || q.Level != shownQuestion.Level || q.Key == shownQuestion.Key {
		t.Errorf("question = %+v, expected the template and level of %+v with another key", q, shownQuestion)
	}
	p.recordAnswer(selected.Task, answerIncorrectly)
	p.Recent[len(p.Recent)-1].IsSolutionShown = true
	assertSelected(t, p.selectNextTask(), learner.Assigned, "c5")
}

func TestFailureOnSecureSkillTriggersRecheck(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("a4")
	p.answerQuestions(1, answerIncorrectly, "a4")
	n := countTasks(p.completeTasks(bkt.RecheckLength+1, answerCorrectly), hasPurpose(learner.Recheck))
	if n != bkt.RecheckLength || p.learner.Skills.Get("a4").IsInRecheck() {
		t.Errorf("recheck count = %d, state = %+v; expected RecheckLength and no pending recheck", n, p.learner.Skills.Get("a4"))
	}
}

func TestRefreshersAreSelectedOnlyWhenDue(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("a3", "b3", "c3", "d3", "a4", "b4", "c4", "d4")
	if n := countTasks(p.completeTasks(10, answerCorrectly), hasPurpose(learner.Refresher)); n != 0 {
		t.Errorf("refresher count before any is due = %d, expected 0", n)
	}
	p.advanceClock(10 * day)
	if n := countTasks(p.completeTasks(10, answerCorrectly), hasPurpose(learner.Refresher)); n < 1 || n > 3 {
		t.Errorf("refresher count in a study session = %d, expected 1 to 3", n)
	}
}

func TestLowSuccessRateSelectsEasierSkills(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("a4", "b4", "c4", "d4")
	tasks := p.completeTasks(60, answerUpToYear(4))
	if knownCount := countTasks(tasks, func(task learner.Task) bool { return parseYear(task.Question.Skill) <= 4 }); knownCount < 39 || knownCount > 54 {
		t.Errorf("%d of 60 questions are on known skills, expected 39 to 54", knownCount)
	}
}

func TestSecureYearLeadsToNextYearOrRefreshers(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("a5", "b5", "c5", "d5")
	if id := p.selectNextTask().Task.Question.Skill; parseYear(id) != 6 {
		t.Errorf("skill after Year 5 = %s, expected one of Year 6", id)
	}
	p = newPupil(t, 7)
	for _, skill := range p.domain.SkillGraph.Skills() {
		p.secureSkills(skill.ID)
	}
	isSeen := map[item.SkillID]bool{}
	for _, task := range p.completeTasks(10, answerCorrectly) {
		if isSeen[task.Question.Skill] || task.Purpose != learner.Refresher || task.Question.Level != item.MaxLevel {
			t.Errorf("selected %s on %s at level %d, expected a refresher on a new skill at MaxLevel", task.Purpose, task.Question.Skill, task.Question.Level)
		}
		isSeen[task.Question.Skill] = true
	}
}

func TestFallbackSelectsQuestionAfterConstantFailure(t *testing.T) {
	p := newPupil(t, 3)
	if last := p.completeTasks(150, answerIncorrectly)[149].Question; last.Key == "" || last.Level != 1 {
		t.Errorf("last question = %+v, expected one at level 1", last)
	}
}

func TestLikelyKnownSkillPrefersTypedQuestions(t *testing.T) {
	choiceCount := 0
	for seed := range uint64(30) {
		p := newPupil(t, 7)
		p.Picked, p.random = "a3", rand.New(rand.NewPCG(seed, 0))
		if p.selectNextTask().Task.Question.GuessProbability() > 0 {
			choiceCount++
		}
	}
	if choiceCount > 2 {
		t.Errorf("%d of 30 questions are choices, expected at most 2", choiceCount)
	}
}

func TestCustomSkillIsSelectedOnlyWhenAssignedOrPicked(t *testing.T) {
	const customID = item.CustomPrefix + "1"
	onlyQuestion := item.Question{Key: "7", Body: item.ItemBody{Kind: item.KindTyped, Prompt: "How many days are in a week?"}}
	for _, year := range []int{0, 5} {
		custom := item.Skill{ID: customID, Year: year, Generate: func(*rand.Rand, int) item.Question { return onlyQuestion }}
		p := newPupilWithGraph(t, newTestGraph(t, nil, custom), 5)
		if n := countTasks(p.completeTasks(200, answerCorrectly), hasSkill(customID)); n != 0 {
			t.Errorf("task count while unassigned = %d, expected 0", n)
		}
		p.Assigned = []item.SkillID{customID}
		if n := countTasks(p.completeTasks(10, answerCorrectly), hasSkill(customID)); n != 1 {
			t.Errorf("task count while assigned = %d, expected 1", n)
		}
		p.Picked = customID
		if n := countTasks(p.completeTasks(10, answerCorrectly), hasSkill(customID)); n != 10 {
			t.Errorf("task count while picked = %d, expected 10", n)
		}
	}
}

func TestNoBuiltinSkillRepeatsQuestionWithinTwoStudySessions(t *testing.T) {
	p := newPupilWithGraph(t, curriculum.Builtin(), 5)
	for _, skill := range p.domain.SkillGraph.Skills() {
		p.Picked, p.learner = skill.ID, learner.New()
		isSeen := map[string]bool{}
		for _, task := range p.completeTasks(20, answerCorrectly) {
			if isSeen[task.Text()] {
				t.Errorf("%s repeated %q", skill.ID, task.Text())
			}
			isSeen[task.Text()] = true
		}
	}
}
