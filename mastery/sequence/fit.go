package sequence

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// maxWeekSkills is the most skills in a merged week or a review.
const maxWeekSkills = 4

// fitWeeks returns at most weekCount weeks, in the order of weeks, which it does not modify.
func fitWeeks(weeks []Week, weekCount int) []Week {
	if len(weeks) == 0 || len(weeks) >= weekCount {
		return mergeWeeks(slices.Clone(weeks), weekCount)
	}
	// With more reviews than this, a skill would be reviewed for longer than it was taught.
	return insertReviews(weeks, min(weekCount-len(weeks), len(weeks)))
}

// mergeWeeks joins adjacent weeks until there are weekCount. It drops the last ones if no pair fits maxWeekSkills.
func mergeWeeks(weeks []Week, weekCount int) []Week {
	for len(weeks) > weekCount {
		index := findCheapestMerge(weeks)
		if index < 0 {
			return weeks[:weekCount]
		}
		first, second := weeks[index], weeks[index+1]
		merged := Week{UnitName: first.UnitName, SkillIDs: slices.Concat(first.SkillIDs, second.SkillIDs)}
		if second.UnitName != first.UnitName {
			merged.UnitName += " · " + second.UnitName
		}
		weeks = slices.Replace(weeks, index, index+2, merged)
	}
	return weeks
}

// findCheapestMerge returns the index of the first of the adjacent pair with the fewest skills, preferring a pair
// within one unit and then a later one, since a term starts with its main unit. It returns -1 if every pair exceeds maxWeekSkills.
func findCheapestMerge(weeks []Week) int {
	const crossUnitCost = 1.5
	bestIndex, bestCost := -1, 0.0
	for index := range len(weeks) - 1 {
		skillCount := len(weeks[index].SkillIDs) + len(weeks[index+1].SkillIDs)
		cost := float64(skillCount)
		if weeks[index].UnitName != weeks[index+1].UnitName {
			cost += crossUnitCost
		}
		if skillCount <= maxWeekSkills && (bestIndex < 0 || cost <= bestCost) {
			bestIndex, bestCost = index, cost
		}
	}
	return bestIndex
}

// insertReviews adds reviewCount weeks: a review of the term at its end, and the rest after its longest units.
func insertReviews(weeks []Week, reviewCount int) (fitted []Week) {
	units := splitUnits(weeks)
	reviewCounts := make([]int, len(units))
	for range reviewCount - 1 {
		// Units without a review come first, longest first.
		bestIndex := 0
		for index, unitWeeks := range units {
			if count, bestCount := reviewCounts[index], reviewCounts[bestIndex]; count < bestCount || count == bestCount && len(unitWeeks) > len(units[bestIndex]) {
				bestIndex = index
			}
		}
		reviewCounts[bestIndex]++
	}
	for index, unitWeeks := range units {
		fitted = append(fitted, unitWeeks...)
		skillIDs := listSkills(unitWeeks)
		for range reviewCounts[index] {
			fitted = append(fitted, Week{UnitName: unitWeeks[0].UnitName, SkillIDs: skillIDs[max(len(skillIDs)-maxWeekSkills, 0):], IsReview: true})
		}
	}
	return append(fitted, Week{SkillIDs: listFinalSkills(units), IsReview: true})
}

// splitUnits splits weeks wherever UnitName changes.
func splitUnits(weeks []Week) (units [][]Week) {
	for index, week := range weeks {
		if index == 0 || week.UnitName != weeks[index-1].UnitName {
			units = append(units, nil)
		}
		units[len(units)-1] = append(units[len(units)-1], week)
	}
	return units
}

// listFinalSkills returns the last skill of each of the first maxWeekSkills units, which were taught longest ago.
func listFinalSkills(units [][]Week) (skillIDs []item.SkillID) {
	for _, unitWeeks := range units[:min(len(units), maxWeekSkills)] {
		unitSkillIDs := listSkills(unitWeeks)
		skillIDs = append(skillIDs, unitSkillIDs[len(unitSkillIDs)-1])
	}
	return skillIDs
}
