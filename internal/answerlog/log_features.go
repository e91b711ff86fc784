package answerlog

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/spreadsheet"
	"foothold/mastery/bkt"
)

// logFeatureColumns are the optional columns that `export log` writes for the full model.
var logFeatureColumns = []int{logLevelColumn, logGuessColumn, logYearGapColumn, logRiskColumn, logNoFeedbackColumn, logAfterLessonColumn}

// readFeatures reads logFeatureColumns into answer.
func readFeatures(table *spreadsheet.Table, answer *bkt.Answer) error {
	if text := getLogCell(table, logLevelColumn); text != "" {
		level, ok := parseWholeNumber(text)
		if answer.Level = int(level); !ok || level < 0 || level > 3 {
			return rejectLogCell(table, logLevelColumn, "1, 2 or 3, or 0 if unknown")
		}
	}
	var isValid bool
	if answer.GuessProbability, isValid = readDecimal(table, logGuessColumn, 0, 0.5); !isValid {
		return rejectLogCell(table, logGuessColumn, "from 0 (typed) to 0.5 (two options)")
	}
	if answer.YearGap, isValid = readDecimal(table, logYearGapColumn, -bkt.MaxYearGap, bkt.MaxYearGap); !isValid {
		return rejectLogCell(table, logYearGapColumn, fmt.Sprintf("from %g to %g years, or 0 if unknown", -bkt.MaxYearGap, bkt.MaxYearGap))
	}
	if answer.MisconceptionRisk, isValid = readDecimal(table, logRiskColumn, 0, 1); !isValid {
		return rejectLogCell(table, logRiskColumn, "from 0 to 1")
	}
	if answer.HasNoFeedback, isValid = readFlag(table, logNoFeedbackColumn); !isValid {
		return rejectLogCell(table, logNoFeedbackColumn, "1 (a test question) or 0")
	}
	if answer.IsAfterLesson, isValid = readFlag(table, logAfterLessonColumn); !isValid {
		return rejectLogCell(table, logAfterLessonColumn, "1 (the first answer after a lesson) or 0")
	}
	return nil
}

// readFlag reports whether the current row has 1, 1.0 or TRUE in column. 0, 0.0, FALSE and an empty cell are valid too.
func readFlag(table *spreadsheet.Table, column int) (isSet, isValid bool) {
	text := getLogCell(table, column)
	if text == "" {
		return false, true
	}
	if number, ok := parseWholeNumber(text); ok {
		return number == 1, number == 0 || number == 1
	}
	isSet, err := strconv.ParseBool(text)
	return isSet, err == nil
}

// readDecimal returns the current row's number in column, which is 0 if the cell is empty. It is valid from minValue to
// maxValue.
func readDecimal(table *spreadsheet.Table, column int, minValue, maxValue float64) (value float64, isValid bool) {
	text := getLogCell(table, column)
	if text == "" {
		return 0, true
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return value, err == nil && value >= minValue && value <= maxValue
}
