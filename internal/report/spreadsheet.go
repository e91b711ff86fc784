package report

import (
	"io"

	"foothold/internal/spreadsheet"
	"foothold/mastery/bkt"
)

// WriteSpreadsheet writes table to w. formatStatus supplies the text of each StatusCell.
func WriteSpreadsheet(w io.Writer, format spreadsheet.Format, table Table, formatStatus func(bkt.Status) string) error {
	writer := spreadsheet.NewWriter(w, format, table.Columns...)
	for _, row := range table.Rows {
		cells := make([]spreadsheet.Cell, len(row))
		for i, cell := range row {
			cells[i] = convertCell(cell, formatStatus)
		}
		writer.WriteRow(cells...)
	}
	return writer.Close()
}

func convertCell(cell Cell, formatStatus func(bkt.Status) string) spreadsheet.Cell {
	switch cell.Kind {
	case CountCell, ChangeCell, PercentCell:
		return spreadsheet.NumberCell(cell.Number, 0)
	case MeanCell:
		return spreadsheet.NumberCell(cell.Number, 1)
	case DateCell:
		return spreadsheet.DateCell(cell.Date)
	case StatusCell:
		return spreadsheet.TextCell(formatStatus(cell.Status))
	default:
		return spreadsheet.TextCell(cell.Text)
	}
}
