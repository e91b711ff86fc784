package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/internal/spreadsheet"
	"foothold/internal/testfixture"
)

func buildZip(t *testing.T, files map[string]string) string {
	t.Helper()
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for name, text := range files {
		file, err := archive.Create(name)
		testfixture.Must(t, err)
		_, err = io.WriteString(file, text)
		testfixture.Must(t, err)
	}
	testfixture.Must(t, archive.Close())
	return buffer.String()
}

var ignoreSourceFields = cmpopts.IgnoreFields(Pupil{}, "Sheet", "Row", "LegalGivenName")

func TestRosterLayouts(t *testing.T) {
	namesOnly := []Pupil{{GivenName: "Renée", FamilyName: "D'Arcy"}, {GivenName: "Luca", FamilyName: "de la Cruz"}}
	withClass := []Pupil{{GivenName: "Renée", FamilyName: "D'Arcy", ClassName: "4A"}, {GivenName: "Luca", FamilyName: "de la Cruz", ClassName: "4A"}}
	withAllFields := []Pupil{
		{GivenName: "Renée", FamilyName: "D'Arcy", ClassName: "4A", Year: 4, SchoolID: "s1", GuardianEmails: []string{"mum@example.org", "dad@example.org"}},
		{GivenName: "Luca", FamilyName: "de la Cruz", ClassName: "4A", Year: 4, SchoolID: "s2"},
	}
	const classes = "sourcedId,title,classType\nc0,Art,scheduled\nc1,4A,homeroom\n"
	const enrolments = "classSourcedId,userSourcedId,role\nc0,s1,student\nc1,s1,student\nc1,s2,student\nc1,t1,teacher\n"
	for name, test := range map[string]struct {
		file     string
		expected []Pupil
	}{
		"typed":         {"Class 4A\n1. Renée D’Arcy\n\n2. Luca de la Cruz\n", namesOnly},
		"family first":  {"D'Arcy, Renée\nde la Cruz, Luca", namesOnly},
		"one column":    {"Name\nD'Arcy, Renée\nLuca de la Cruz\n", namesOnly},
		"preferred":     {"Surname,First name,Preferred name,Form\nD'Arcy,Renée,,4A\nde la Cruz,Gianluca,Luca,4A\nTotal,,,2\n", withClass},
		"name, surname": {"Name\tSurname\tClass\nRenée\tD'Arcy\t4A\nLuca\tde la Cruz\t4A\n", withClass},
		"Kolibri":       {"Full name (FULL_NAME),User type (USER_TYPE),Learner enrollment (ENROLLED_IN)\nRenée D'Arcy,LEARNER,4A\nPat Ng,FACILITY_COACH,\nLuca de la Cruz,LEARNER,\"4A,Choir\"\n", withClass},
		"Clever": {"School_id,Student_id,First_name,Last_name,Grade,Class,Race,Contact_type,Contact_email\n" +
			"9,s1,Renée,D'Arcy,Year 4,4A,x,Parent/Guardian,Mum@example.org\n9,s2,Luca,de la Cruz,04,4A,x,Emergency,next.door@example.org\n9,s1,Renée,D'Arcy,4,4A,x,Primary,dad@example.org\n", withAllFields},
		"OneRoster 1.1": {buildZip(t, map[string]string{"export/classes.csv": classes, "export/enrollments.csv": enrolments,
			"export/users.csv": "sourcedId,status,role,givenName,familyName,email,agentSourcedIds,grades\ns1,,student,Renée,D'Arcy,,\"p1,t1\",04\ns2,active,student,Luca,de la Cruz,,,04\n" +
				"s3,tobedeleted,student,Gone,Away,,,04\nt1,,teacher,Pat,Ng,pat@example.org,,\np1,,parent,A,B,mum@example.org,s1,\np2,,guardian,C,D,dad@example.org,s1,\n"}), withAllFields},
		"OneRoster 1.2": {buildZip(t, map[string]string{"classes.csv": classes, "enrollments.csv": enrolments,
			"roles.csv": "userSourcedId,role\ns1,student\ns2,student\np1,parent\np1,teacher\np2,guardian\n",
			"users.csv": "sourcedId,givenName,familyName,email,agentSourcedIds,grades\ns1,Renée,D'Arcy,,\"p1,p2\",04\ns2,Luca,de la Cruz,,,04\np1,A,B,mum@example.org,,\np2,C,D,dad@example.org,,\n"}), withAllFields},
	} {
		actual, err := Read(strings.NewReader(test.file), nil)
		if diff := cmp.Diff(test.expected, actual.Pupils, ignoreSourceFields); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestReadErrorsNameTheCause(t *testing.T) {
	for expected, file := range map[string]string{
		"no pupils":                    "First name,Last name\n",
		`row 3: "Ng" has no given`:     "First name,Last name\nJo,Li\n,Ng\n",
		"which row 2 gives to Jo Li":   "Student ID,Name\n1,Jo Li\n1,Al Ng\n",
		`a letter in "Jo Nguy?n"`:      "Jo Nguy?n\n",
		`a letter in "RenÃ©e Li"`:      "RenÃ©e Li\n",
		"row 2: \"Ren\ufffde Li\" has": "Jo Ng\nRen\ufffde Li\n",
		"turned into a date":           "Name,Class\nJo Li,5-Jun\n",
		"more than 20000 pupils":       strings.Repeat("Jo Li\n", 20_001),
		"neither OneRoster":            buildZip(t, map[string]string{"notes.txt": "x"}),
		"cannot be told from staff":    buildZip(t, map[string]string{"users.csv": "sourcedId,givenName,familyName\n1,Jo,Li\n"}),
	} {
		if _, err := Read(strings.NewReader(file), nil); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("error = %v, expected it to contain %q", err, expected)
		}
	}
}

func TestMappingResolvesAmbiguousColumns(t *testing.T) {
	for file, headerRow := range map[string]int{"Li\tJo\n": 0, "Li,Jo\n": 0, "Sukunimi;Etunimi\nLi;Jo\n": 1, "Surname,Called\nLi,Jo\n": 1} {
		_, err := Read(strings.NewReader(file), nil)
		if headerErr, ok := errors.AsType[*spreadsheet.HeaderError](err); !ok || len(headerErr.Preview.Rows[0].Cells) != 2 {
			t.Fatalf("%q: error = %v, expected a HeaderError with two preview columns", file, err)
		}
		actual, err := Read(strings.NewReader(file), &spreadsheet.Mapping{HeaderRow: headerRow, ColumnIndexes: []int{GivenNameColumn: 1, FamilyNameColumn: 0}})
		if diff := cmp.Diff([]Pupil{{GivenName: "Jo", FamilyName: "Li"}}, actual.Pupils, ignoreSourceFields); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", file, err, diff)
		}
	}
}

func TestWriteReadRoundTrip(t *testing.T) {
	pupils := []Pupil{
		{GivenName: "Jo", FamilyName: "Li", ClassName: "5/6", Year: 5, SchoolID: "007", GuardianEmails: []string{"a@example.org", "b@example.org"}},
		{GivenName: "Jo", FamilyName: "Li", ClassName: "5/6"},
		{GivenName: "=Mary Jane", ClassName: "5/6"},
	}
	for _, format := range []spreadsheet.Format{spreadsheet.CSV, spreadsheet.XLSX} {
		var file bytes.Buffer
		testfixture.Must(t, Write(&file, format, pupils))
		actual, err := Read(&file, nil)
		if diff := cmp.Diff(pupils, actual.Pupils, ignoreSourceFields); err != nil || diff != "" || len(actual.Notes) != 1 {
			t.Errorf("%s: %v, %q\n%s", format, err, actual.Notes, diff)
		}
	}
}
