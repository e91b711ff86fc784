package roster

import (
	"strings"
	"testing"

	"foothold/internal/testfixture"
)

func TestNamesThatResembleLabelsAreRead(t *testing.T) {
	for _, name := range []string{"Total|Nguyen", "Count|O'Dea", "Mark|Staff", "Max|Weight", "Mark|Page", "Test|Ito", "Na|Li", "Kim|Null", "Mary Jane|Van der Berg"} {
		given, family, _ := strings.Cut(name, "|")
		assertRosters(t, map[string]rosterCase{
			name + " in columns":   {file: "First name,Last name\n" + given + "," + family, pupils: []string{name}},
			name + " in a list":    {file: given + " " + family, pupils: []string{name}},
			name + " family first": {file: family + ", " + given, pupils: []string{name}},
		})
	}
	for _, label := range []string{"Total", "Total 25", "Total enrolled", "Total for Gum", "Count of Name", "Max points", "Max marks", "Average mark", "No. on roll", "Hill Primary School", "As at 3 Feb 2026", "* denotes new student"} {
		assertRosters(t, map[string]rosterCase{label: {"Name,Class\nJo Li,4A\n" + label + ",\n", []string{"Jo|Li|4A"}, []string{"Row 3: not read"}}})
	}
}

func TestRosterNameVariants(t *testing.T) {
	assertRosters(t, map[string]rosterCase{
		"family first by heading": {file: "Surname Forename,Reg\nLi Jo,4A\nvan der Berg Mary Jane,4A\nLe Al,4A\nDIAZ RUIZ Ana,4A\n\"Wu, Bo\",4A\n",
			pupils: []string{"Jo|Li|4A", "Mary Jane|van der Berg|4A", "Al|Le|4A", "Ana|DIAZ RUIZ|4A", "Bo|Wu|4A"}},
		"remarks": {file: "Jo Li (left-handed)\nAl Ng (TA support)\nBo Wu - new\nCy Oh*\nPat Ho (class teacher)\nDi Yu - left\n",
			pupils: []string{"Jo|Li", "Al|Ng", "Bo|Wu", "Cy|Oh"}},
		"no preferred name":  {file: "Name,Preferred name\nJo Li,No\nAl Ng,Same as first name\n", pupils: []string{"Jo|Li", "Al|Ng"}},
		"whole name differs": {"Student name,First name,Last name\nJo Li,Pat,Li\n", []string{"Pat|Li"}, []string{`differs from the given name: "Jo Li"`}},
		"French":             {file: "Nom;Prénom;Classe\nLe Roy Petit;Léo;CM2\n", pupils: []string{"Léo|Le Roy Petit|CM2"}},
		"Spanish":            {file: "Apellidos,Nombre\nDíaz Ruiz,Ana María\n", pupils: []string{"Ana María|Díaz Ruiz"}},
	})
}

func TestRosterRoleAndContactVariants(t *testing.T) {
	expected := []string{"Jo|Li"}
	assertRosters(t, map[string]rosterCase{
		"position":          {file: "Name,Position\nJo Li,\nPat Ng,Teacher\n", pupils: expected},
		"Moodle role ids":   {file: "firstname,lastname,role1\nJo,Li,5\nPat,Ng,3\n", pupils: expected},
		"statuses":          {"Name,Status\nJo Li,W\nAl Ng,Deceased\nBo Wu,No longer enrolled\nCy Oh,Withdrew\n", expected, []string{`read as a current pupil: "W"`}},
		"relation to child": {file: "Name,Relation to child,Contact email\nJo Li,Neighbour,a@example.org\n", pupils: expected},
		"contact role":      {file: "Name,Contact email,Contact role\nJo Li,a@example.org,Doctor\n", pupils: expected},
		"emergency contact": {file: "Name,Emergency contact,Contact email\nJo Li,Pat Ng,a@example.org\n", pupils: expected},
		"guardian by family": {file: "Name,Contact type,Relationship,Contact email\nJo Li,Guardian,Grandmother,a@example.org\nAl Ng,Guardian,Neighbour,b@example.org\n",
			pupils: []string{"Jo|Li|||a@example.org", "Al|Ng"}},
	})
}

func TestRosterClassVariants(t *testing.T) {
	assertRosters(t, map[string]rosterCase{
		"Canvas sections": {file: "Student,Section\nJo Li,Choir and Maths 4\nAl Ng,Maths 4\nBo Wu,\"Art, Choir, and Maths 4\"\nCy Oh,Maths and Science\n",
			pupils: []string{"Jo|Li|Maths 4", "Al|Ng|Maths 4", "Bo|Wu|Maths 4", "Cy|Oh|Maths and Science"}},
		"French maths class":  {file: "Name,Classes\nJo Li,\"Art, Mathématiques\"\n", pupils: []string{"Jo|Li|Mathématiques"}},
		"merged cells as CSV": {"Class,Name\n4A,Jo Li\n,Al Ng\n", []string{"Jo|Li|4A", "Al|Ng"}, []string{"Row 3: no class is given"}},
		"generic sheet names": {file: buildWorkbook(t, nil, "Roll", "Name\nJo Li", "Marks", "Name\nJo Li", "Tabelle1", "Name\nAl Ng"), pupils: []string{"Jo|Li", "Al|Ng"}},
		"a year and a class":  {file: buildWorkbook(t, nil, "Year 4", "Name\nJo Li\nAl Ng", "4A", "Name\nJo Li"), pupils: []string{"Jo|Li|4A", "Al|Ng|Year 4"}},
		"merged title": {buildWorkbook(t, []string{"A2:B2"}, "List", "First name,Surname\nKookaburras\nJo,Li\nAl"),
			[]string{"Jo|Li", "Al"}, []string{`Row 2: not read (a title merged across the columns): "Kookaburras"`}},
	})
}

func TestSameNamePupilDoesNotGainOtherPupilsGuardian(t *testing.T) {
	school := testfixture.New(t)
	const header = "Name,Class,Student ID,Parent email\n"
	_, err := importAs(t, school, school.Teacher, header+"Jo Li,4A,s1,a@example.org\nJo Li,4A,s2,b@example.org\n", ImportOptions{})
	testfixture.Must(t, err)
	for _, test := range [][2]string{{"Jo Li,4A,s1,b@example.org", "1 left out"}, {"Jo Li,4A,s1,c@example.org", "1 changed"}} {
		row, expected := test[0], test[1]
		plan, err := importAs(t, school, school.Teacher, header+row, ImportOptions{})
		if actual := plan.CountOutcomes().FormatApplied(); err != nil || actual != expected {
			t.Errorf("%s: actual %q, %v; expected %q", row, actual, err, expected)
		}
	}
}
