package cli

import (
	"encoding/csv"
	"encoding/json/v2"
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
)

func TestSkillsListsBuiltinSkills(t *testing.T) {
	stdout, _, _ := captureRun("skills")
	rows, err := csv.NewReader(strings.NewReader(stdout)).ReadAll()
	if err != nil || len(rows) != len(curriculum.Builtin().Skills())+1 {
		t.Fatalf("row count = %d, error = %v, expected a header and a row for each skill", len(rows), err)
	}
	for _, expected := range [][]string{
		{"id", "name", "topic", "year", "prerequisites", "codes", "misconceptions"},
		{"order-decimals", "Ordering longer decimals", "Decimals", "5", "compare-decimals;thousandths", "AC9M5N01;5.NBT.A.3", "longer-is-larger;shorter-is-larger"},
	} {
		if !slices.ContainsFunc(rows, func(row []string) bool { return slices.Equal(row[:len(expected)], expected) }) {
			t.Errorf("no row starts with %q", expected)
		}
	}
}

func TestSkillsPrintsSamplesOfEachLevel(t *testing.T) {
	stdout, _, _ := captureRun("skills", "--samples", "2", "tenths")
	if strings.Count(stdout, "  key: ") != 6 || strings.Count(stdout, "[level 3,") != 2 {
		t.Errorf("expected 2 samples at each of 3 levels:\n%s", stdout)
	}
}

func TestSkillsRejectsUnknownID(t *testing.T) {
	if _, stderr, exitCode := captureRun("skills", "tenthz"); exitCode == 0 || !strings.Contains(stderr, `"tenthz"`) {
		t.Errorf("exit code = %d, stderr = %q, expected a failure that names the id", exitCode, stderr)
	}
}

func TestSkillsPrintsOneStoredQuestionPerLineAsJSON(t *testing.T) {
	stdout, _, _ := captureRun("skills", "--samples", "2", "--format", "json", "tenths")
	var levels []int
	for line := range strings.Lines(stdout) {
		var q item.Question
		if err := json.Unmarshal([]byte(line), &q); err != nil || q.Skill != "tenths" || q.Key == "" {
			t.Errorf("line %q: error = %v, expected a question on tenths with its key", line, err)
		}
		levels = append(levels, q.Level)
	}
	if expected := []int{1, 1, 2, 2, 3, 3}; !slices.Equal(levels, expected) {
		t.Errorf("levels = %v, expected %v", levels, expected)
	}
}

func TestSkillsCountsTheStepsOfThePrintedLesson(t *testing.T) {
	stdout, _, _ := captureRun("skills", "--lessons", "1", "--format", "json", "tenths")
	var sample struct {
		Skill  item.SkillID `json:"skill"`
		Lesson item.Lesson  `json:"instruction"`
	}
	if err := json.Unmarshal([]byte(stdout), &sample); err != nil || sample.Skill != "tenths" || sample.Lesson.Validate() != nil {
		t.Fatalf("output %q: error = %v, expected a valid lesson on tenths", stdout, err)
	}
	stdout, _, _ = captureRun("skills", "tenths")
	if !strings.Contains(stdout, ",lesson_step_count") || !strings.HasSuffix(strings.TrimSpace(stdout), fmt.Sprint(",", sample.Lesson.CountSteps())) {
		t.Errorf("CSV = %q, expected a last column lesson_step_count of %d", stdout, sample.Lesson.CountSteps())
	}
	if stdout, _, _ = captureRun("skills", "--lessons", "2", "tenths"); strings.Count(stdout, "[misconception] ") != 2 {
		t.Errorf("expected 2 lessons as text:\n%s", stdout)
	}
}
