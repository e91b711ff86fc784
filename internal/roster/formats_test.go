package roster

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"foothold/internal/spreadsheet"
	"foothold/internal/testfixture"
)

// rosterCase gives the expected pupils as "given|family|class|year|emails" without trailing empty
// fields, and text that the notes must contain.
type rosterCase struct {
	file          string
	pupils, notes []string
}

func assertRosters(t *testing.T, cases map[string]rosterCase) {
	t.Helper()
	for name, test := range cases {
		roster, err := Read(strings.NewReader(test.file), nil)
		var actual []string
		for _, pupil := range roster.Pupils {
			year := strings.TrimPrefix(fmt.Sprint(pupil.Year), "0")
			actual = append(actual, strings.TrimRight(strings.Join([]string{pupil.GivenName, pupil.FamilyName, pupil.ClassName, year, strings.Join(pupil.GuardianEmails, ";")}, "|"), "|"))
		}
		if diff := cmp.Diff(test.pupils, actual); err != nil || diff != "" {
			t.Errorf("%s: error %v (-expected +actual):\n%s", name, err, diff)
		}
		for _, expected := range test.notes {
			if notes := strings.Join(roster.Notes, "\n"); !strings.Contains(notes, expected) {
				t.Errorf("%s: expected a note with %s, actual:\n%s", name, expected, notes)
			}
		}
	}
}

// buildWorkbook takes pairs of a sheet name and its comma-separated rows.
func buildWorkbook(t *testing.T, mergedRanges []string, namesAndRows ...string) string {
	t.Helper()
	book := excelize.NewFile()
	for index := 0; index < len(namesAndRows); index += 2 {
		name := namesAndRows[index]
		_, err := book.NewSheet(name)
		for row, line := range strings.Split(namesAndRows[index+1], "\n") {
			err = errors.Join(err, book.SetSheetRow(name, fmt.Sprint("A", row+1), new(strings.Split(line, ","))))
		}
		for _, bounds := range mergedRanges {
			first, last, _ := strings.Cut(bounds, ":")
			err = errors.Join(err, book.MergeCell(name, first, last))
		}
		testfixture.Must(t, err)
	}
	var file bytes.Buffer
	testfixture.Must(t, book.Write(&file))
	return file.String()
}

func TestRosterHeadings(t *testing.T) {
	expected := []string{"Jo|Li|4A"}
	assertRosters(t, map[string]rosterCase{
		"qualified":            {file: "Legal Surname,Pupil's Forename,Reg Group\nLi,Jo,4A\n", pupils: expected},
		"groups":               {"First name,Last name,Email address,Groups\nJo,Li,own@example.org,\"4A, Choir\"\n", expected, []string{`not read: "Email address"`}},
		"class before groups":  {"Name,Group,Class\nJo Li,Red,4A\n", expected, []string{`Columns not read: "Group"`}},
		"name is the surname":  {file: "Name,First name,Class\nLi,Jo,4A\nGarcia Lopez,Ana,4A\n", pupils: []string{"Jo|Li|4A", "Ana|Garcia Lopez|4A"}},
		"name is whole":        {file: "Name,First name,Class\nJo Li,Jo,4A\n\"Ng, Al\",Al,4A\nWu Bo,Bo,4A\n", pupils: []string{"Jo|Li|4A", "Al|Ng|4A", "Bo|Wu|4A"}},
		"bare Kolibri":         {file: "FULL_NAME,USER_TYPE,ENROLLED_IN\nJo Li,LEARNER,4A\nPat Ng,ADMIN,\n", pupils: expected},
		"translated Kolibri":   {file: "Nombre completo (FULL_NAME),Tipo (User Type),注册（ENROLLED_IN）\nJo Li,LEARNER,4A\nPat Ng,CLASS_COACH,\n", pupils: expected},
		"headings in a title":  {"Class:,4A,Year:,4\nName,Class\nJo Li,4A\n", expected, []string{"Row 1: not read (above the header)"}},
		"headings as values":   {file: "Name,Category,State\nJo Li,Student,Active\n", pupils: []string{"Jo|Li"}},
		"Windows-1252":         {"Name\nZo\xeb \x8aimic\n", []string{"Zoë|Šimic"}, []string{"Windows-1252"}},
		"Windows-1252 list":    {"Jo Li\nAl Andr\xe9", []string{"Jo|Li", "Al|André"}, []string{"Windows-1252"}},
		"one title, two sites": {file: "Name,School,Class\nJo Li,East,4A\nAl Ng,West,4A\nBo Wu,West,4B\n", pupils: []string{"Jo|Li|4A (East)", "Al|Ng|4A (West)", "Bo|Wu|4B"}},
		"class and section":    {file: "Name,Class,Section\nJo Li,4,A\nAl Ng,4,B\n", pupils: []string{"Jo|Li|4 (A)", "Al|Ng|4 (B)"}},
	})
}

