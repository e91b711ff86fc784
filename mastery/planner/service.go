// Package planner arranges a class's assignments by term and week: it fills a term from a sequence or from another
// class, and moves work between weeks. What an assignment means for a pupil is in package homework.
package planner

import (
	"context"
	"slices"
	"time"

	"foothold/internal/calendar"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/models"
)

// Service reads and changes plans.
type Service struct {
	engine   *mastery.Engine
	progress *progress.Service
}

// NewService returns a Service on the store of engine.
func NewService(engine *mastery.Engine) *Service {
	return &Service{engine: engine, progress: progress.NewService(engine)}
}

// Scope is the class whose plan a call reads or changes. Teacher must teach it.
type Scope struct {
	Teacher  models.Actor
	Class    models.Class
	Calendar calendar.Calendar
	// Now is in the school's time zone.
	Now time.Time
}

func (s Scope) today() time.Time { return calendar.ToDay(s.Now) }

// transaction is a Scope with the rows and skills that it reads.
type transaction struct {
	Scope
	tx     *models.Tx
	domain *mastery.VersionedDomainModel
}

func (s *Service) beginRead(ctx context.Context, scope Scope) (transaction, error) {
	domain, err := s.engine.GetDomainModel(ctx)
	return transaction{Scope: scope, tx: s.engine.Store().Read(ctx), domain: domain}, err
}

// runLockedWrite runs change under LockRoster, so that two submissions cannot both find a week empty.
func (s *Service) runLockedWrite(ctx context.Context, scope Scope, change func(transaction) error) error {
	domain, err := s.engine.GetDomainModel(ctx)
	if err != nil {
		return err
	}
	return s.engine.Store().Write(ctx, func(tx *models.Tx) error {
		if err := tx.LockRoster(); err != nil {
			return err
		}
		return change(transaction{Scope: scope, tx: tx, domain: domain})
	})
}

// locatedAssignment is an assignment with its position.
type locatedAssignment struct {
	models.Assignment
	Position
}

// listYearWork lists the class's assignments that are not removed and are in the school year that starts in year,
// including the holiday before it.
func (t transaction) listYearWork(year int) (work []locatedAssignment, err error) {
	assignments, err := t.tx.ListAssignments(t.Teacher, t.Class.ID, t.Calendar.GetYear(year-1).LastDay())
	for _, assignment := range assignments {
		if position := t.LocateAssignment(assignment); assignment.RemovedAt == nil && position.Term.Year == year {
			work = append(work, locatedAssignment{assignment, position})
		}
	}
	return work, err
}

// listTermWork is listYearWork for term and the holiday before it.
func (t transaction) listTermWork(term calendar.Term) ([]locatedAssignment, error) {
	work, err := t.listYearWork(term.Year)
	return slices.DeleteFunc(work, func(a locatedAssignment) bool { return a.Term != term }), err
}

// sortSkillIDs returns the IDs of skills in teaching order, as an assignment stores them.
func sortSkillIDs(graph *curriculum.SkillGraph, skills []*item.Skill) (ids []item.SkillID) {
	for _, skill := range slices.SortedFunc(slices.Values(skills), graph.Compare) {
		ids = append(ids, skill.ID)
	}
	return ids
}
