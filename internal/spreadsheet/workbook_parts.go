package spreadsheet

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
)

const (
	// maxPartTokens allows for 400,000 different texts.
	maxPartTokens = 2_000_000

	relationshipsPart = "xl/_rels/workbook.xml.rels"
)

// workbookIndex holds the merged ranges of a workbook. excelize's GetMergeCells would build every
// cell of a sheet in memory.
type workbookIndex struct {
	// Parts are keyed by base name, because relationship targets may be relative or absolute.
	partByRelationship map[string]string
	relationshipByName map[string]string
	mergesByPart       map[string][]mergedRange
}

func indexWorkbook(archive *zip.Reader) (workbookIndex, error) {
	index := workbookIndex{map[string]string{}, map[string]string{}, map[string][]mergedRange{}}
	for _, part := range archive.File {
		if path.Ext(part.Name) == ".xml" || part.Name == relationshipsPart {
			if err := index.scanPart(part); err != nil {
				return index, err
			}
		}
	}
	return index, nil
}

// listMerges returns a sheet's merged ranges, sorted by top row.
func (w workbookIndex) listMerges(sheetName string) []mergedRange {
	merges := w.mergesByPart[w.partByRelationship[w.relationshipByName[sheetName]]]
	slices.SortFunc(merges, func(a, b mergedRange) int { return cmp.Compare(a.top, b.top) })
	return merges
}

// scanPart also validates the part, because excelize takes malformed XML for the end of a sheet,
// and builds every style and shared string in memory.
func (w workbookIndex) scanPart(part *zip.File) error {
	src, err := part.Open()
	if err != nil {
		return newCorruptFileError(err)
	}
	defer src.Close()
	isStreamed := strings.HasPrefix(part.Name, "xl/worksheets/")
	decoder := xml.NewDecoder(src)
	decoder.CharsetReader = charset.NewReaderLabel
	for tokenCount := 0; isStreamed || tokenCount < maxPartTokens; tokenCount++ {
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return newCorruptFileError(err)
		}
		if element, isStart := token.(xml.StartElement); isStart {
			w.recordElement(part.Name, element)
		}
	}
	return fmt.Errorf("%w: it has too many styles or different texts; save it as CSV", ErrTooLarge)
}

func (w workbookIndex) recordElement(partName string, element xml.StartElement) {
	getAttribute := func(name string) string {
		if index := slices.IndexFunc(element.Attr, func(attr xml.Attr) bool { return attr.Name.Local == name }); index >= 0 {
			return element.Attr[index].Value
		}
		return ""
	}
	switch name := element.Name.Local; {
	case name == "Relationship" && partName == relationshipsPart:
		w.partByRelationship[getAttribute("Id")] = path.Base(getAttribute("Target"))
	case name == "sheet" && partName == "xl/workbook.xml":
		w.relationshipByName[getAttribute("name")] = getAttribute("id")
	case name == "mergeCell":
		first, last, _ := strings.Cut(getAttribute("ref"), ":")
		left, top, firstErr := excelize.CellNameToCoordinates(first)
		right, bottom, lastErr := excelize.CellNameToCoordinates(last)
		if right = min(right, maxColumns); firstErr == nil && lastErr == nil && left <= right {
			key := path.Base(partName)
			w.mergesByPart[key] = append(w.mergesByPart[key], mergedRange{top: top, bottom: bottom, left: left - 1, right: right - 1})
		}
	}
}