func TestRoleValueIsNotReadAsHeading(t *testing.T) {
	for _, file := range []string{"Login,Called,Role\njli,Jo Li,Learner\n", "Called,Kind\nJo Li,Student\nPat Ng,Teacher\nAl Wu,Student\nBo Yu,Student\n"} {
		if roster, err := Read(strings.NewReader(file), nil); !errors.As(err, new(*spreadsheet.HeaderError)) {
			t.Errorf("%q: expected a HeaderError, actual %v, %v", file, roster.Pupils, err)
		}
	}
}

func TestReadSkipsRowsThatAreNotPupils(t *testing.T) {
	expected := []string{"Jo|Li"}
	assertRosters(t, map[string]rosterCase{
		"Canvas": {"Student,SIS User ID,Section,Quiz\n,,,Manual Posting\n  Points Possible,,,5\n\"Li, Jo\",s1,4A,3\n\"Student, Test\",,4A,\n",
			[]string{"Jo|Li|4A"}, []string{"Row 2: not read", "Rows 3, 5: not read", `"Points Possible", "Test Student"`}},
		"gradebook": {file: "Last Name,First Name,Quiz\nDate,,1 May\nPoints,,10\nClass average,,7\nLi,Jo,8\n", pupils: expected},
		"report":    {file: "Name,Year\n4 Gum,\nBoys,\nJo Li,\nTeacher: Pat Ng,\nMrs Ng,\n1 students,\n,1\nPage 1 of 2,\n", pupils: expected},
		"list":      {file: "Year 4\n4 Gum\nJo Li\nPat Ng (teacher)\nAl Wu (left)\nTotal 1\n", pupils: expected},
		"real names": {file: "Max\nMark Page\nStudent 1\nJunior Key\nGrant Mean\n",
			pupils: []string{"Max", "Mark|Page", "Student|1", "Junior|Key", "Grant|Mean"}},
		"Moodle":          {"firstname,lastname,role1,suspended\nJo,Li,student,0\nPat,Ng,editingteacher,0\nAl,Wu,student,1\nBo,Yu,librarian,0\n", expected, []string{"Pat Ng", "Al Wu", "Bo Yu"}},
		"type of user":    {file: "Name,Type\nJo Li,Student\nPat Ng,Staff\n", pupils: expected},
		"type of contact": {file: "Name,Type\nJo Li,Parent\n", pupils: expected},
		"status":          {file: "Name,Enrolment Status\nJo Li,Transferred in\nAl Wu,Off roll\nBo Yu,Graduated\n", pupils: expected},
		"leaving date":    {file: "Name,Date left,Active\nJo Li,1/2/2999,Y\nAl Wu,3/4/2020,Y\nBo Yu,,N\nCy Oh,5 March 2020,\n", pupils: expected},
	})
}

