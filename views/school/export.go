package school

import (
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/spreadsheet"
	"foothold/mastery/schoolwide"
	"foothold/mastery/yearlevel"
	"foothold/views/results"
)

// Export is one of the school page's spreadsheets.
type Export struct {
	// Name is the value of the query parameter table.
	Name, Title string
	build       func(context.Context, *schoolwide.Census) (header []string, rows [][]spreadsheet.Cell)
}

// exports has the default first.
var exports = []Export{
	{"pupils", "Every pupil", buildPupilRows},
	{"levels", "Year by strand", buildLevelRows},
	{"classes", "Use by class", buildClassRows},
	{"misconceptions", "Misconceptions", buildMisconceptionRows},
}

// FindExport returns the export called name, the default if name is empty, or ErrNotFound.
func FindExport(name string) (Export, error) {
	if index := slices.IndexFunc(exports, func(e Export) bool { return name == "" || e.Name == name }); index >= 0 {
		return exports[index], nil
	}
	return Export{}, apperror.ErrNotFound
}

// FormatFileName returns the name, without an extension, of a download made at now.
func (e Export) FormatFileName(now time.Time) string {
	return "school-" + e.Name + "-" + now.Format(time.DateOnly)
}

func (e Export) buildPath(format spreadsheet.Format) string {
	return overviewPath + "/export/" + string(format) + "?table=" + e.Name
}

// Write writes the table of census to file.
func (e Export) Write(ctx context.Context, file io.Writer, format spreadsheet.Format, census *schoolwide.Census) error {
	header, rows := e.build(ctx, census)
	writer := spreadsheet.NewWriter(file, format, header...)
	for _, row := range rows {
		writer.WriteRow(row...)
	}
	return writer.Close()
}

func buildIntCells(numbers ...int) (cells []spreadsheet.Cell) {
	for _, number := range numbers {
		cells = append(cells, spreadsheet.IntCell(number))
	}
	return cells
}

// buildDateCell returns the date of instant in the time zone of now, or an empty cell for the zero time.
func buildDateCell(instant, now time.Time) spreadsheet.Cell {
	if instant.IsZero() {
		return spreadsheet.Cell{}
	}
	return spreadsheet.DateCell(instant.In(now.Location()))
}

func buildPupilRows(ctx context.Context, census *schoolwide.Census) (header []string, rows [][]spreadsheet.Cell) {
	header = []string{"Pupil", "Class", "Year", "Falling behind", "Why", "Answers this week", "Answers in the 4 school weeks before", "Last practised", "Misconceptions not yet retaught"}
	for _, strand := range census.ListStrands() {
		header = append(header, formatStrand(strand), formatStrand(strand)+" level")
	}
	for _, pupil := range census.ListCellPupils(schoolwide.LevelCell{Year: schoolwide.AllYears}) {
		row := append(spreadsheet.TextCells(pupil.Pupil.Name(), pupil.Class.Name, "", "No", ""), buildIntCells(pupil.Usage.ThisWeekAnswerCount, pupil.Usage.EarlierAnswerCount)...)
		if pupil.Pupil.Year != 0 {
			row[2] = spreadsheet.IntCell(pupil.Pupil.Year)
		}
		if pupil.IsFallingBehind() {
			row[3], row[4] = spreadsheet.TextCell("Yes"), spreadsheet.TextCell(strings.Join(listReasons(ctx, pupil), " "))
		}
		var names []string
		for _, misconception := range pupil.ListAwaitingReteach() {
			names = append(names, misconception.Name)
		}
		row = append(row, buildDateCell(pupil.Usage.LastAnsweredAt, census.Now), spreadsheet.TextCell(strings.Join(names, "; ")))
		for _, result := range append([]yearlevel.Result{pupil.Comparison.Overall}, pupil.Comparison.Strands...) {
			var level spreadsheet.Cell
			if result.HasLevel {
				level = spreadsheet.NumberCell(result.Level.Year, 1)
			}
			row = append(row, spreadsheet.TextCell(results.FormatResultBand(ctx, result)), level)
		}
		rows = append(rows, row)
	}
	return header, rows
}

func buildLevelRows(_ context.Context, census *schoolwide.Census) (header []string, rows [][]spreadsheet.Cell) {
	table := census.BuildLevelTable()
	for _, row := range table.Rows {
		for index, counts := range row.Counts {
			rows = append(rows, append(spreadsheet.TextCells(formatYear(row.Year), formatStrand(table.Strands[index])), buildIntCells(
				counts.Total(), counts[yearlevel.WellBelow], counts[yearlevel.Below], counts[yearlevel.At], counts[yearlevel.Above], counts[yearlevel.Unknown])...))
		}
	}
	return []string{"Year", "Strand", "Pupils", "Well below", "Below", "At year level", "Above", "Too early to say"}, rows
}

func buildClassRows(_ context.Context, census *schoolwide.Census) (header []string, rows [][]spreadsheet.Cell) {
	for _, usage := range census.Classes {
		rows = append(rows, slices.Concat(spreadsheet.TextCells(usage.Class.Name, usage.ComputeStatus().Name()),
			buildIntCells(usage.PupilCount, usage.ThisWeek.PupilCount, usage.ThisWeek.AnswerCount, usage.Earlier.PupilCount, usage.Earlier.AnswerCount),
			[]spreadsheet.Cell{buildDateCell(usage.LastAnsweredAt, census.Now)}))
	}
	return []string{
		"Class", "Use", "Pupils", "Practised this week", "Answers this week", "Practised in the 4 school weeks before", "Answers in the 4 school weeks before", "Last used",
	}, rows
}

func buildMisconceptionRows(_ context.Context, census *schoolwide.Census) (header []string, rows [][]spreadsheet.Cell) {
	for _, counts := range census.CountMisconceptions() {
		rows = append(rows, append(spreadsheet.TextCells(counts.Misconception.Name, counts.Misconception.ParentDescription),
			buildIntCells(counts.PupilCount, counts.ClassCount, counts.RetaughtCount)...))
	}
	return []string{"Misconception", "May think that", "Pupils not yet retaught", "Classes", "Pupils retaught lately"}, rows
}
