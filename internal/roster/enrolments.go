package roster

import (
	"cmp"
	"slices"

	"foothold/internal/spreadsheet"
)

const unknownPupilReason = "not about a current pupil"

// readEnrolments adds classes to the pupils already read. It serves OneRoster, Clever and School
// Data Sync, whose files differ only in their names and headings.
func (r *rosterReader) readEnrolments(files *archiveFiles, classesFile, enrolmentsFile string) error {
	classes, err := r.readClassFile(files, classesFile)
	if err != nil {
		return err
	}
	const classID, pupilID, status, role, beginDate, endDate = 0, 1, 2, 3, 4, 5
	headings := []string{"classSourcedId|section id|section SIS id", "userSourcedId|student id|SIS id", "status", "role", "beginDate|start date", "endDate"}
	return r.forEachRow(files, archiveTable{enrolmentsFile, headings, 2}, func(row *spreadsheet.Table) error {
		entry := r.entriesByID[row.Text(pupilID)]
		if entry == nil || isAdultRole(row.Text(role)) {
			row.SkipRow(unknownPupilReason, "")
			return nil
		}
		hasEnded, err := r.isPastDate(row, endDate)
		// An ambiguous begin date only lowers the class's priority.
		hasBegun, _ := r.isPastDate(row, beginDate)
		switch class, isKnown := classes[row.Text(classID)]; {
		case hasEnded || hasLeft(row.Text(status)):
			row.SkipRow("the enrolment has ended", entry.Name())
		case !isKnown:
			row.SkipRow("the class is deleted, or not in "+classesFile, row.Text(classID))
		default:
			class.isFuture = row.Text(beginDate) != "" && !hasBegun
			entry.classes = append(entry.classes, class)
		}
		return err
	})
}

// readClassFile returns the classes that are not deleted, by id.
func (r *rosterReader) readClassFile(files *archiveFiles, fileName string) (map[string]rosterClass, error) {
	subjectByCourse, isTermOver := map[string]string{}, map[string]bool{}
	coursesErr := r.forEachRow(files, archiveTable{"courses.csv", []string{"sourcedId", "title", "subjects|subject", "subjectCodes"}, 1}, func(row *spreadsheet.Table) error {
		subjectByCourse[row.Text(0)] = row.Text(1) + " " + row.Text(2) + " " + row.Text(3)
		return nil
	})
	termsErr := r.forEachRow(files, archiveTable{"academicsessions.csv", []string{"sourcedId", "endDate"}, 1}, func(row *spreadsheet.Table) error {
		isTermOver[row.Text(0)], _ = r.isPastDate(row, 1) // an ambiguous date leaves the term current
		return nil
	})
	const id, title, status, classType, code, period, subject, subjectCodes, courseID, courseName, grades, termIDs = 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
	headings := []string{"sourcedId|section id|SIS id", "title|section name|name", "status", "classType", "classCode|section number", "periods|period",
		"subjects|subject|course subject", "subjectCodes", "courseSourcedId", "course name", "grades|grade", "termSourcedIds|sessionSourcedIds"}
	classes := map[string]rosterClass{}
	classesErr := r.forEachRow(files, archiveTable{fileName, headings, 1}, func(row *spreadsheet.Table) error {
		if hasLeft(row.Text(status)) {
			row.SkipRow("the class is deleted", row.Text(title))
			return nil
		}
		terms := spreadsheet.SplitCell(row.Text(termIDs), ",")
		year, _ := spreadsheet.ParseYearLevel(row.Text(grades))
		classes[row.Text(id)] = rosterClass{
			title:      cmp.Or(row.Text(title), row.Text(courseName), row.Text(id)),
			qualifiers: [3]string{row.Text(code), row.Text(period), row.Text(id)},
			subject:    row.Text(subject) + " " + row.Text(subjectCodes) + " " + row.Text(courseName) + " " + subjectByCourse[row.Text(courseID)],
			year:       year,
			isHomeroom: spreadsheet.HasWord(row.Text(classType)+" "+row.Text(subject), "homeroom"),
			isTermOver: len(terms) > 0 && !slices.ContainsFunc(terms, func(term string) bool { return !isTermOver[term] }),
		}
		return nil
	})
	return classes, cmp.Or(classesErr, coursesErr, termsErr)
}