func TestRosterNames(t *testing.T) {
	assertRosters(t, map[string]rosterCase{
		"suffixes": {"Name\n\"Al Ng, Jr.\"\nAl Wu III\n\"Li, Jr., Bo\"\n\"Oh Snr, Cy\"\nJo Li (she/her)\nMo Yu he/him\n\"Day, JR\"\n",
			[]string{"Al|Ng", "Al|Wu", "Bo|Li", "Cy|Oh", "Jo|Li", "Mo|Yu", "JR|Day"}, []string{`"she/her"`}},
		"classes": {file: "Jo Li 4A\nNg, Al (4B)\nBo Wu - 4 Gum\nCy Oh, 4A\n", pupils: []string{"Jo|Li|4A", "Al|Ng|4B", "Bo|Wu|4 Gum", "Cy|Oh|4A"}},
		"placeholders": {file: "First name,Surname,Preferred name,Student ID,Class\nJo,Li,N/A,N/A,-\nAl,Ng,-,N/A,4A\nBo,-,none,-,4A\nNana,Na,Na,-,4A\n",
			pupils: []string{"Jo|Li", "Al|Ng|4A", "Bo||4A", "Na|Na|4A"}},
	})
	for _, name := range []string{"Ren\x8ee Li", "Zo\x91 Li", "\xc8\xe2\xe0\xed Li", "Micha\xb3 Li"} {
		if _, err := Read(strings.NewReader(name), nil); err == nil || !strings.Contains(err.Error(), "CSV UTF-8") {
			t.Errorf("%q in another code page: expected an encoding error, actual %v", name, err)
		}
	}
}

func TestRosterWorkbooks(t *testing.T) {
	assertRosters(t, map[string]rosterCase{
		"a sheet for each class": {buildWorkbook(t, nil, "Help", "Read me", "4 Gum", "Name\nJo Li\nAl Ng", "4 Ash", "Surname,First name\nLi,Jo\nWu,Bo", "Staff", "Name\nPat Ng"),
			[]string{"Jo|Li|4 Gum", "Al|Ng|4 Gum", "Jo|Li|4 Ash", "Bo|Wu|4 Ash"}, []string{`Sheet "Help": not read`, `Sheet "Staff": not read`}},
		"the same pupils again": {buildWorkbook(t, nil, "All", "Name\nJo Li\nAl Ng\nBo Wu", "4 Gum", "Name\nJo Li\nAl Ng"),
			[]string{"Jo|Li|4 Gum", "Al|Ng|4 Gum", "Bo|Wu"}, []string{`Rows 2-3 of "4 Gum": also on an earlier sheet`}},
		"merged cells": {file: buildWorkbook(t, []string{"A2:A4", "B2:B3"}, "List", "Class,Name,Parent email\n4A,Jo Li,a@example.org\n,,b@example.org\n,Al Ng"),
			pupils: []string{"Jo|Li|4A||a@example.org;b@example.org", "Al|Ng|4A"}},
	})
}

