package questionbank

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"foothold/internal/curriculum/item"
	"foothold/internal/importplan"
	"foothold/internal/spreadsheet"
	"foothold/internal/testfixture"
	"foothold/models"
)

func TestQuestionNumberColumnIsNotThePrompt(t *testing.T) {
	for _, header := range []string{"No.,Question", "Q#,Question", "Question number,Question", "Question #,Question Text", "Question #,Question", "Question,Question text", "Question,Prompt"} {
		assertQuestions(t, map[string]string{header + ",Answer\n1,Half of 8?,4\nQ2,Half of 6?,3\n": "Half of 8? => 4\nHalf of 6? => 3"})
	}
	assertRejectionReasons(t, map[string]string{"Question,Wording,Answer\n1,Half of 8?,4\n": "only a question number"})
}

func TestOptionColumnsAndKeys(t *testing.T) {
	expectedByFile := map[string]string{
		"Question,Options,Answer\nHalf?,10|20|30,B":                                      "Half? [10|20|30] => 20",
		"Question,Choices,Answer\nHalf?,\"A) 3, B) 1, C) 2\",1\nTwice?,\"A) 5, B) 6\",6": "Half? [3|1|2] => 1\nTwice? [5|6] => 6",
		"Question,A,B,Answer\nOdd?,True,False,TRUE":                                      "Odd? [True|False] => True",
		"Question,Option 1,Option 2,Correct answer\nHalf?,2,1,1\nTwice?,6,8,8":           "Half? [2|1] => 1\nTwice? [6|8] => 8",
		"Question,Option 1,Option 2,Answer\nHalf?,2,1,1\nTwice?,6,8,2":                   "Half? [2|1] => 2\nTwice? [6|8] => 8",
		"Question,A,B,Answer\nHalf?,5,7,2\nTwice?,6,8,8\nThrice?,9,6,9":                  "skipped\nTwice? [6|8] => 8\nThrice? [9|6] => 9",
		"Question,Option 1,Option 2,Correct\nHalf?,5,7,1\nTwice?,6,8,0":                  "skipped\nskipped",
		"Question,A,B,Answer\nLonger side?,b,a,A":                                        "Longer side? [b|a] => b",
		"Question,Correct Answer,Incorrect Answer 1\nLarger?,0.5,0.45":                   "Larger? [0.45|0.5] => 0.5",
		"Question,Option 1,Option 2,Correct\nHalf?,2.0,1.0,1.0\nTwice?,6.0,8.0,2.0":      "Half? [2.0|1.0] => 2.0\nTwice? [6.0|8.0] => 8.0",
		"Question,Option 1,Option 2,Correct\nLarger?,2.0,0.2,2.0":                        "Larger? [2.0|0.2] => 2.0",
		"Question,Answer\nThe Roman numeral for 100?,C":                                  "The Roman numeral for 100? => C",
		"Question,A,B,Answer\nHalf of $2^{0}$?,$$\\frac{1}{2}$$,1<sup>2</sup>,A":         "Half of 2^0? [1/2|1^2] => 1/2",
	}
	for _, header := range []string{"A,B,C", "(a),(b),(c)", "Option 1,Option 2,Option 3", "Choice A,Choice B,Choice C", "1,2,3"} {
		for _, key := range []string{"B", "b)", "(B)", "Option B", "Option 2", "2", "2.0", "20", "B. 20"} {
			expectedByFile["Question,"+header+",Answer\nHalf of 40?,10,20,30,"+key] = "Half of 40? [10|20|30] => 20"
		}
	}
	assertQuestions(t, expectedByFile)
	assertRejectionReasons(t, map[string]string{
		"Question,First,Second,Answer\nHalf?,10,20,B": "column that is not read",
		"Question,Alt 1,Alt 2,Answer\nHalf?,10,20,2":  "column that is not read",
		"Question,Answer\nBelow zero?,(7)":            "negative",
		"Question,Answer\nHalf?,#NAME?":               "error message",
	})
}

func TestDecimalCommas(t *testing.T) {
	const header = "Question;Answer\n"
	assertQuestions(t, map[string]string{
		header + "Quarter?;0,25\nEighths?;2,375\nGrams?;3.500": "Quarter? => 0.25\nEighths? => 2.375\nGrams? => 3500",
		header + "0,5 + 1,625;2,125\nOrder 1,2,3;1 2 3":        "0.5 + 1.625 => 2.125\nOrder 1,2,3 => 1 2 3",
		header + "Quarter?;0.25\nEighths?;2.375\nGrams?;3,500": "Quarter? => 0.25\nEighths? => 2.375\nGrams? => 3,500",
		header + "Eighths?;2,375\nGrams?;3.500\nHalf?;4":       "skipped\nskipped\nHalf? => 4",
		"Question;A;B;Answer\nLarger?;1,5;1,125;A":             "Larger? [1.5|1.125] => 1.5",
		"Question\tAnswer\nQuarter?\t0,25\nEighths?\t2,375":    "skipped\nskipped",
		"Question,Answer\nGrams?,\"3,500\"\nPoint?,\"(3,4)\"":  "Grams? => 3,500\nPoint? => (3,4)",
		"Quarter?{=0,25}\n\nEighths?{=2,375}":                  "skipped\nskipped",
	})
	assertNotes(t, readBank(t, header+"Quarter?;0,25").Notes, "decimal commas")
}

