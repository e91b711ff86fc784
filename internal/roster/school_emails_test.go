package roster

import (
	"strings"
	"testing"

	"foothold/internal/spreadsheet"
	"foothold/internal/testfixture"
)

func TestReadSchoolEmail(t *testing.T) {
	const email, ambiguousNote, sharedNote = "s1@hill.example", "may be the pupil's or a parent's", "also a parent's or another pupil's"
	for name, test := range map[string]struct{ file, expected, note string }{
		"named column":          {"Name,Student E-mail,Email\nJo Li,S1@hill.example,a@example.org\n", email, `not read: "Email"`},
		"bare column":           {"Name,Email\nJo Li,s1@hill.example\n", "", ambiguousNote},
		"name in address":       {"Name,Email\nJo Li,jo.li7@hill.example\n", "jo.li7@hill.example", ""},
		"longer name":           {"Name,Email\nJo Li,joanne.li@hill.example\n", "", ambiguousNote},
		"before parent's email": {"Name,Email,Parent email\nJo Li,s1@hill.example,a@example.org\n", email, ""},
		"after parent's name":   {"Name,Username,Parent name,Email\nJo Li,jli,Jo Li,jo@example.org\n", "", ambiguousNote},
		"two bare columns":      {"Name,Email,Mother,Email\nJo Li,jo@hill.example,Pat,a@example.org\n", "", `not read: "Email", "Mother", "Email"`},
		"Moodle":                {"username,firstname,lastname,email\njli,Jo,Li,s1@hill.example\n", email, ""},
		"role":                  {"Name,Email,Role\nJo Li,s1@hill.example,Student\n", email, ""},
		"parent's address":      {"Name,Student email,Parent email\nJo Li,a@example.org,\nAl Li,,a@example.org\n", "", sharedNote},
		"school's own address":  {"Name,School email\nJo Li,office@hill.example\nAl Ng,office@hill.example\n", "", sharedNote},
		"not an address":        {"Name,Student email\nJo Li,jli\n", "", "not an email address"},
		"Clever": {"Student_id,First_name,Last_name,Student_email,Contact_email\n1,Jo,Li,,a@example.org\n1,Jo,Li,s1@hill.example,b@example.org\n" +
			"1,Jo,Li,s2@hill.example,\n", email, "another school email"},
		"OneRoster": {buildZip(t, map[string]string{"users.csv": "sourcedId,role,username,givenName,familyName,email\n1,student,jli,Jo,Li,s1@hill.example\n"}), email, ""},
		"SDS V2":    {buildZip(t, map[string]string{"users.csv": "sourcedId,role,username,givenName,familyName\n1,student,s1@hill.example,Jo,Li\n"}), email, ""},
		"SDS V1":    {buildZip(t, map[string]string{"Student.csv": "SIS ID,Username,First Name,Last Name\n1,s1@hill.example,Jo,Li\n"}), email, ""},
	} {
		roster, err := Read(strings.NewReader(test.file), nil)
		testfixture.Must(t, err)
		if notes := strings.Join(roster.Notes, "\n"); roster.Pupils[0].SchoolEmail != test.expected || !strings.Contains(notes, test.note) {
			t.Errorf("%s: SchoolEmail = %q, notes = %s; expected %q and a note with %q", name, roster.Pupils[0].SchoolEmail, notes, test.expected, test.note)
		}
	}
}

func TestMappingDecidesWhoseBareEmailIs(t *testing.T) {
	const file = "Name,Email\nJo Li,jo@hill.example\n"
	detected, err := Read(strings.NewReader(file), nil)
	testfixture.Must(t, err)
	mapping := detected.Preview.DetectedMapping
	for index, expected := range map[int]string{spreadsheet.AbsentColumn: "", 1: "jo@hill.example"} {
		mapping.ColumnIndexes[SchoolEmailColumn] = index
		if roster, err := Read(strings.NewReader(file), &mapping); err != nil || roster.Pupils[0].SchoolEmail != expected {
			t.Errorf("index %d: pupils = %+v, error = %v; expected SchoolEmail %q", index, roster.Pupils, err, expected)
		}
	}
}

func TestImportKeepsEachSchoolEmailUnique(t *testing.T) {
	school := testfixture.New(t)
	for _, step := range []struct{ rows, expectedCounts, expectedDetail string }{
		{"Jo Li,4A,a@hill.example\nAl Ng,4A,b@hill.example", "2 added", ""},
		{"Jo Li,4A,a@hill.example\nAl Ng,4A,", "2 already here", ""},
		{"Jo Li,4A,b@hill.example", "1 already here", "another pupil’s address"},
		{"Jo Li,4A," + school.Parent.Email, "1 already here", "a parent’s or a teacher’s address"},
		{"Jo Li,4A,b@hill.example\nAl Ng,4A,a@hill.example", "2 changed", "new school email"},
		{"Jo Li,4A,b@hill.example\nAl Ng,4A,a@hill.example", "2 already here", ""},
	} {
		plan, err := importAs(t, school, school.Teacher, "Name,Class,Student email\n"+step.rows, ImportOptions{})
		counts, details := plan.CountOutcomes().FormatApplied(), strings.Join(plan.ListDetails(), " ")
		if err != nil || counts != step.expectedCounts || !strings.Contains(details, step.expectedDetail) || (details == "") != (step.expectedDetail == "") {
			t.Errorf("%q: counts = %q, details = %q, error = %v; expected %q and %q", step.rows, counts, details, err, step.expectedCounts, step.expectedDetail)
		}
	}
}
