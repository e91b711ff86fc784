package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/spreadsheet"
	"foothold/models"
)

// rosterClass is one class that a roster puts a pupil in.
type rosterClass struct {
	title string
	// qualifiers distinguish classes that share a title, most readable first. With title they identify the class.
	qualifiers [3]string
	// subject is any text or code that describes what is taught.
	subject string
	year    int

	isHomeroom, isSheetName, isTermOver, isFuture bool
	// mayBeJoined means that title may be several classes, as in Canvas's "5A and 5B".
	mayBeJoined bool
}

var (
	mathsPattern = regexp.MustCompile(`(?i)(^|\PL)(math(\PL|$)|maths|math[eé]mat|matem|(pre)?algebra|alg(\PL|$)|geometry|numeracy|arithmetic|calculus|trigonometry)`)
	// scedMathsPattern matches the mathematics subject area of the SCED course codes.
	scedMathsPattern = regexp.MustCompile(`(^|[ ,])(02|52)(\d{3})?($|[ ,])`)
)

// computePriority ranks a pupil's classes. Each criterion outweighs all of those after it.
func (c rosterClass) computePriority() (priority int) {
	isMaths := mathsPattern.MatchString(c.title+" "+c.subject) || scedMathsPattern.MatchString(c.subject)
	hasMathsAbbreviation, isClassSheet := spreadsheet.HasWord(c.title, "ma", "mat", "mth"), c.isSheetName && classCodePattern.MatchString(c.title)
	for _, criterion := range []bool{!c.isTermOver, isMaths, !c.isFuture, hasMathsAbbreviation, c.isHomeroom, !c.isSheetName, isClassSheet} {
		if priority *= 2; criterion {
			priority++
		}
	}
	return priority
}

// readClasses lists the classes of the current row. In a workbook of several sheets with no class
// column, the sheet's name is the class.
func (r *rosterReader) readClasses(table *spreadsheet.Table) []rosterClass {
	class := rosterClass{qualifiers: [3]string{getValue(table, classCodeColumn), getValue(table, campusColumn)}}
	var titles []string
	switch location := table.Location(); {
	case table.HasColumn(ClassColumn):
		titles = []string{getValue(table, ClassColumn)}
		if spreadsheet.NormalizeForMatch(table.Heading(ClassListColumn)) == "section" {
			class.qualifiers[2] = getValue(table, ClassListColumn) // class 5, section A
		} else {
			table.IgnoreColumn(ClassListColumn)
		}
	case table.HasColumn(ClassListColumn):
		titles, class.mayBeJoined = spreadsheet.SplitCell(strings.Replace(getValue(table, ClassListColumn), ", and ", ",", 1), ",;\n"), true
	case table.HasColumn(classCodeColumn):
		titles = []string{getValue(table, classCodeColumn)}
	case location.Sheet != "" && table.SheetName() != "" && !isGenericSheetName(location.Sheet):
		titles, class.isSheetName = []string{location.Sheet}, true
		r.rowNotes.Add(location, "there is no class column, so the sheet's name is the class", "")
	default:
		table.IgnoreColumn(campusColumn)
	}
	var classes []rosterClass
	for _, class.title = range titles {
		if class.title != "" {
			classes = append(classes, class)
		}
	}
	return classes
}

// isGenericSheetName reports whether name is a spreadsheet's default or describes the content, and so is no class.
func isGenericSheetName(name string) bool {
	genericWords := strings.Fields("tabelle feuil feuille hoja foglio blad planilha class roll roster register master school names marks grades results data export notes medical attendance")
	return spreadsheet.HasWord(name, "sheet", "page", "table", "list", "all", "students", "pupils", "boys", "girls", "term") ||
		spreadsheet.HasOnlyWords(name, genericWords) && !isClassHeading(name) && spreadsheet.HasWord(name, genericWords...)
}