func TestWorkbookValuesAreExactAndUnreadPartsAreNoted(t *testing.T) {
	book := excelize.NewFile()
	for _, name := range []string{"Term 2", "Notes"} {
		_, err := book.NewSheet(name)
		testfixture.Must(t, err)
	}
	testfixture.Must(t, book.SetSheetRow("Sheet1", "A1", &[]string{"Our bank"}))
	testfixture.Must(t, book.SetSheetRow("Sheet1", "A2", &[]string{"Question", "Answer", "Author"}))
	for index, cell := range []struct {
		value  float64
		format string
	}{{0.625, "0.0"}, {0.875, "0%"}, {-4, "0;(0)"}} {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &cell.format})
		testfixture.Must(t, err)
		address := fmt.Sprint("B", index+3)
		testfixture.Must(t, book.SetCellStr("Sheet1", fmt.Sprint("A", index+3), "Value?"))
		testfixture.Must(t, book.SetCellFloat("Sheet1", address, cell.value, -1, 64))
		testfixture.Must(t, book.SetCellStyle("Sheet1", address, address, style))
	}
	testfixture.Must(t, book.SetSheetRow("Term 2", "A1", &[]string{"Answer", "Question"}))
	testfixture.Must(t, book.SetSheetRow("Term 2", "A2", &[]string{"9"}))
	testfixture.Must(t, book.SetCellRichText("Term 2", "B2", []excelize.RichTextRun{{Text: "Find 3"}, {Text: "2", Font: &excelize.Font{VertAlign: "superscript"}}}))
	testfixture.Must(t, book.SetSheetRow("Notes", "A1", &[]string{"Print these"}))
	file, err := book.WriteToBuffer()
	testfixture.Must(t, err)

	bank := readBank(t, file.String())
	if actual, expected := formatDrafts(bank.Drafts), "Value? => 0.625\nValue? => 87.5%\nValue? => -4\nFind 3² => 9"; actual != expected {
		t.Errorf("actual %q, expected %q", actual, expected)
	}
	assertNotes(t, bank.Notes, `"Our bank"`, `"Author"`, `"Notes"`, "rounded")
	assertNotes(t, []string{bank.Drafts[3].Location().String()}, `row 2 of "Term 2"`)
}

func TestExportOfStoredMarkupChangesNothing(t *testing.T) {
	customContent := models.CustomContent{Skills: []models.CustomSkill{{ID: 1, Name: "Mixed", Year: 5}}}
	for _, q := range []item.Question{
		{Body: item.ItemBody{Kind: item.KindTyped, Prompt: `Find $7 \times 8$`}, Key: "56", Hint: "Use <b>rows</b>."},
		{Body: item.ItemBody{Kind: item.KindTyped, Prompt: "The underlined digit in 538?"}, Key: "(30)"},
		{Body: item.ItemBody{Kind: item.KindTyped, Prompt: "Factors of 6?"}, Key: "0,2", AnswerFormat: "text"},
		{Body: item.ItemBody{Kind: item.KindTyped, Prompt: "Grams?"}, Key: "1,250"},
		{Body: item.ItemBody{Kind: item.KindChoice, Prompt: "Pick.", Options: []string{"a) 3", "b) 1"}}, Key: "b) 1"},
		{Body: item.ItemBody{Kind: item.KindChoice, Prompt: "Point?", Options: []string{"B", "A"}}, Key: "A"},
	} {
		q.Level = 1
		customContent.Questions = append(customContent.Questions, models.CustomQuestion{CustomSkillID: 1, Question: q})
	}
	for _, format := range []spreadsheet.Format{spreadsheet.CSV, spreadsheet.XLSX} {
		var file bytes.Buffer
		if err := Write(&file, format, ListForExport(customContent)); err != nil {
			t.Fatal(err)
		}
		plan, err := BuildPlan(customContent, models.NewOperatorActor(), readBank(t, file.String()), ImportOptions{SkillName: DefaultSkillName, Year: 5})
		if actual, expected := plan.CountOutcomes(), (importplan.Counts{importplan.Unchanged: len(customContent.Questions)}); err != nil || actual != expected {
			t.Errorf("%s: outcome counts = %v, error %v; expected %v", format, actual, err, expected)
		}
	}
}

func TestBuildPlanAppliesStoreValidation(t *testing.T) {
	buildSheet := func(rowCount, skillCount int) string {
		file := "Skill,Question,Answer\n"
		for index := range rowCount {
			file += fmt.Sprintf("Skill %d,Double %d,%d\n", index%skillCount, index, 2*index)
		}
		return file
	}
	longName := strings.Repeat("x", 101)
	for file, expected := range map[string]string{
		buildSheet(1000, 1):  "<nil>",
		buildSheet(1001, 2):  "<nil>",
		buildSheet(1001, 1):  "A skill can have up to 1000 questions",
		buildSheet(501, 501): "up to 500 skills",
		"Skill,Question,Answer\n" + longName + ",Half of 8?,4":             "100 characters",
		"Question,Answer,Wrong,Misconception\nHalf of 8?,4,16," + longName: "100 characters",
	} {
		_, err := BuildPlan(models.CustomContent{}, models.NewOperatorActor(), readBank(t, file), ImportOptions{SkillName: DefaultSkillName, Year: 5})
		if actual := fmt.Sprint(err); !strings.Contains(actual, expected) {
			t.Errorf("%.40q: error = %q, expected %q in it", file, actual, expected)
		}
	}
}
