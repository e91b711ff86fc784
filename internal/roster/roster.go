// Package roster manages classes and their membership: teachers, pupils, groups and guardian invites. It imports and
// exports class lists, and rolls classes over to a new year. Call a function that changes rows inside a Store.Write.
package roster

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"foothold/internal/spreadsheet"
)

// MaxBytes bounds a roster file, and the uncompressed size of a zip or xlsx.
const MaxBytes = 32 << 20

const maxPupils = 20_000

// A OneRoster export has a row for each enrolment, so it has many more rows than pupils.
var fileLimits = spreadsheet.Limits{MaxBytes: MaxBytes, MaxRows: 500_000}

// Pupil holds the fields that are read from one pupil's rows in a roster.
type Pupil struct {
	// Sheet is empty unless the roster has several sheets or files.
	Sheet      string `json:",omitzero"`
	Row        int
	GivenName  string `json:"Given"`
	FamilyName string `json:"Family"`
	// LegalGivenName is the given name that a preferred name replaced. It is used for matching, and is not stored.
	LegalGivenName string `json:"LegalGiven,omitzero"`
	ClassName      string `json:"Class"`
	// Year is the year level, or 0 when the file gives none from 1 to 12.
	Year     int
	SchoolID string
	// SchoolEmail, the pupil's own address, and GuardianEmails are in lower case.
	SchoolEmail    string   `json:",omitzero"`
	GuardianEmails []string `json:"Guardians,omitzero"`
}

// Name is the pupil's full name.
func (p Pupil) Name() string { return strings.TrimSpace(p.GivenName + " " + p.FamilyName) }

// Location identifies the pupil's first row.
func (p Pupil) Location() spreadsheet.Location {
	return spreadsheet.Location{Sheet: p.Sheet, Row: p.Row}
}

// Roster is a class list as read.
type Roster struct {
	Pupils []Pupil
	// Notes name everything that was not read, and any suspect values.
	Notes []string
	// Preview is set when the roster came from one table, whose columns could be mapped another way. It is also
	// returned with an error in a row.
	Preview *spreadsheet.Preview `json:"-"`
}

// Read reads a class list in any known layout. If the columns are missing or ambiguous the error is a
// *spreadsheet.HeaderError, which mapping, indexed by the column constants, resolves.
func Read(src io.Reader, mapping *spreadsheet.Mapping) (Roster, error) {
	data, err := fileLimits.ReadAll(src)
	if err != nil {
		return Roster{}, err
	}
	reader := newRosterReader()
	if err := reader.readFile(data, mapping); err != nil {
		return Roster{Preview: reader.preview}, err
	}
	if len(reader.entries) == 0 {
		return Roster{}, errors.New(strings.Join(slices.Concat([]string{"the file has no pupils in it"}, reader.rowNotes.List()), ". "))
	}
	if err := reader.assignClasses(); err != nil {
		return Roster{Preview: reader.preview}, err
	}
	reader.removeSharedSchoolEmails()
	reader.noteMissingClasses()
	reader.noteDuplicateNames()
	reader.noteSuspectNames()
	return Roster{Pupils: reader.listPupils(), Notes: slices.Concat(reader.fileNotes, reader.rowNotes.List()), Preview: reader.preview}, nil
}

// rosterEntry is a pupil with all of their classes, before one is chosen.
type rosterEntry struct {
	Pupil
	classes []rosterClass
	// heading is the nearest class heading above the row, or "".
	heading string
}

type rosterReader struct {
	entries     []*rosterEntry
	entriesByID map[string]*rosterEntry
	preview     *spreadsheet.Preview
	fileNotes   []string
	rowNotes    spreadsheet.RowNotes
	// headingBySheet holds the latest class heading of each sheet.
	headingBySheet map[string]string
	// hasFamilyNames is set once a pupil with a family name has been read.
	hasFamilyNames bool
	// now decides which enrolments have ended.
	now time.Time
}

func newRosterReader() *rosterReader {
	return &rosterReader{entriesByID: map[string]*rosterEntry{}, headingBySheet: map[string]string{}, now: time.Now()}
}

