package teaching

import (
	"fmt"
	"net/url"

	"foothold/internal/english"
	"foothold/internal/report"
	"foothold/mastery/growth"
	"foothold/mastery/yearlevel"
	"foothold/views/ui"
)

var bandOrder = []yearlevel.Band{yearlevel.WellBelow, yearlevel.Below, yearlevel.At, yearlevel.Above, yearlevel.Unknown}

// buildGapCheckPath returns the URL that previews a quick check on the skills of gap.
func buildGapCheckPath(classID int64, gap report.EvidenceGap) string {
	query := url.Values{"kind": {"quick"}}
	for _, id := range gap.SkillIDs {
		query.Add("skills", string(id))
	}
	return ui.ClassPath(classID, "/checks/new?"+query.Encode())
}

// formatGrowthMonths returns a significant growth, such as "+3 months". Its magnitude is at least one month.
func formatGrowthMonths(pupilGrowth growth.Growth) string {
	monthCount := growth.CountMonths(pupilGrowth.Years)
	if pupilGrowth.Years < 0 {
		return "−" + english.FormatCount(max(1, -monthCount), "month")
	}
	return "+" + english.FormatCount(max(1, monthCount), "month")
}

func formatGrowthRange(pupilGrowth growth.Growth) string {
	formatMonths := func(years float64) string {
		if monthCount := growth.CountMonths(years); monthCount < 0 {
			return fmt.Sprint("−", -monthCount)
		}
		return fmt.Sprint(growth.CountMonths(years))
	}
	return "likely " + formatMonths(pupilGrowth.Low) + " to " + formatMonths(pupilGrowth.High)
}

// formatBelowCount returns how many of the pupils in counts who have a band are below, such as "3 of 24".
func formatBelowCount(counts yearlevel.BandCounts) string {
	belowCount := counts[yearlevel.WellBelow] + counts[yearlevel.Below]
	comparedCount := belowCount + counts[yearlevel.At] + counts[yearlevel.Above]
	if comparedCount == 0 {
		return "–"
	}
	return fmt.Sprintf("%d of %d", belowCount, comparedCount)
}
