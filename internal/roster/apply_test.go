package roster

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/importplan"
	"foothold/internal/spreadsheet"
	"foothold/internal/testfixture"
	"foothold/models"
)

func importAs(t testing.TB, school *testfixture.School, user models.User, file string, options ImportOptions) (plan Plan, err error) {
	t.Helper()
	roster, err := Read(strings.NewReader(file), nil)
	testfixture.Must(t, err)
	err = school.Store.Write(t.Context(), func(tx *models.Tx) (err error) {
		plan, err = Apply(tx, user.Actor(), roster.Pupils, options)
		return err
	})
	return plan, err
}

func listAllPupils(t *testing.T, school *testfixture.School) []models.Pupil {
	t.Helper()
	pupils, err := school.Store.Read(t.Context()).ListPupils(models.NewOperatorActor(), models.IsTeacher)
	testfixture.Must(t, err)
	return pupils
}

func TestReimportOfFileOrExportChangesNothing(t *testing.T) {
	school := testfixture.New(t)
	const file = "Name,Class,Year,Student ID,Parent email,Student email\nMatilda Nguyen,5 banksia,5,m1,,m1@hill.example\nJo Li,5 Banksia,4,,a@example.org\nJo Li,5 Banksia,5,,\nAl Ng,5/6,6,007,\n"
	if plan, err := importAs(t, school, school.Teacher, file, ImportOptions{}); err != nil || plan.CountOutcomes().FormatApplied() != "3 added, 1 changed" || len(plan.NewClasses) != 1 {
		t.Fatalf("counts = %q, new classes = %v, error = %v; expected 3 added, 1 changed and one new class", plan.CountOutcomes().FormatApplied(), plan.NewClasses, err)
	}
	before := listAllPupils(t, school)
	stored, err := ListForExport(school.Store.Read(t.Context()), school.Teacher.Actor(), school.Class)
	testfixture.Must(t, err)
	var export bytes.Buffer
	testfixture.Must(t, Write(&export, spreadsheet.XLSX, stored))
	for _, source := range []string{file, export.String()} {
		if plan, err := importAs(t, school, school.Teacher, source, ImportOptions{}); err != nil || plan.CountOutcomes().FormatApplied() != "4 already here" {
			t.Errorf("counts = %q, error = %v; expected 4 already here", plan.CountOutcomes().FormatApplied(), err)
		}
	}
	if diff := cmp.Diff(before, listAllPupils(t, school)); diff != "" {
		t.Error(diff)
	}
}

func TestApplyMatchesRowsToStoredPupils(t *testing.T) {
	const header = "Name,Class,Student ID,Parent email\n"
	for name, test := range map[string]struct {
		rows     string
		options  ImportOptions
		expected string
	}{
		"same id, new class":                 {"Matilda Nguyen,6A,m1,", ImportOptions{}, "1 changed"},
		"same id, confirmed new name":        {"Tilly Nguyen,6A,m1,", ImportOptions{RenameByID: true}, "1 changed"},
		"same id, other given name":          {"Tom Nguyen,5 Banksia,m1,", ImportOptions{}, "1 left out"},
		"same id, other family name":         {"Matilda Li,5 Banksia,m1,", ImportOptions{}, "1 left out"},
		"same id, its owner also listed":     {"Tom Nguyen,5 Banksia,m1,\nMatilda Nguyen,5 Banksia,,", ImportOptions{RenameByID: true}, "1 already here, 1 left out"},
		"same name, other id":                {"Matilda Nguyen,5 Banksia,m2,", ImportOptions{}, "1 added"},
		"same name, other class":             {"Matilda Nguyen,6A,,", ImportOptions{}, "1 added"},
		"same name, other class, MoveByName": {"Matilda Nguyen,6A,,", ImportOptions{MoveByName: true}, "1 changed"},
		"same name on two rows, MoveByName":  {"Matilda Nguyen,6A,,\nMatilda Nguyen,6B,,", ImportOptions{MoveByName: true}, "2 added"},
		"another teacher's class":            {"New Child,4 Waratah,,", ImportOptions{}, "1 left out"},
		"another teacher's pupil":            {"Quentin Nguyen,5 Banksia,q1,me@example.org", ImportOptions{}, "1 left out"},
		"archived pupil":                     {"Jarrah Walker,5 Banksia,,", ImportOptions{}, "1 left out"},
		"revoked guardian":                   {"Matilda Nguyen,5 Banksia,m1,parent@example.org", ImportOptions{}, "1 already here"},
		"same id, both names differ":         {"New Child,6A,,\nJo Li,5 Banksia,m1,", ImportOptions{}, "Row 3 gives Jo Li"},
		"new pupil without a class":          {"Jo Li,,,", ImportOptions{}, "Row 2 names no class"},
		"ClassID of another teacher":         {"Jo Li,,,", ImportOptions{ClassID: 2}, "Choose one of your classes"},
	} {
		t.Run(name, func(t *testing.T) {
			school := testfixture.New(t)
			_, err := importAs(t, school, school.Admin, header+"Matilda Nguyen,5 Banksia,m1,\nQuentin Nguyen,4 Waratah,q1,", ImportOptions{})
			testfixture.Must(t, err)
			school.Write(t, func(tx *models.Tx) error { return tx.ArchivePupil(models.NewOperatorActor(), school.Classmate, true) })
			school.Write(t, func(tx *models.Tx) error { return tx.RevokeGuardian(school.Pupil.ID, school.Parent.ID) })
			plan, err := importAs(t, school, school.Teacher, header+test.rows, test.options)
			actual := plan.CountOutcomes().FormatApplied()
			if err != nil {
				actual = err.Error()
			}
			if pupilCount := len(listAllPupils(t, school)); !strings.HasPrefix(actual, test.expected) || pupilCount != 4+plan.CountOutcomes()[importplan.Added] {
				t.Errorf("result = %q, pupil count = %d; expected %q and 4 pupils plus those added", actual, pupilCount, test.expected)
			}
		})
	}
}

