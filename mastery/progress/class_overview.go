package progress

import (
	"context"
	"errors"
	"slices"
	"time"

	"foothold/models"
)

// maxListedClassCount bounds the learner states that a teacher's home page loads.
const maxListedClassCount = 12

// ClassOverview is the data of a teacher's first page for a class. An archived class has only ClassProgress and
// OpenReportCount.
type ClassOverview struct {
	ClassProgress
	// OpenReportCount counts the questions that pupils have reported, and that no teacher has closed.
	OpenReportCount int
	Activity        ClassActivity
	// Assignments are the open ones, earliest due first.
	Assignments []AssignmentSummary
	// Setup is set until a pupil has answered a question.
	Setup *models.ClassSetup
}

// LoadClassOverview returns the overview of class, which teacher teaches. now is in the school's time zone.
func (s *Service) LoadClassOverview(ctx context.Context, teacher models.Actor, class models.Class, now time.Time) (ClassOverview, error) {
	tx := s.store.Read(ctx)
	progress, errProgress := s.loadClassProgress(ctx, teacher, class.ID)
	openReportCount, errReports := tx.CountOpenReports(teacher, class.ID)
	overview := ClassOverview{ClassProgress: progress, OpenReportCount: openReportCount}
	if err := errors.Join(errProgress, errReports); err != nil || class.Archived {
		return overview, err
	}
	if !progress.HasStarted() {
		setup, err := tx.GetClassSetup(teacher, class.ID)
		if err != nil {
			return overview, err
		}
		overview.Setup = &setup
	}
	activity, errActivity := s.loadActivity(ctx, class.ID, progress.Pupils, now)
	assignments, errAssignments := listOpenAssignments(tx, teacher, class.ID, progress, now)
	overview.Activity, overview.Assignments = activity, assignments
	return overview, errors.Join(errActivity, errAssignments)
}

// listOpenAssignments summarises the released assignments of classID that still affect practice.
func listOpenAssignments(tx *models.Tx, teacher models.Actor, classID int64, progress ClassProgress, now time.Time) ([]AssignmentSummary, error) {
	assignments, err := tx.ListAssignments(teacher, classID, now.AddDate(0, 0, -models.MaxOverdueDays))
	if err != nil {
		return nil, err
	}
	assignments = slices.DeleteFunc(assignments, func(assignment models.Assignment) bool {
		return assignment.RemovedAt != nil || assignment.HasEnded(now) || !assignment.IsReleased(now)
	})
	return listAssignmentSummaries(tx, teacher, progress, assignments, now)
}

// ClassAttention is what a teacher's home page says about one class.
type ClassAttention struct {
	// HasStarted is set once a pupil has answered a question.
	HasStarted bool
	// AtRiskPupils has the most urgent first.
	AtRiskPupils []AtRiskPupil
}

// LoadAttentionByClass returns, by class ID, the attention of the first maxListedClassCount of classes that are open and
// are assigned to teacher. An admin may open every class, but is not shown the whole school's pupils.
func (s *Service) LoadAttentionByClass(ctx context.Context, teacher models.Actor, classes []models.ClassSummary) (map[int64]*ClassAttention, error) {
	attentionByClass := map[int64]*ClassAttention{}
	var classIDs []int64
	for _, class := range classes {
		if class.IsTaughtByActor && !class.Archived && len(classIDs) < maxListedClassCount {
			attentionByClass[class.ID], classIDs = &ClassAttention{}, append(classIDs, class.ID)
		}
	}
	if len(classIDs) == 0 {
		return attentionByClass, nil
	}
	pupils, err := s.store.Read(ctx).ListCurrentPupils(teacher, classIDs)
	if err != nil {
		return nil, err
	}
	progress, err := s.ListPupilProgress(ctx, pupils...)
	if err != nil {
		return nil, err
	}
	for _, p := range progress {
		if p.HasStarted() {
			attentionByClass[p.Pupil.ClassID].HasStarted = true
		}
	}
	ranked, err := s.listAtRiskPupils(ctx, progress)
	for _, atRisk := range ranked {
		class := attentionByClass[atRisk.Pupil.ClassID]
		class.AtRiskPupils = append(class.AtRiskPupils, atRisk)
	}
	return attentionByClass, err
}

// HasStarted reports whether any pupil of the class has a scored answer.
func (c ClassProgress) HasStarted() bool {
	return slices.ContainsFunc(c.Pupils, PupilProgress.HasStarted)
}
