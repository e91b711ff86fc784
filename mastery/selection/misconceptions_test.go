package selection_test

import (
	"strings"
	"testing"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// answerUntilFinding answers with the misconception until the network reports a finding.
func (p *pupil) answerUntilFinding() {
	p.secureSkills("b4")
	for len(p.domain.Network.ListFindings(&p.learner.Beliefs, p.Now)) == 0 {
		p.answerQuestions(1, answerWithMisconception, buggySkillID)
	}
}

func TestProbeReasonOmitsMisconceptionName(t *testing.T) {
	p := newPupil(t, 5)
	p.answerUntilFinding()
	selected := p.selectNextTask()
	assertSelected(t, selected, learner.Probe, buggySkillID)
	if !learner.CanDetect(selected.Task.Question, misconceptionID) || strings.Contains(selected.Reason, "Adds two") {
		t.Errorf("probe = %+v, reason = %q; expected a diagnostic question and no misconception name", selected.Task.Question, selected.Reason)
	}
	if tasks := p.completeTasks(20, answerCorrectly); countTasks(tasks, hasPurpose(learner.Remediate)) > 0 || countTasks(tasks[10:], hasPurpose(learner.Probe)) > 0 {
		t.Error("one matching answer caused a remediation, or probes in the second study session")
	}
}

func TestMissedSkillOfALaterYearIsProbedOnlyIfAssigned(t *testing.T) {
	for _, assigned := range [][]item.SkillID{nil, {buggySkillID}} {
		p := newPupil(t, 3)
		p.secureSkills("b3")
		for findings := []diagnosis.Finding(nil); len(findings) == 0 || findings[0].MatchedQuestionCount < 2; {
			p.answerQuestions(1, answerWithMisconception, buggySkillID)
			findings = p.domain.Network.ListFindings(&p.learner.Beliefs, p.Now)
		}
		p.Assigned = assigned
		if isProbe := p.selectNextTask().Task.Purpose == learner.Probe; isProbe != (assigned != nil) {
			t.Errorf("assigned=%v: probe selected = %t, expected %t", assigned, isProbe, assigned != nil)
		}
	}
}

func TestRemediationIsConfirmedAndRecheckedAfterAWeek(t *testing.T) {
	p := newPupil(t, 5)
	p.answerUntilFinding()
	selected := p.completeUntilPurpose(learner.Remediate, answerWithMisconception)
	if remediation := selected.Task.Remediation; remediation.Misconception != misconceptionID || !strings.Contains(selected.Reason, "Adds two") {
		t.Fatalf("remediation = %+v, reason = %q; expected both to name the misconception", remediation, selected.Reason)
	}
	p.recordAnswer(selected.Task, nil)
	isConfirmation := func(task learner.Task) bool {
		return task.Purpose == learner.Confirm && learner.CanDetect(task.Question, misconceptionID)
	}
	if n := countTasks(p.completeTasks(3, answerCorrectly), isConfirmation); n != 3 {
		t.Errorf("confirmation count = %d, expected 3", n)
	}
	for _, c := range []struct{ days, expectedCount int }{{6, 0}, {1, 1}, {7, 0}} {
		p.advanceClock(time.Duration(c.days) * day)
		if n := countTasks(p.completeTasks(10, answerCorrectly), isConfirmation); n != c.expectedCount {
			t.Errorf("after %d more days: recheck count = %d, expected %d", c.days, n, c.expectedCount)
		}
	}
}

func TestFailedRemediationRepeatsNextDayThenWeekly(t *testing.T) {
	p := newPupil(t, 5)
	p.Picked = buggySkillID
	var problems []string
	for range 6 {
		tasks := p.completeTasks(30, answerWithMisconception)
		for _, task := range tasks {
			if task.Type() == learner.TaskRemediation {
				problems = append(problems, task.Text())
			}
		}
		if countTasks(tasks, hasPurpose(learner.Remediate)) > 1 {
			t.Error("more than one remediation in a day")
		}
		p.advanceClock(day)
	}
	if actual := strings.Join(problems, " "); actual != "first second" || p.learner.Skills.Get(buggySkillID).IsSecure {
		t.Errorf("problems = %q, state = %+v; expected each example once and not secure", actual, p.learner.Skills.Get(buggySkillID))
	}
}

func TestMisconceptionsAreRuledOutBeforeSecure(t *testing.T) {
	p := newPupil(t, 6)
	p.Picked = buggySkillID
	p.completeTasks(7, answerCorrectly)
	if state := p.learner.Skills.Get(buggySkillID); !state.IsSecure {
		t.Errorf("state after 7 correct answers = %+v, expected secure", state)
	}
}

func TestRemediationWithoutExamplesIsBuiltFromQuestion(t *testing.T) {
	p := newPupilWithGraph(t, newTestGraph(t, nil), 5)
	p.answerUntilFinding()
	task := p.completeUntilPurpose(learner.Remediate, answerWithMisconception).Task
	if step := task.Remediation.Example.Steps[task.Remediation.Example.ErrorIndex]; step != "I think that doubling adds two." {
		t.Errorf("incorrect step = %q, expected the parent description", step)
	}
	var state tutor.State
	for !state.Stage.IsDone() {
		state = tutor.Respond(task, state, tutor.TutorInput{Action: tutor.Answer, Fields: []string{tutor.GetActiveQuestion(task, state).Key}}).State
	}
	if state.Stage != tutor.Solved {
		t.Errorf("stage after correct answers = %q, expected Solved", state.Stage)
	}
}

func TestRemediationWithoutContentIsSkipped(t *testing.T) {
	skills := newTestGraph(t, nil)
	skills.Misconception(misconceptionID).ParentDescription = ""
	p := newPupilWithGraph(t, skills, 5)
	p.Assigned = []item.SkillID{buggySkillID}
	p.answerUntilFinding()
	remediationCount := countTasks(p.completeTasks(30, answerWithMisconception), hasPurpose(learner.Remediate))
	if findings := p.domain.Network.ListLikelyFindings(&p.learner.Beliefs, p.Now); remediationCount > 0 || len(findings) != 1 {
		t.Errorf("remediation count = %d, likely findings = %v; expected 0 and one finding", remediationCount, findings)
	}
}

func TestUnresolvedMisconceptionBlockingSecureIsProbed(t *testing.T) {
	p := newPupil(t, 6)
	p.Picked = buggySkillID
	for p.learner.Skills.Get(buggySkillID).KnownProbability < bkt.SecureThreshold {
		if q := p.domain.SkillGraph.Skill(buggySkillID).GenerateQuestion(p.random, 2); len(q.BuggyAnswers) == 0 {
			p.recordAnswer(learner.Task{Question: q}, answerCorrectly)
		}
	}
	if selected := p.selectNextTask(); !learner.CanDetect(selected.Task.Question, misconceptionID) || !strings.Contains(selected.Reason, "common mix-up") {
		t.Errorf("question = %+v, reason = %q; expected a diagnostic question", selected.Task.Question, selected.Reason)
	}
}

func TestOpenedWorkComesBeforeAnotherSkillsProbe(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("a4")
	p.answerUntilFinding()
	p.Assigned = []item.SkillID{"a5"}
	assertSelected(t, p.selectNextTask(), learner.Probe, buggySkillID)
	p.IsWorkOpened = true
	assertSelected(t, p.selectNextTask(), learner.Assigned, "a5")
	p.Assigned = nil
	assertSelected(t, p.selectNextTask(), learner.Probe, buggySkillID)
}