func TestNewPreferredNameRenamesStoredPupil(t *testing.T) {
	const header = "First name,Surname,Preferred name,Class,Student ID\n"
	school := testfixture.New(t)
	_, err := importAs(t, school, school.Teacher, header+"Samuel,Lee,,4A,\nSamuel,Lee,,4A,\nJoanne,Li,,4A,j1\n", ImportOptions{})
	testfixture.Must(t, err)
	getNamesByID := func() map[int64]string {
		names := map[int64]string{}
		for _, pupil := range listAllPupils(t, school) {
			names[pupil.ID] = pupil.GivenName
		}
		return names
	}
	expected := getNamesByID()
	lastID := slices.Max(slices.Collect(maps.Keys(expected)))
	expected[lastID-2], expected[lastID] = "Sam", "Jo"
	for _, summary := range []string{"2 changed, 1 already here", "3 already here"} {
		plan, err := importAs(t, school, school.Teacher, header+"Samuel,Lee,Sam,4A,\nSamuel,Lee,N/A,4A,\nJoanne,Li,Jo,4A,j1\n", ImportOptions{})
		if diff := cmp.Diff(expected, getNamesByID()); err != nil || plan.CountOutcomes().FormatApplied() != summary || diff != "" {
			t.Errorf("expected %s, actual %s, %v\n%s", summary, plan.CountOutcomes().FormatApplied(), err, diff)
		}
	}
	plan, err := importAs(t, school, school.Teacher, header+"Sammy,Lee,,4A,\nSamuel,Lee,,4A,\n", ImportOptions{})
	if details := strings.Join(plan.ListDetails(), " "); err != nil || !strings.Contains(details, "is in this class but not on this list") {
		t.Errorf("expected the unlisted Sam Lee to be named, actual %q, %v", details, err)
	}
}

func BenchmarkImportRoster(b *testing.B) {
	for _, pupilCount := range []int{2000, 20_000} {
		file := []byte("First name,Last name,Class,Year,Student ID,Parent email\n")
		for i := range pupilCount {
			file = fmt.Appendf(file, "Given%d,Family%d,Class %d,5,s%d,parent%d@example.org\n", i, i, i/25, i, i)
		}
		b.Run(fmt.Sprint(pupilCount), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				school := testfixture.New(b)
				b.StartTimer()
				if plan, err := importAs(b, school, school.Admin, string(file), ImportOptions{}); err != nil || plan.CountOutcomes()[importplan.Added] != pupilCount {
					b.Fatal(plan.CountOutcomes().FormatApplied(), err)
				}
			}
		})
	}
}
