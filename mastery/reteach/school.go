package reteach

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/retention"
	"foothold/models"
)

// MinPercentageCount is the number of re-checked pupils below which a share is given only as a count and an interval.
const MinPercentageCount = 10

// Outcomes summarise the follow-ups of one misconception or, if Misconception is nil, of all. A pupil counts once for each reteach.
type Outcomes struct {
	Misconception           *item.Misconception
	GroupCount, TaughtCount int
	// RecheckedCount is the Total of each share. ConfirmedCount is part of Cured, and InconclusiveCount of no share.
	RecheckedCount, ConfirmedCount, InconclusiveCount int
	Cured, Persisting, Relapsed, Swapped              retention.Share
}

// ShareNames are the column headings of Outcomes.ListShares.
var ShareNames = []string{"Cured", retention.Persisting.Name(), retention.Relapsed.Name(), retention.Swapped.Name()}

// ListShares returns the shares in the order of ShareNames.
func (o Outcomes) ListShares() []retention.Share {
	return []retention.Share{o.Cured, o.Persisting, o.Relapsed, o.Swapped}
}

// Name returns the name of the misconception, or that of the total.
func (o Outcomes) Name() string {
	if o.Misconception == nil {
		return "All misconceptions"
	}
	return o.Misconception.Name
}

// SchoolReport is the outcomes of the pupils whom its reader teaches.
type SchoolReport struct {
	// Rows has a row for each misconception, the most retaught first, and then their total if there are several.
	Rows []Outcomes
	// Groups are newest first, and ClassNames has the classes that the reader may open.
	Groups     []Group
	ClassNames map[int64]string
	// IsAllTime is set if the report is not limited to the last twelve months.
	IsAllTime bool
}

// LoadSchoolReport returns the report for actor, in a fixed number of queries. That of an admin covers the whole school.
func (s *Service) LoadSchoolReport(ctx context.Context, actor models.Actor, isAllTime bool) (SchoolReport, error) {
	tx, since := s.store.Read(ctx), s.engine.Now().AddDate(-1, 0, 0)
	pupils, errPupils := tx.ListRetaughtPupils(actor)
	classes, errClasses := tx.ListRetaughtClasses(actor)
	groups, errGroups := s.loadGroups(ctx, pupils, func(f mastery.FollowUp) bool { return isAllTime || f.TaughtAt.After(since) })
	report := SchoolReport{Groups: groups, ClassNames: map[int64]string{}, IsAllTime: isAllTime}
	for _, class := range classes {
		report.ClassNames[class.ID] = class.Name
	}
	byMisconception := map[*item.Misconception][]Group{}
	for _, group := range groups {
		byMisconception[group.Misconception] = append(byMisconception[group.Misconception], group)
	}
	for misconception, groups := range byMisconception {
		report.Rows = append(report.Rows, summariseGroups(misconception, groups))
	}
	slices.SortFunc(report.Rows, func(a, b Outcomes) int {
		return cmp.Or(b.TaughtCount-a.TaughtCount, cmp.Compare(a.Misconception.Name, b.Misconception.Name), cmp.Compare(a.Misconception.ID, b.Misconception.ID))
	})
	if len(report.Rows) > 1 {
		report.Rows = append(report.Rows, summariseGroups(nil, groups))
	}
	return report, errors.Join(errPupils, errClasses, errGroups)
}

// isRechecked reports whether m counts in the shares. A pupil who was retaught again before any re-check counts with the verdict that
// led to it, since leaving them out would inflate the share cured.
func (m Member) isRechecked() bool {
	return m.Result.IsRechecked() || m.IsSuperseded && m.Result.Verdict != retention.Inconclusive
}

func summariseGroups(misconception *item.Misconception, groups []Group) Outcomes {
	o := Outcomes{Misconception: misconception, GroupCount: len(groups)}
	var cured, persisting, relapsed, swapped []retention.Cluster
	for _, group := range groups {
		o.TaughtCount += len(group.Members)
		group.Members = slices.DeleteFunc(slices.Clone(group.Members), func(m Member) bool { return !m.isRechecked() })
		counts, size := group.CountVerdicts(), len(group.Members)
		if size == 0 {
			continue
		}
		o.RecheckedCount += size
		o.ConfirmedCount += counts[retention.Confirmed]
		o.InconclusiveCount += counts[retention.Inconclusive]
		cured = append(cured, retention.Cluster{Count: counts[retention.Cured] + counts[retention.Confirmed], Size: size})
		persisting = append(persisting, retention.Cluster{Count: counts[retention.Persisting], Size: size})
		relapsed = append(relapsed, retention.Cluster{Count: counts[retention.Relapsed], Size: size})
		swapped = append(swapped, retention.Cluster{Count: counts[retention.Swapped], Size: size})
	}
	o.Cured, o.Persisting = retention.EstimateShare(cured), retention.EstimateShare(persisting)
	o.Relapsed, o.Swapped = retention.EstimateShare(relapsed), retention.EstimateShare(swapped)
	return o
}
