// Package schoolwide summarises all the classes that an actor may open. It reads one learner.Digest for each pupil and no
// answers, so its cost does not grow with the school's history.
package schoolwide

import (
	"context"
	"errors"
	"slices"
	"time"

	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/mastery/yearlevel"
	"foothold/models"
)

// Service loads the summaries of one school. It never writes.
type Service struct{ engine *mastery.Engine }

// NewService returns a Service for the school of engine.
func NewService(engine *mastery.Engine) *Service { return &Service{engine: engine} }

// Census is the current pupils of the open classes that one actor may open, evaluated at Now.
type Census struct {
	Domain *mastery.VersionedDomainModel
	// Now is in the school's time zone.
	Now    time.Time
	Rule   yearlevel.Rule
	Period UsagePeriod
	// Classes are sorted by name, and Pupils are in no order.
	Classes []*ClassUsage
	Pupils  []*PupilSummary

	tx *models.Tx
}

// LoadCensus returns the Census of actor in school, in a fixed number of queries. Its methods query with ctx.
func (s *Service) LoadCensus(ctx context.Context, actor models.Actor, school models.School) (*Census, error) {
	tx, now := s.engine.Store().Read(ctx), s.engine.Now().In(school.Location())
	domain, errDomain := s.engine.LoadDomainModel(tx)
	classes, errClasses := tx.ListClasses(actor)
	reteachKeys, errReteaches := tx.LoadOpenReteachKeys(actor, now)
	if err := errors.Join(errDomain, errClasses, errReteaches); err != nil {
		return nil, err
	}
	census := &Census{Domain: domain, Now: now, Rule: progress.NewYearLevelRule(school, domain.Scales, now), Period: newUsagePeriod(school, now), tx: tx}
	usageByClass := map[int64]*ClassUsage{}
	for _, class := range slices.DeleteFunc(classes, func(class models.Class) bool { return class.Archived }) {
		usageByClass[class.ID] = &ClassUsage{Class: class}
		census.Classes = append(census.Classes, usageByClass[class.ID])
	}
	pupilsByID := map[int64]*PupilSummary{}
	err := tx.ForEachPupilDigest(actor, func(row *models.PupilDigest) {
		// A class that was created or reopened since ListClasses has no entry.
		if usage := usageByClass[row.Pupil.ClassID]; usage != nil {
			pupil := census.summarizePupil(row, &usage.Class)
			usage.addPupil(pupil.Usage, row.IsPending, census.Period)
			census.Pupils, pupilsByID[pupil.Pupil.ID] = append(census.Pupils, pupil), pupil
		}
	})
	for key := range reteachKeys {
		if pupil, misconception := pupilsByID[key.PupilID], domain.SkillGraph.Misconception(key.MisconceptionID); pupil != nil && misconception != nil {
			pupil.Retaught = append(pupil.Retaught, misconception)
		}
	}
	return census, err
}

// maxOverviewPupilCount is how many of the pupils who are falling behind an Overview names.
const maxOverviewPupilCount = 5

// Overview is the data of the school page.
type Overview struct {
	*Census
	Levels         LevelTable
	Misconceptions []MisconceptionCounts
	// FallingBehind is the first page of Census.ListFallingBehind.
	FallingBehind PupilPage
}

// LoadOverview returns the Overview of actor in school, in a fixed number of queries.
func (s *Service) LoadOverview(ctx context.Context, actor models.Actor, school models.School) (Overview, error) {
	census, err := s.LoadCensus(ctx, actor, school)
	if err != nil {
		return Overview{}, err
	}
	fallingBehind, err := census.loadPupilPage(census.ListFallingBehind(), 1, maxOverviewPupilCount)
	return Overview{Census: census, Levels: census.BuildLevelTable(), Misconceptions: census.CountMisconceptions(), FallingBehind: fallingBehind}, err
}
