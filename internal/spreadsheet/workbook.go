package spreadsheet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"

	"github.com/xuri/excelize/v2"
)

const maxSheets = 100

// listSheetCandidates returns a candidate for each sheet. That of a hidden sheet has no rows.
func listSheetCandidates(src io.Reader, limits Limits) ([]tableCandidate, error) {
	book, index, err := openWorkbook(src, limits)
	if err != nil {
		return nil, err
	}
	names := book.GetSheetList()
	if len(names) > maxSheets {
		return nil, fmt.Errorf("%w: it has more than %d sheets", ErrTooLarge, maxSheets)
	}
	var candidates []tableCandidate
	for _, name := range names {
		if isVisible, _ := book.GetSheetVisible(name); !isVisible {
			candidates = append(candidates, tableCandidate{name: name, isHidden: true})
			continue
		}
		merges := index.listMerges(name)
		leadingRows, err := openWorksheet(book, name, merges, false)
		if err != nil {
			return nil, err
		}
		candidate := newTableCandidate(leadingRows, false, func() (rowSource, error) { return openWorksheet(book, name, merges, true) })
		candidate.name = name
		candidates = append(candidates, candidate)
	}
	return candidates, nil
}

func openWorkbook(src io.Reader, limits Limits) (book *excelize.File, index workbookIndex, err error) {
	data, err := Limits{MaxBytes: maxUncompressedBytes}.ReadAll(src)
	if err != nil {
		return nil, index, err
	}
	archive, err := OpenZip(data, limits)
	if err != nil {
		return nil, index, err
	}
	if _, err := fs.Stat(archive, "xl/workbook.xml"); err != nil {
		return nil, index, errors.New("this is not an Excel workbook; save the table as .xlsx or CSV")
	}
	if index, err = indexWorkbook(archive); err != nil {
		return nil, index, err
	}
	// With equal limits excelize never spills to temporary files, so no upload reaches the disk.
	book, err = excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUncompressedBytes, UnzipXMLSizeLimit: maxUncompressedBytes})
	if err == nil {
		preserveScripts(book)
		err = normalizeDateFormats(book)
	}
	if err != nil {
		return nil, index, newCorruptFileError(err)
	}
	return book, index, nil
}

// normalizeDateFormats gives every date and time style one layout, since a date displayed as "1/2" would be read as a
// fraction.
func normalizeDateFormats(book *excelize.File) error {
	if book.Styles == nil || book.Styles.CellXfs == nil {
		return nil
	}
	layout := "yyyy-mm-dd hh:mm:ss"
	isoStyleID, err := book.NewStyle(&excelize.Style{CustomNumFmt: &layout})
	if err != nil {
		return err
	}
	literals := regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].|(?i:general)`)
	isCustomDate := map[int]bool{}
	for _, format := range book.Styles.NumFmts.NumFmt {
		isCustomDate[format.NumFmtID] = bytes.ContainsAny(literals.ReplaceAll([]byte(format.FormatCode), nil), "ymdhsYMDHS")
	}
	styles := book.Styles.CellXfs.Xf
	for i, style := range styles {
		if id := style.NumFmtID; id != nil && (isCustomDate[*id] || isBuiltInDateFormat(*id)) {
			styles[i].NumFmtID = styles[isoStyleID].NumFmtID
		}
	}
	return nil
}

// isBuiltInDateFormat reports whether id is a date or time format of ECMA-376 part 1, 18.8.30.
func isBuiltInDateFormat(id int) bool {
	return id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 45 && id <= 47 || id >= 50 && id <= 58
}