func TestRosterExports(t *testing.T) {
	const users = "sourcedId,role,givenName,familyName\ns1,student,Jo,Li\ns2,student,Al,Ng\n"
	assertRosters(t, map[string]rosterCase{
		"Clever contacts": {buildZip(t, map[string]string{
			"students.csv": "Student_id,First_name,Last_name,Contact_relationship,Contact_type,Contact_email\ns1,Jo,Li,Mother,Family,mum@example.org\n" +
				"s1,Jo,Li,Neighbor,Secondary,a@example.org\ns1,Jo,Li,Self,Primary,b@example.org\ns1,Jo,Li,,Family,c@example.org\ns1,Jo,Li,,,d@example.org\n" +
				"s1,Jo,Li,Grand-mother,Primary,e@example.org\ns1,Jo,Li,Father,Emergency,f@example.org\ns1,Jo,Li,,Parent/Guardian,dad@example.org\n",
			"sections.csv": "Section_id,Name,Subject\nx1,4 Art,Arts\nx2,4 Blue,Math\n", "enrollments.csv": "Section_id,Student_id\nx1,s1\nx2,s1\n", "teachers.csv": "Teacher_id\nt1\n",
		}), []string{"Jo|Li|4 Blue||mum@example.org;dad@example.org"}, []string{`Rows 3-8 of "students.csv": the contact is not`, `Files not read: "teachers.csv"`}},
		"an emergency contact's relationship": {file: "Name,Parent email,Emergency contact,Relationship\nJo Li,a@example.org,Pat Ng,Aunt\n", pupils: []string{"Jo|Li|||a@example.org"}},
		"custody":                             {file: "Name,Parent email,Parental responsibility\nJo Li,a@example.org,No\n", pupils: []string{"Jo|Li"}},
		"ended and disabled": {buildZip(t, map[string]string{
			"users.csv":       "sourcedId,enabledUser,role,givenName,familyName,email,agentSourcedIds\ns1,true,student,Jo,Li,,\"p1,p2\"\ns2,FALSE,student,Al,Ng,,\np1,false,parent,A,B,a@example.org,s1\np2,true,relative,C,D,b@example.org,s1\n",
			"classes.csv":     "sourcedId,title\nc1,Maths A\nc2,Maths B\nc3,Maths C\n",
			"enrollments.csv": "classSourcedId,userSourcedId,beginDate,endDate\nc1,s1,2020-01-28,2020-03-01\nc3,s1,2999-01-01,\nc2,s1,2020-03-02,2999-01-01\n",
		}), []string{"Jo|Li|Maths B"}, []string{`Row 2 of "enrollments.csv": not read (the enrolment has ended)`, `"Al Ng", "A B"`}},
		"subject and term": {file: buildZip(t, map[string]string{
			"users.csv": users, "academicSessions.csv": "sourcedId,endDate\nold,2020-12-20\n",
			"classes.csv":     "sourcedId,title,classType,subjects,termSourcedIds\nc0,Maths 7,,,old\nc1,Mathews 8,homeroom,,\nc2,P3,,Algebra I,\nc3,8MAT2,,,\n",
			"enrollments.csv": "classSourcedId,userSourcedId\nc0,s1\nc1,s1\nc2,s1\nc1,s2\nc3,s2\n",
		}), pupils: []string{"Jo|Li|P3", "Al|Ng|8MAT2"}},
		"shared title": {file: buildZip(t, map[string]string{
			"users.csv": users, "classes.csv": "sourcedId,title,classCode\nc1,Maths,M\nc2,maths,M\n", "enrollments.csv": "classSourcedId,userSourcedId\nc1,s1\nc2,s2\n",
		}), pupils: []string{"Jo|Li|Maths (c1)", "Al|Ng|maths (c2)"}},
		"School Data Sync V2.1": {file: buildZip(t, map[string]string{
			"users.csv":         "sourcedId,givenName,familyName,email\ns1,Jo,Li,\ns2,Al,Ng,\np1,A,B,a@example.org\np2,C,D,b@example.org\n",
			"roles.csv":         "userSourcedId,role,grade,roleEndDate\ns1,student,04,\ns2,student,04,6/11/2020\n",
			"relationships.csv": "userSourcedId,relationshipUserSourcedId,relationshipRole\ns1,p1,guardian\ns1,p2,doctor\n",
			"courses.csv":       "sourcedId,title,subject\nk1,Stories,01\nk2,Number,02\n", "classes.csv": "sourcedId,title,courseSourcedId\nc1,4E,k1\nc2,4N,k2\n",
			"enrollments.csv": "classSourcedId,userSourcedId,role\nc1,s1,student\nc2,s1,student\n",
		}), pupils: []string{"Jo|Li|4N|4|a@example.org"}},
		"School Data Sync V1": {file: buildZip(t, map[string]string{
			"Student.csv": "SIS ID,School SIS ID,First Name,Last Name,Student Number,Grade\ns1,9,Jo,Li,77,4\n", "Section.csv": "SIS ID,School SIS ID,Section Name\nc1,9,4A\n",
			"StudentEnrollment.csv": "Section SIS ID,SIS ID\nc1,s1\n", "GuardianRelationship.csv": "SIS ID,Email,Role\ns1,a@example.org,Parent\ns1,b@example.org,\n",
		}), pupils: []string{"Jo|Li|4A|4|a@example.org"}},
	})
}

func TestDecodeValidatesPupils(t *testing.T) {
	expected, err := Read(strings.NewReader("Class list\nFirst name,Surname,Preferred name,Parent email\nJoanne,Li,Jo,a@example.org\n"), nil)
	testfixture.Must(t, err)
	encoded, err := Encode(expected)
	testfixture.Must(t, err)
	expected.Preview = nil
	if actual, err := Decode(encoded); err != nil || !cmp.Equal(expected, actual) {
		t.Errorf("actual %+v, %v; expected %+v", actual, err, expected)
	}
	if _, err := Decode(bytes.Replace(encoded, []byte(`"Jo"`), []byte(`""`), 1)); err == nil {
		t.Error("expected an error for a pupil with no given name")
	}
}
