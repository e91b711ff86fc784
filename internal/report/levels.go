package report

import (
	"cmp"
	"math"
	"slices"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/growth"
	"foothold/mastery/progress"
	"foothold/mastery/workinglevel"
	"foothold/mastery/yearlevel"
	"foothold/models"
)

// gapSkillCount is the number of skills in the check that fills an EvidenceGap. Some may have been tried already.
const gapSkillCount = 2 * workinglevel.MinReportableSkillCount

// ClassLevels is the data of the table LevelsName.
type ClassLevels struct {
	// Pupils are in ascending order of overall band, with Unknown last, and then by name.
	Pupils []progress.PupilLevels
	// OverallCounts and each of StrandCounts, which is in the order of the scales, count pupils by band.
	OverallCounts yearlevel.BandCounts
	StrandCounts  []yearlevel.BandCounts
	Gaps          []EvidenceGap
	// NoYearCount counts the current pupils who have no year level.
	NoYearCount int
}

// EvidenceGap is a strand in which PupilCount current pupils have no level.
type EvidenceGap struct {
	Strand     item.Strand
	PupilCount int
	// SkillIDs are those of a check that would give them one.
	SkillIDs []item.SkillID
}

func buildLevelsTable(_ *models.Tx, scope reportScope) (Table, error) {
	pupils, err := scope.listPupilLevels()
	if err != nil || !slices.ContainsFunc(pupils, hasLevelEvidence) {
		return Table{Columns: listLevelColumns()}, err
	}
	slices.SortStableFunc(pupils, func(a, b progress.PupilLevels) int {
		return yearlevel.CompareBands(a.Overall.Band, b.Overall.Band)
	})
	table := Table{
		Columns: listLevelColumns(), Levels: summarizeLevels(pupils, scope.skillGraph),
		Note: "Levels are estimates from all their answers so far, and not test results. Growth is in these days, leaves out what they knew " +
			"already, and is usually an underestimate. In a download, a level of 5.0 is mid Year 5.",
	}
	for _, pupil := range pupils {
		table.Rows = append(table.Rows, buildLevelRow(pupil))
	}
	return table, nil
}

func hasLevelEvidence(pupil progress.PupilLevels) bool {
	return pupil.Overall.Level.SkillCount > 0 || pupil.Growth != growth.Growth{}
}

func summarizeLevels(pupils []progress.PupilLevels, skillGraph *curriculum.SkillGraph) *ClassLevels {
	levels := &ClassLevels{Pupils: pupils, StrandCounts: make([]yearlevel.BandCounts, len(pupils[0].Strands))}
	for _, pupil := range pupils {
		levels.OverallCounts[pupil.Overall.Band]++
		for index, result := range pupil.Strands {
			levels.StrandCounts[index][result.Band]++
		}
		if pupil.PupilYear == 0 && !pupil.Pupil.HasDeparture() {
			levels.NoYearCount++
		}
	}
	for index := range levels.StrandCounts {
		if gap := findEvidenceGap(pupils, index, skillGraph); gap.PupilCount > 0 {
			levels.Gaps = append(levels.Gaps, gap)
		}
	}
	return levels
}

// findEvidenceGap returns the gap in the strand at strandIndex. Its skills are around the mean of the pupils' overall
// levels, where an answer tells most.
func findEvidenceGap(pupils []progress.PupilLevels, strandIndex int, skillGraph *curriculum.SkillGraph) EvidenceGap {
	scale := pupils[0].Strands[strandIndex].Scale
	gap, levelSum := EvidenceGap{Strand: scale.Strand}, 0.0
	for _, pupil := range pupils {
		if pupil.Strands[strandIndex].HasLevel || pupil.Pupil.HasDeparture() {
			continue
		}
		level := scale.ComputePrior(pupil.PupilYear).Mean
		if pupil.Overall.HasLevel {
			level = pupil.Overall.Level.Year
		}
		gap.PupilCount, levelSum = gap.PupilCount+1, levelSum+level
	}
	gap.SkillIDs = selectSkillsAround(skillGraph, scale.Strand, levelSum/float64(max(1, gap.PupilCount)))
	return gap
}

// selectSkillsAround returns gapSkillCount skills of strand near level. Each earlier skill of the same year adds a year to
// a skill's distance, so that the skills span several years.
func selectSkillsAround(skillGraph *curriculum.SkillGraph, strand item.Strand, level float64) (ids []item.SkillID) {
	distances, countsByYear := map[item.SkillID]float64{}, map[int]float64{}
	for _, skill := range skillGraph.Skills() {
		if skill.Strand == strand {
			ids, distances[skill.ID] = append(ids, skill.ID), math.Abs(float64(skill.Year)-level)+countsByYear[skill.Year]
			countsByYear[skill.Year]++
		}
	}
	slices.SortStableFunc(ids, func(a, b item.SkillID) int { return cmp.Compare(distances[a], distances[b]) })
	return ids[:min(gapSkillCount, len(ids))]
}