func (r *rosterReader) listPupils() (pupils []Pupil) {
	for _, entry := range r.entries {
		pupils = append(pupils, entry.Pupil)
	}
	return pupils
}

func (r *rosterReader) readFile(data []byte, mapping *spreadsheet.Mapping) error {
	if spreadsheet.IsZip(data) {
		archive, err := spreadsheet.OpenZip(data, fileLimits)
		if err != nil {
			return err
		}
		if files := indexArchiveFiles(archive); !files.hasFile("workbook.xml") {
			return r.readArchive(files, mapping)
		}
	}
	err := r.readTable(bytes.NewReader(data), buildLayout(mapping))
	if headerErr, ok := errors.AsType[*spreadsheet.HeaderError](err); ok && mapping == nil && headerErr.Preview.DetectedMapping.HeaderRow == 0 {
		return r.readList(data, headerErr)
	}
	return err
}

// addEntry appends entry, or merges it with an earlier one that has its SchoolID, as in a file with a row per contact.
func (r *rosterReader) addEntry(entry *rosterEntry) error {
	if first := r.entriesByID[entry.SchoolID]; first != nil {
		if !strings.EqualFold(first.Name(), entry.Name()) {
			return entry.Location().Errorf("%s has the id %s, which %s gives to %s", entry.Name(), spreadsheet.Quote(entry.SchoolID), first.Location(), first.Name())
		}
		r.mergeEntries(first, entry)
		return nil
	}
	if len(r.entries) == maxPupils {
		return fmt.Errorf("%w: it has more than %d pupils", spreadsheet.ErrTooLarge, maxPupils)
	}
	if entry.SchoolID != "" {
		r.entriesByID[entry.SchoolID] = entry
	}
	r.entries = append(r.entries, entry)
	return nil
}

// mergeEntries adds later, another row of the same pupil, to first.
func (r *rosterReader) mergeEntries(first, later *rosterEntry) {
	first.classes = append(first.classes, later.classes...)
	first.Year = max(first.Year, later.Year)
	if first.SchoolID = cmp.Or(first.SchoolID, later.SchoolID); first.SchoolID != "" {
		r.entriesByID[first.SchoolID] = first
	}
	r.setSchoolEmail(&first.Pupil, later.SchoolEmail)
	for _, email := range later.GuardianEmails {
		r.addGuardians(&first.Pupil, email)
	}
}

func (r *rosterReader) noteDuplicateNames() {
	isSeen := map[[2]string]bool{}
	for _, entry := range r.entries {
		key := [2]string{strings.ToLower(entry.Name()), entry.ClassName}
		if isSeen[key] {
			r.rowNotes.Add(entry.Location(), "the same name as an earlier row, counted as another child", entry.Name())
		}
		isSeen[key] = true
	}
}

// normalize puts a pupil's text in its stored form. The error names the row and why it cannot be stored.
func (p *Pupil) normalize() error {
	const maxLength = 100
	location := p.Location()
	for _, field := range []*string{&p.GivenName, &p.FamilyName, &p.LegalGivenName, &p.ClassName, &p.SchoolID} {
		*field = strings.ReplaceAll(spreadsheet.CollapseWhitespace(*field), "’", "'")
		if len([]rune(*field)) > maxLength {
			return location.Errorf("%s is longer than %d letters", spreadsheet.Quote(*field), maxLength)
		}
	}
	switch {
	case p.GivenName == "" && p.FamilyName == "":
		return location.Errorf("the name is missing")
	case p.GivenName == "":
		return location.Errorf("%s has no given name", spreadsheet.Quote(p.FamilyName))
	case hasMojibake(p.Name()):
		return location.Errorf(`a letter in %s was lost when the file was saved; type it again and save as "CSV UTF-8" or .xlsx`, spreadsheet.Quote(p.Name()))
	case spreadsheet.NormalizeForMatch(p.GivenName) == "":
		return location.Errorf("the given name %s has no letters", spreadsheet.Quote(p.GivenName))
	case spreadsheet.IsSavedAsDate(p.ClassName):
		return location.Errorf("the class %s %s", spreadsheet.Quote(p.ClassName), spreadsheet.SavedAsDateAdvice)
	}
	return nil
}
