package report

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"foothold/internal/apperror"
	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/models"
)

// Filter selects a report on a class. Its values are unvalidated.
type Filter struct {
	// Name is that of a Definition, or empty for the default.
	Name string
	// PupilID is nil for the whole class.
	PupilID *int64
	// From and To are the arguments of ParsePeriod.
	From, To string
	// IsExport selects only the table called Name, and not the other tables of its Kind.
	IsExport bool
}

// Report is one report on a class, or on one pupil of it.
type Report struct {
	Class      models.Class
	Pupils     []models.Pupil // every member of Class
	Pupil      models.Pupil   // zero for the whole class
	Kind       Kind
	Definition Definition // the one of Kind that Filter.Name selects
	Period     Period
	Tables     []Table
	Now        time.Time // in the school's time zone
}

// Load builds the report that filter selects on class, which teacher teaches. now is in the school's time zone. If the
// period is invalid it returns apperror.ErrInvalid, with a Report that lacks only Period and Tables.
func Load(ctx context.Context, engine *mastery.Engine, teacher models.Actor, class models.Class, filter Filter, now time.Time) (report Report, err error) {
	tx := engine.Store().Read(ctx)
	report = Report{Class: class, Now: now}
	if filter.IsExport {
		filter.Name = cmp.Or(filter.Name, growthName)
	}
	if report.Kind, report.Definition, err = findDefinition(filter.Name); err != nil {
		return report, err
	}
	if report.Pupils, err = tx.ListClassMembers(teacher, class.ID); err != nil {
		return report, err
	}
	pupils := report.Pupils
	if filter.PupilID != nil {
		index := slices.IndexFunc(pupils, func(pupil models.Pupil) bool { return pupil.ID == *filter.PupilID })
		if index < 0 {
			return report, apperror.ErrNotFound
		}
		report.Pupil, pupils = pupils[index], pupils[index:index+1]
	}
	if report.Period, err = report.resolvePeriod(tx, filter.From, filter.To); err != nil {
		return report, err
	}
	domain, err := engine.LoadDomainModel(tx)
	if err != nil {
		return report, err
	}
	pupils = models.ExcludeDepartedBefore(pupils, report.Period.Span().From)
	scope := reportScope{pupils: pupils, period: report.Period, skillGraph: domain.SkillGraph, now: now}
	scope.describeAttentionReasons = func() (map[int64]string, error) { return describeAttentionReasons(ctx, engine, pupils) }
	scope.loadLearntSkills = sync.OnceValues(func() (progress.LearntSkills, error) {
		return progress.LoadLearntSkills(tx, scope.period.Span(), scope.listPupilIDs()...)
	})
	scope.listPupilLevels = func() ([]progress.PupilLevels, error) {
		learnt, errLearnt := scope.loadLearntSkills()
		levels, errLevels := progress.NewService(engine).ListPupilLevels(ctx, scope.period.Span(), learnt, pupils)
		return levels, errors.Join(errLearnt, errLevels)
	}
	definitions := report.Kind.Definitions
	if filter.IsExport || report.Kind.IsGrouped {
		definitions = []Definition{report.Definition}
	}
	report.Tables, err = buildTables(tx, scope, definitions)
	return report, err
}

func buildTables(tx *models.Tx, scope reportScope, definitions []Definition) (tables []Table, err error) {
	tables = make([]Table, len(definitions))
	for i, definition := range definitions {
		if tables[i], err = definition.build(tx, scope); err != nil {
			return nil, err
		}
		tables[i].Definition = definition
	}
	return tables, nil
}

// IsEmpty reports whether no table has a row.
func (r Report) IsEmpty() bool {
	return !slices.ContainsFunc(r.Tables, func(table Table) bool { return len(table.Rows) > 0 })
}

// resolvePeriod is ParsePeriod, except that the default period of an archived class ends with its last activity.
func (r Report) resolvePeriod(tx *models.Tx, from, to string) (Period, error) {
	if r.Class.Archived && from == "" && to == "" {
		lastTime, err := tx.GetLastActivityTime(r.Pupils)
		if err != nil {
			return Period{}, err
		}
		if !lastTime.IsZero() {
			to = lastTime.In(r.Now.Location()).Format(time.DateOnly)
		}
	}
	return ParsePeriod(from, to, r.Now)
}

// Subject returns the name of the report's pupil or class.
func (r Report) Subject() string { return cmp.Or(r.Pupil.Name(), r.Class.Name) }

// FormatFileName returns the name of the report's export, without an extension.
func (r Report) FormatFileName() string {
	return fmt.Sprintf("%s, %s, %s to %s", r.Subject(), r.Definition.Title, r.Period.First.Format(time.DateOnly), r.Period.Last.Format(time.DateOnly))
}
