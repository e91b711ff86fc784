package schoolwide

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery/yearlevel"
	"foothold/models"
)

// AllYears is the Year of a LevelCell that has every pupil.
const AllYears = -1

// LevelCell selects the results of one year's pupils in one strand.
type LevelCell struct {
	// Year is 0 for the pupils who have none, or AllYears.
	Year int
	// Strand is empty for the overall level.
	Strand item.Strand
}

// GetResult returns the result of pupil in the cell's strand.
func (cell LevelCell) GetResult(pupil *PupilSummary) yearlevel.Result {
	for _, result := range pupil.Comparison.Strands {
		if result.Scale.Strand == cell.Strand {
			return result
		}
	}
	return pupil.Comparison.Overall
}

// LevelRow has the counts of one year, in the order of LevelTable.Strands.
type LevelRow struct {
	Year   int
	Counts []yearlevel.BandCounts
}

// LevelTable is the counts of year by strand.
type LevelTable struct {
	// Strands starts with the empty strand of the overall level.
	Strands []item.Strand
	// Rows has each year in ascending order, then the pupils with no year, and then AllYears if there are several rows.
	Rows []LevelRow
}

// ListStrands returns LevelTable.Strands.
func (c *Census) ListStrands() []item.Strand {
	strands := []item.Strand{""}
	for _, scale := range c.Domain.Scales {
		strands = append(strands, scale.Strand)
	}
	return strands
}

// BuildLevelTable counts the pupils by year, strand and band.
func (c *Census) BuildLevelTable() LevelTable {
	table, countsByYear := LevelTable{Strands: c.ListStrands()}, map[int][]yearlevel.BandCounts{}
	for _, pupil := range c.Pupils {
		for _, year := range [...]int{pupil.Pupil.Year, AllYears} {
			counts := countsByYear[year]
			if counts == nil {
				counts = make([]yearlevel.BandCounts, len(table.Strands))
				countsByYear[year] = counts
			}
			counts[0][pupil.Comparison.Overall.Band]++
			for index, result := range pupil.Comparison.Strands {
				counts[index+1][result.Band]++
			}
		}
	}
	years := slices.DeleteFunc(slices.Sorted(maps.Keys(countsByYear)), func(year int) bool { return year <= 0 })
	if countsByYear[0] != nil {
		years = append(years, 0)
	}
	if len(years) > 1 {
		years = append(years, AllYears)
	}
	for _, year := range years {
		table.Rows = append(table.Rows, LevelRow{year, countsByYear[year]})
	}
	return table
}

// ParseLevelCell reads a cell from a query string. An empty yearText means AllYears. It returns ErrNotFound for a year or
// strand that does not exist.
func (c *Census) ParseLevelCell(yearText, strand string) (LevelCell, error) {
	cell := LevelCell{Year: AllYears, Strand: item.Strand(strand)}
	if !slices.Contains(c.ListStrands(), cell.Strand) {
		return cell, apperror.ErrNotFound
	}
	if yearText == "" {
		return cell, nil
	}
	year, err := strconv.Atoi(yearText)
	if err != nil || year < 0 || year > models.MaxYear {
		return cell, apperror.ErrNotFound
	}
	cell.Year = year
	return cell, nil
}

// ListCellPupils lists the pupils of cell, furthest behind first and those with no band last.
func (c *Census) ListCellPupils(cell LevelCell) []*PupilSummary {
	pupils := c.selectPupils(func(p *PupilSummary) bool { return cell.Year == AllYears || p.Pupil.Year == cell.Year })
	slices.SortFunc(pupils, func(a, b *PupilSummary) int {
		first, second := cell.GetResult(a), cell.GetResult(b)
		return cmp.Or(yearlevel.CompareBands(first.Band, second.Band), cmp.Compare(computeLag(second), computeLag(first)), compareNames(a, b))
	})
	return pupils
}
