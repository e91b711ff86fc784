package report

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/growth"
	"foothold/mastery/progress"
	"foothold/mastery/yearlevel"
)

func listLevelColumns() []string {
	columns := slices.Concat([]string{"Pupil", "Year"}, listResultColumns("Overall"),
		[]string{"Starting level", "Growth (months)", "Growth low", "Growth high"}, learntColumns)
	for _, strand := range item.ListStrands() {
		columns = append(columns, listResultColumns(string(strand))...)
	}
	return columns
}

func listResultColumns(name string) []string {
	return []string{name, name + " level", name + " low", name + " high", name + " skills tried"}
}

func buildLevelRow(pupil progress.PupilLevels) []Cell {
	pupilGrowth := pupil.Growth
	newMonthsCell := func(years float64, isKnown bool) Cell {
		return newOptionalCell(ChangeCell, float64(growth.CountMonths(years)), isKnown)
	}
	row := slices.Concat(
		[]Cell{newTextCell(pupil.Pupil.Name()), newOptionalCell(CountCell, float64(pupil.PupilYear), pupil.PupilYear != 0)},
		buildResultCells(pupil.Overall),
		[]Cell{
			newOptionalCell(MeanCell, pupilGrowth.StartLevel, pupilGrowth.HasEstimate), newMonthsCell(pupilGrowth.Years, pupilGrowth.IsSignificant()),
			newMonthsCell(pupilGrowth.Low, pupilGrowth.HasEstimate), newMonthsCell(pupilGrowth.High, pupilGrowth.HasEstimate),
			newChangeCell(pupilGrowth.LearntCount), newChangeCell(pupilGrowth.AlreadyKnownCount),
		})
	for _, result := range pupil.Strands {
		row = append(row, buildResultCells(result)...)
	}
	return row
}

func buildResultCells(result yearlevel.Result) []Cell {
	newLevelCell := func(level float64) Cell { return newOptionalCell(MeanCell, level, result.HasLevel) }
	level := result.Level
	return []Cell{newTextCell(result.Label()), newLevelCell(level.Year), newLevelCell(level.Low), newLevelCell(level.High), newCountCell(level.SkillCount)}
}

// newOptionalCell returns a numeric cell of kind, which is empty unless isKnown.
func newOptionalCell(kind CellKind, number float64, isKnown bool) Cell {
	if !isKnown {
		number = math.NaN()
	}
	return Cell{Kind: kind, Number: number}
}
