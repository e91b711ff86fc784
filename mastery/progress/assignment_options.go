package progress

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"foothold/mastery"
	"foothold/models"
)

// AssignmentOptions is the skills and the assignees that a new assignment or worksheet can have.
type AssignmentOptions struct {
	Domain *mastery.VersionedDomainModel
	Pupils []models.Pupil
	Groups []models.Group
}

// ComputeYearLevel returns class.Year or, if that is 0, the median year level of Pupils. It returns 0 if none is known.
func (o AssignmentOptions) ComputeYearLevel(class models.Class) int {
	return cmp.Or(class.Year, ComputeMedianYear(o.Pupils, func(pupil models.Pupil) int { return pupil.Year }))
}

// ComputeMedianYear returns the median of getYear over elements. It ignores years that are 0, and returns 0 if there are no
// others.
func ComputeMedianYear[Element any](elements []Element, getYear func(Element) int) int {
	var years []int
	for _, element := range elements {
		if year := getYear(element); year > 0 {
			years = append(years, year)
		}
	}
	if len(years) == 0 {
		return 0
	}
	slices.Sort(years)
	return years[len(years)/2]
}

// LoadAssignmentOptions returns the options in a class that teacher teaches.
func (s *Service) LoadAssignmentOptions(ctx context.Context, teacher models.Actor, classID int64) (AssignmentOptions, error) {
	tx := s.store.Read(ctx)
	domain, errDomain := s.engine.LoadDomainModel(tx)
	pupils, errPupils := tx.ListClassPupils(teacher, classID)
	groups, errGroups := tx.ListGroups(teacher, classID)
	return AssignmentOptions{Domain: domain, Pupils: pupils, Groups: groups}, errors.Join(errDomain, errPupils, errGroups)
}
