package roster

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"foothold/internal/spreadsheet"
)

// archiveFiles indexes a zip's files by lower-case base name, and tracks which have been read.
type archiveFiles struct {
	byName map[string]*zip.File
	unread []*zip.File
}

func indexArchiveFiles(archive *zip.Reader) *archiveFiles {
	files := &archiveFiles{byName: map[string]*zip.File{}}
	for _, file := range archive.File {
		name := strings.ToLower(path.Base(strings.ReplaceAll(file.Name, `\`, "/")))
		if file.UncompressedSize64 > 0 && !strings.HasPrefix(name, ".") {
			files.byName[name], files.unread = file, append(files.unread, file)
		}
	}
	return files
}

func (f *archiveFiles) hasFile(name string) bool { return f.byName[name] != nil }

// withFile calls read with the content of the named file, if the zip has it.
func (f *archiveFiles) withFile(name string, read func(io.Reader) error) error {
	file := f.byName[name]
	if file == nil {
		return nil
	}
	f.unread = slices.DeleteFunc(f.unread, func(other *zip.File) bool { return other == file })
	src, err := file.Open()
	if err != nil {
		return errors.New(name + ": " + err.Error())
	}
	defer src.Close()
	return read(src)
}

// archiveTable describes one CSV file of an export.
type archiveTable struct {
	fileName string
	// headings has the |-separated names of each column; the first requiredCount must be present.
	headings      []string
	requiredCount int
}

// forEachRow calls yield for each row of a file, if the zip has it.
func (r *rosterReader) forEachRow(files *archiveFiles, spec archiveTable, yield func(row *spreadsheet.Table) error) error {
	layout := spreadsheet.Layout{Limits: fileLimits, FileName: spec.fileName}
	for index, names := range spec.headings {
		layout.Columns = append(layout.Columns, spreadsheet.Column{Headings: strings.Split(names, "|"), IsRequired: index < spec.requiredCount})
	}
	return files.withFile(spec.fileName, func(src io.Reader) error {
		table, err := spreadsheet.Read(src, layout)
		if err != nil {
			// Not wrapped as a HeaderError: one Mapping cannot apply to several files.
			return errors.New(spec.fileName + ": " + err.Error())
		}
		for err == nil && table.Next() {
			err = yield(table)
		}
		r.fileNotes = append(r.fileNotes, table.ListNotes()...)
		return cmp.Or(err, table.Err())
	})
}

func (r *rosterReader) readArchive(files *archiveFiles, mapping *spreadsheet.Mapping) (err error) {
	switch {
	case files.hasFile("users.csv"):
		err = r.readOneRoster(files)
	case files.hasFile("students.csv"):
		err = r.readSectionExport(files, mapping, sectionExport{"students.csv", "student id", "student email", "sections.csv", "enrollments.csv"})
	case files.hasFile("student.csv"):
		err = cmp.Or(r.readSectionExport(files, mapping, sectionExport{"student.csv", "SIS id", "username", "section.csv", "studentenrollment.csv"}), r.readGuardianRelationships(files))
	default:
		return errors.New("the zip has neither OneRoster's users.csv, Clever's students.csv nor School Data Sync's Student.csv; save a spreadsheet as .xlsx or CSV")
	}
	if len(files.unread) > 0 {
		var names []string
		for _, file := range files.unread {
			names = append(names, spreadsheet.Quote(file.Name))
		}
		r.fileNotes = append(r.fileNotes, "Files not read: "+strings.Join(names, ", ")+".")
	}
	return err
}

// sectionExport names the files of a Clever or School Data Sync V1 export, whose pupils are a plain table.
type sectionExport struct {
	pupilsFile, idHeading, emailHeading, classesFile, enrolmentsFile string
}

func (r *rosterReader) readSectionExport(files *archiveFiles, mapping *spreadsheet.Mapping, export sectionExport) error {
	layout := buildLayout(mapping)
	layout.FileName = export.pupilsFile
	layout.Columns[SchoolIDColumn].Headings = slices.Insert(layout.Columns[SchoolIDColumn].Headings, 0, export.idHeading)
	layout.Columns[SchoolEmailColumn].Headings = append(layout.Columns[SchoolEmailColumn].Headings, export.emailHeading)
	if err := files.withFile(export.pupilsFile, func(src io.Reader) error { return r.readTable(src, layout) }); err != nil {
		return err
	}
	return r.readEnrolments(files, export.classesFile, export.enrolmentsFile)
}

// readGuardianRelationships reads the contacts of School Data Sync V1, where an empty role means "Other".
func (r *rosterReader) readGuardianRelationships(files *archiveFiles) error {
	const pupilID, email, role = 0, 1, 2
	return r.forEachRow(files, archiveTable{"guardianrelationship.csv", []string{"SIS id", "email", "role"}, 2}, func(row *spreadsheet.Table) error {
		switch entry := r.entriesByID[row.Text(pupilID)]; {
		case entry == nil:
			row.SkipRow(unknownPupilReason, "")
		case !isGuardianRelationship(row.Text(role)):
			r.rowNotes.Add(row.Location(), notGuardianMessage, row.Text(role))
		default:
			r.addGuardians(&entry.Pupil, row.Text(email))
		}
		return nil
	})
}
