package lms

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/english"
	"foothold/internal/lti"
	"foothold/mastery/progress"
	"foothold/models"
)

// WorkChoices are what a teacher can add to a course: one of Assignments, or new work from Options.
type WorkChoices struct {
	Class models.Class
	// Assignments are for the whole class, and are not yet due.
	Assignments []models.Assignment
	Options     progress.AssignmentOptions
}

// LoadWorkChoices returns the choices in a class of teacher. now is in the school's time zone.
func (s *Service) LoadWorkChoices(ctx context.Context, teacher models.Actor, class models.Class, now time.Time) (WorkChoices, error) {
	options, errOptions := progress.NewService(s.engine).LoadAssignmentOptions(ctx, teacher, class.ID)
	assignments, errAssignments := s.store.Read(ctx).ListAssignments(teacher, class.ID, now)
	assignments = slices.DeleteFunc(assignments, func(a models.Assignment) bool { return !canBeLinked(a) })
	return WorkChoices{Class: class, Assignments: assignments, Options: options}, cmp.Or(errOptions, errAssignments)
}

// canBeLinked excludes the work of a group or a pupil, since every learner of a course sees its activities.
func canBeLinked(assignment models.Assignment) bool {
	return assignment.IsForClass() && assignment.RemovedAt == nil
}

// Selection is a teacher's answer to a deep linking request. The zero value cancels it.
type Selection struct {
	AssignmentID int64
	// IsPractice selects a link to the pupil's home page, with no grade.
	IsPractice bool
}

// FinishDeepLinking finishes launch with selection, and returns its row, which has the signed response. launchURL is the
// tool's. The caller has authorised access to the course's class.
func (s *Service) FinishDeepLinking(ctx context.Context, launch Launch, selection Selection, launchURL string) (models.LTILaunch, error) {
	links, errLinks := s.buildLinks(ctx, launch.Course.ClassID, selection, launchURL)
	client, errClient := s.loadClient(ctx, launch.Platform.ID)
	if err := cmp.Or(errLinks, errClient); err != nil {
		return models.LTILaunch{}, err
	}
	response, err := client.SignDeepLinkingResponse(launch.Launch, links)
	if err != nil {
		return models.LTILaunch{}, err
	}
	launch.Row.ReturnURL, launch.Row.Response = launch.DeepLinking.ReturnURL, response
	return launch.Row, s.store.Write(ctx, func(tx *models.Tx) error {
		if err := tx.FinishLTILaunch(launch.Row); err != nil || selection.AssignmentID == 0 {
			return err
		}
		return tx.SaveLTIActivity(models.LTIActivity{CourseID: launch.Course.ID, AssignmentID: selection.AssignmentID})
	})
}

func (s *Service) buildLinks(ctx context.Context, classID int64, selection Selection, launchURL string) ([]lti.ResourceLink, error) {
	if selection.IsPractice {
		return []lti.ResourceLink{{Title: "Foothold maths", URL: launchURL}}, nil
	}
	if selection.AssignmentID == 0 {
		return nil, nil
	}
	tx := s.store.Read(ctx)
	assignment, errAssignment := tx.GetClassAssignment(classID, selection.AssignmentID)
	school, errSchool := tx.GetSchool()
	domain, errDomain := s.engine.GetDomainModel(ctx)
	if err := cmp.Or(ignoreNotFound(errAssignment), errSchool, errDomain); err != nil {
		return nil, err
	}
	var skillNames []string
	for _, skill := range domain.ListServedSkills(assignment.Skills) {
		skillNames = append(skillNames, skill.Name)
	}
	if !canBeLinked(assignment) || len(skillNames) == 0 {
		return nil, apperror.Invalid("work", "That work is no longer set for the whole class. Choose other work.")
	}
	year, month, day := assignment.DueDate().Date()
	link := lti.ResourceLink{
		Title: skillNames[0], URL: launchURL, ResourceID: formatResourceID(assignment.ID), DueAt: time.Date(year, month, day, 23, 59, 59, 0, school.Location()),
	}
	if len(skillNames) > 1 {
		link.Title, link.Text = fmt.Sprintf("%s, and %d more", skillNames[0], len(skillNames)-1), english.FormatList(skillNames...)
	}
	return []lti.ResourceLink{link}, nil
}

func formatResourceID(assignmentID int64) string { return strconv.FormatInt(assignmentID, 10) }
