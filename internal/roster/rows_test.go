package roster

import "testing"

func TestReadSkipsAdultTitlesAndSumLabels(t *testing.T) {
	for _, name := range []string{"Miss Quill", "MISS QUILL", "Mr Smith", "MR SMITH", "mrs smith", "MRS Smith", "Mr.Smith", "Smith, Mr", "Sum", "Sum of marks"} {
		assertRosters(t, map[string]rosterCase{
			name + " in a list":  {"Jo Li\n" + name, []string{"Jo|Li"}, []string{"Row 2: not read"}},
			name + " in a table": {"Name,Class\nJo Li,4A\n\"" + name + "\",\n", []string{"Jo|Li|4A"}, []string{"Row 3: not read"}},
		})
	}
	expectedNotes := []string{"may be a title or a total"}
	assertRosters(t, map[string]rosterCase{
		"title as a given name": {file: "First name,Last name\nJo,Li\nMiss,Quill\nMr,Smith\nSum,\n", pupils: []string{"Jo|Li"}},
		"title and whole name":  {"Miss Ava Quill\nMS Patel\n", []string{"Miss Ava|Quill", "MS|Patel"}, expectedNotes},
		"title with an id":      {"Name,Student ID\nMiss Quill,7\n", []string{"Miss|Quill"}, expectedNotes},
		"Sum with a class":      {"Name,Class\nJo Li,4A\nSum,4A\n", []string{"Jo|Li|4A", "Sum||4A"}, expectedNotes},
		"given names only":      {"Jo\nSum\n", []string{"Jo", "Sum"}, expectedNotes},
		"similar names":         {file: "Jo Li\nSum Wong\nMissy Ng\nDrew Ho\n", pupils: []string{"Jo|Li", "Sum|Wong", "Missy|Ng", "Drew|Ho"}},
	})
}

func TestNumberBesideRosterName(t *testing.T) {
	for _, cell := range []string{"Ben Ito 12345", "Ben Ito - 12345", "Ben Ito #12345", "Ben Ito S12345", "12345 Ben Ito", "Ito, Ben 12345"} {
		assertRosters(t, map[string]rosterCase{cell: {"Name,Class\n\"" + cell + "\",4A\n", []string{"Ben|Ito|4A"}, []string{"text beside the name was not read"}}})
	}
	assertRosters(t, map[string]rosterCase{
		"list":     {"Ben Ito 12345\n", []string{"Ben|Ito"}, []string{`not read: "12345"`}},
		"one name": {"Ben 1\nBen 2\n", []string{"Ben|1", "Ben|2"}, []string{"a number was read as part of the name"}},
	})
}

func TestRosterClassHeadings(t *testing.T) {
	expected := []string{"Jo|Li|5 Gum", "Al|Ng|5 Gum", "Bo|Wu|5 Ash"}
	assertRosters(t, map[string]rosterCase{
		"list":             {"5 Gum\nJo Li\nAl Ng\n\nClass: 5 Ash\nBo Wu\n", expected, []string{"the class is taken from the heading above"}},
		"numbered list":    {file: "5 Gum\n1. Jo Li\n2. Al Ng\n5 Ash:\n1. Bo Wu\n", pupils: expected},
		"table":            {file: "First name,Last name\nClass: 5 Gum,\nJo,Li\nPage 1 of 2,\nAl,Ng\n2 students,\n5 Ash,\nBo,Wu\n", pupils: expected},
		"repeated header":  {file: "Class:,5 Gum,Teacher: Ms Quill\nFirst name,Last name\nJo,Li\nAl,Ng\nClass: 5 Ash\nFirst name,Last name\nBo,Wu\n", pupils: expected},
		"unread column":    {file: "No.,Name\n5 Gum,\n1,Jo Li\n2,Al Ng\n5 Ash,\n1,Bo Wu\n", pupils: expected},
		"merged cells":     {file: buildWorkbook(t, []string{"A2:B2", "A5:B5"}, "List", "First name,Surname\n5 Gum\nJo,Li\nAl,Ng\n5 Ash\nBo,Wu"), pupils: expected},
		"row's own class":  {file: "Name,Class\n5 Gum,\nJo Li,\nAl Ng,\n6 Oak,\nBo Wu,5 Ash\n", pupils: expected},
		"year heading":     {file: "5 Gum\nJo Li\nYear 6\nAl Ng\n", pupils: []string{"Jo|Li|5 Gum", "Al|Ng"}},
		"room and teacher": {file: "Class: 5 Gum\nRoom: 12\nJo Li\nClass: Ms Quill\nAl Ng\n", pupils: []string{"Jo|Li|5 Gum", "Al|Ng|Ms Quill"}},
		"title only":       {file: "5 Gum\nJo Li\nAl Ng\n", pupils: []string{"Jo|Li", "Al|Ng"}},
	})
}

func TestNumberedRosterContacts(t *testing.T) {
	assertRosters(t, map[string]rosterCase{
		"by relationship": {"Name,Contact 1 Relationship,Contact 1 Email,Contact 2 Relationship,Contact 2 Email\n" +
			"Jo Li,Neighbour,a@example.org,Carer,b@example.org\nAl Ng,Mother,c@example.org,,d@example.org\n",
			[]string{"Jo|Li|||b@example.org", "Al|Ng|||c@example.org"}, []string{"not marked as a parent or guardian"}},
		"number last": {file: "Name,Contact Email 1,Contact Relationship 1\nJo Li,a@example.org,Father\n", pupils: []string{"Jo|Li|||a@example.org"}},
		"no matching relationship": {"Name,Contact 1 Relationship,Contact 1 Email,Contact 2 Email\nJo Li,Parent,a@example.org,b@example.org\n",
			[]string{"Jo|Li|||a@example.org"}, []string{`Columns not read: "Contact 2 Email"`}},
		"no custody": {file: "Name,Contact 1 Relationship,Contact 1 Email,Contact 1 Custody\nJo Li,Father,a@example.org,No\n", pupils: []string{"Jo|Li"}},
	})
}