// splitJoinedClasses splits a title such as "5A and 5B" if the roster also has one of the two alone.
// "Maths and Science" otherwise stays one class.
func (r *rosterReader) splitJoinedClasses() {
	isTitle := map[string]bool{}
	for _, entry := range r.entries {
		for _, class := range entry.classes {
			isTitle[class.title] = true
		}
	}
	for _, entry := range r.entries {
		for index, class := range entry.classes {
			if first, second, isJoined := strings.Cut(class.title, " and "); isJoined && class.mayBeJoined && (isTitle[first] || isTitle[second]) {
				entry.classes[index].title, class.title = first, second
				entry.classes = append(entry.classes, class)
			}
		}
	}
}

// noteMissingClasses names the pupils with no class, if others have one. A merged class cell saved as CSV leaves such rows.
func (r *rosterReader) noteMissingClasses() {
	if !slices.ContainsFunc(r.entries, func(entry *rosterEntry) bool { return entry.ClassName != "" }) {
		return
	}
	for _, entry := range r.entries {
		if entry.ClassName == "" {
			r.rowNotes.Add(entry.Location(), "no class is given, although other rows have one", entry.Name())
		}
	}
}

func (c rosterClass) isSameAs(other rosterClass) bool {
	return models.NormalizeClassName(c.title) == models.NormalizeClassName(other.title) && c.qualifiers == other.qualifiers
}

// assignClasses gives each pupil one class, and gives different classes different names.
func (r *rosterReader) assignClasses() error {
	r.splitJoinedClasses()
	chosen := make([]rosterClass, len(r.entries))
	qualifiersByTitle := map[string]map[[3]string]bool{}
	for index, entry := range r.entries {
		if len(entry.classes) == 0 {
			continue
		}
		class := entry.classes[0]
		if slices.ContainsFunc(entry.classes, func(other rosterClass) bool { return !class.isSameAs(other) }) {
			class = slices.MaxFunc(entry.classes, func(a, b rosterClass) int { return cmp.Compare(a.computePriority(), b.computePriority()) })
			r.rowNotes.Add(entry.Location(), "in several classes, and put in the maths class, or else the homeroom or the first", class.title)
		}
		key := models.NormalizeClassName(class.title)
		if qualifiersByTitle[key] == nil {
			qualifiersByTitle[key] = map[[3]string]bool{}
		}
		chosen[index], qualifiersByTitle[key][class.qualifiers] = class, true
	}
	suffixesByTitle := map[string]map[[3]string]string{}
	for key, qualifiers := range qualifiersByTitle {
		suffixesByTitle[key] = buildClassSuffixes(qualifiers)
	}
	for index, entry := range r.entries {
		class := chosen[index]
		entry.ClassName, entry.Year = class.title, cmp.Or(entry.Year, class.year)
		if suffix := suffixesByTitle[models.NormalizeClassName(class.title)][class.qualifiers]; suffix != "" {
			entry.ClassName += " (" + suffix + ")"
			r.rowNotes.Add(entry.Location(), "different classes share a title, so each has its code, school or id added", entry.ClassName)
		}
		if err := entry.normalize(); err != nil {
			return err
		}
	}
	return nil
}

// buildClassSuffixes returns a distinct suffix for each of the classes that share a title: the
// first qualifier that differs for all of them, or else every qualifier. One class gets none.
func buildClassSuffixes(classes map[[3]string]bool) map[[3]string]string {
	if len(classes) < 2 {
		return nil
	}
	suffixes := map[[3]string]string{}
	for _, bounds := range [][2]int{{0, 1}, {1, 2}, {2, 3}, {0, 3}} {
		distinct := map[string]bool{}
		for qualifiers := range classes {
			suffixes[qualifiers] = spreadsheet.CollapseWhitespace(strings.Join(qualifiers[bounds[0]:bounds[1]], " "))
			distinct[models.NormalizeClassName(suffixes[qualifiers])] = true
		}
		if len(distinct) == len(classes) {
			break
		}
	}
	return suffixes
}
