package demo

import (
	"context"
	"strings"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/internal/questionbank"
	"foothold/mastery"
	"foothold/mastery/assessment"
	"foothold/mastery/content"
	"foothold/mastery/progress"
	"foothold/models"
)

// createAssignments assigns the class's current unit, and creates a group with its own assignment for the pupils with a
// persistent misconception.
func (c classSpec) createAssignments(tx *models.Tx, pupils []models.Pupil, now time.Time) error {
	formatDueDate := func(days int) string { return now.AddDate(0, 0, days).Format(time.DateOnly) }
	classID := pupils[0].ClassID
	assignment := models.Assignment{ClassID: classID, Skills: c.units[len(c.units)-1].skills, ReleaseOn: formatDueDate(-3), DueOn: formatDueDate(4), CreatedAt: now.AddDate(0, 0, -3).UTC()}
	if err := tx.CreateAssignment(&assignment, now); err != nil {
		return err
	}
	group := models.Group{ClassID: classID, Name: "Decimal detectives"}
	for _, pupil := range pupils {
		if c.misconceptions[pupil.GivenName].isPersistent {
			group.PupilIDs = append(group.PupilIDs, pupil.ID)
		}
	}
	if len(group.PupilIDs) < 2 {
		return nil
	}
	if err := tx.SaveGroup(&group); err != nil {
		return err
	}
	return tx.CreateAssignment(&models.Assignment{ClassID: classID, GroupID: &group.ID, Skills: []item.SkillID{"decimals-on-line"}, DueOn: formatDueDate(7)}, now)
}

// createAssessments stores the class's assessments. They are closed, so that they are pending for no pupil.
func (c classSpec) createAssessments(tx *models.Tx, pupils []models.Pupil, domain *mastery.VersionedDomainModel, now time.Time) (created []models.Assessment, err error) {
	for _, spec := range c.assessments {
		stored, err := spec.create(tx, progress.AssignmentOptions{Domain: domain, Pupils: pupils}, now)
		if err != nil {
			return nil, err
		}
		created = append(created, stored)
	}
	return created, nil
}

func (a assessmentSpec) create(tx *models.Tx, options progress.AssignmentOptions, now time.Time) (stored models.Assessment, err error) {
	var plan assessment.Plan
	stored.ClassID = options.Pupils[0].ClassID
	if len(a.skills) > 0 {
		input := assessment.PlanInput{SkillIDs: a.skills, QuestionCount: questionsPerAssessedSkill * len(a.skills), Seed: seed}
		if plan, err = assessment.BuildPlan(models.Class{}, options, input); err != nil {
			return stored, err
		}
		stored = plan.BuildAssessment(stored.ClassID, plan.SuggestTitle())
	}
	for _, daysAgo := range a.roundDaysAgo {
		opens := now.UTC().Truncate(time.Second).Add(-time.Duration(daysAgo) * day)
		stored.RoundOpenTimes, stored.EndsAt = append(stored.RoundOpenTimes, opens), opens.Add(day)
	}
	if err := tx.SaveAssessment(&stored); err != nil || stored.IsDecimalStudy() {
		return stored, err
	}
	return stored, plan.SaveSets(tx, stored.ID)
}

// importCustomSkill imports customQuestionsCSV as the demo's teacher.
func importCustomSkill(ctx context.Context, engine *mastery.Engine) error {
	bank, err := questionbank.Read(strings.NewReader(customQuestionsCSV))
	if err != nil {
		return err
	}
	return content.ApplyEdit(ctx, engine, func(edit *content.Edit) error {
		teacher, err := edit.GetDemoActor(string(models.RoleTeacher))
		if err != nil {
			return err
		}
		_, err = questionbank.Apply(edit, teacher, bank, questionbank.ImportOptions{SkillName: "Hours and minutes", Year: classSpecs[0].year})
		return err
	})
}
