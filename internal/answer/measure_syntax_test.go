package answer

import (
	"strings"
	"testing"
)

// unitMarkingCases has answers by their expected verdict, separated by "|".
var unitMarkingCases = []struct {
	format                                        Format
	key, correct, incorrect, mismatch, unreadable string
}{
	{QuantityFormat, "150 cm", "150cm|1.5 m|1 m 50 cm|1m50cm|1 metre and 50 centimetres|1 500 mm|1 1/2 m|0.0015 KM.", "15 cm|150 m|150 g|150 cm²", "", "150|1 m 50|cm|150 apples|1/0 m|-150 cm|1 m 1 m 1 m 1 m 1 m"},
	{QuantityFormat, "2 m²", "20 000 cm²|2 m2|2 square metres|2 m^2", "2 m|200 cm²", "", "2"},
	{QuantityFormat, "1500 cm³", "1.5 L|1 l 500 ml", "1.5 mL", "", "1.5"},
	{SameUnitsFormat, "1 kg 50 g", "1kg 50g|1 kg, 50 grams", "1 kg 500 g|150 g", "1050 g|1.05 kg|0 kg 1050 g", "1 50"},
	{SameUnitsFormat, "1 h 25 min", "1:25|1h25m|1 hr 25", "1 h 65 min", "85 min", "85"},
	{DurationFormat, "1 h 30 min", "90 minutes|1.5 hours|1:30|1 hour and 30 mins|5400 s|1h30", "1.3 h|130 min|90 cm", "", "90|1:3"},
	{DurationFormat, "2 min 5 s", "2:05|125 sec|2 min 5", "205 s", "", "125"},
	{TwelveHourFormat, "3:45", "3.45|03:45|3 45|3:45 pm|quarter to four|a quarter to 4|15 minutes to 4|45 past 3", "4:45|9:15|3:75|quarter to 3", "15:45", "3|345|3:4|half to 4|3:45:10|quarter to 13"},
	{TwelveHourFormat, "12:00", "12 o'clock|twelve o’clock|noon|12:00", "6:00|24:00", "0:00", "12"},
	{TwelveHourFormat, "12:50 pm", "12:50PM|12.50 p.m.|ten to one pm", "12:50 am|1:50 pm|00:50", "0:50 pm", "12:50|1:50"},
	{TwelveHourFormat, "3:05 pm", "five past three pm|305pm", "3:05 am|15:05 am", "15:05|15:05 pm", "3:5 pm"},
	{TwentyFourHourFormat, "15:15", "1515|15.15", "3:15|03:15|13:15|3:15 am", "3:15 pm|15:15 pm", "15|315"},
	{TwentyFourHourFormat, "00:30", "0030", "12:30|24:30", "0:30|12:30 am", "30"},
}

func TestMeasuresAndClockTimesAreMarkedExactly(t *testing.T) {
	for _, c := range unitMarkingCases {
		if err := c.format.ValidateKey(c.key); err != nil {
			t.Errorf("%s: ValidateKey(%q) = %v, expected nil", c.format, c.key, err)
		}
		tooLong := strings.Repeat(" ", MaxLength) + c.key
		for expected, answers := range map[Verdict]string{Correct: c.correct, Incorrect: c.incorrect, FormatMismatch: c.mismatch, Unreadable: c.unreadable + "|" + tooLong} {
			for submitted := range strings.FieldsFuncSeq(answers, func(r rune) bool { return r == '|' }) {
				if actual := Mark(c.key, submitted, c.format); actual.Verdict != expected {
					t.Errorf("Mark(%q, %q, %s) = %+v, expected verdict %d", c.key, submitted, c.format, actual, expected)
				}
			}
		}
	}
}

func TestKeysOutsideAUnitFormatAreRejected(t *testing.T) {
	for format, keys := range map[Format][]string{
		QuantityFormat: {"150", "1 m 50 g", "3 apples"}, DurationFormat: {"150 cm", "45"},
		TwelveHourFormat: {"15:15", "3:75", "3"}, TwentyFourHourFormat: {"3:15 pm", "24:00", "9:05"},
	} {
		for _, key := range keys {
			if format.ValidateKey(key) == nil {
				t.Errorf("%s: ValidateKey(%q) = nil, expected an error", format, key)
			}
		}
	}
}

func FuzzMarkMeasuresAndClockTimes(f *testing.F) {
	for _, c := range unitMarkingCases {
		for submitted := range strings.SplitSeq(c.correct+"|"+c.unreadable, "|") {
			f.Add(c.key, submitted)
		}
	}
	f.Fuzz(func(t *testing.T, key, submitted string) {
		for _, format := range []Format{QuantityFormat, SameUnitsFormat, DurationFormat, TwelveHourFormat, TwentyFourHourFormat} {
			result := Mark(key, submitted, format)
			if (result.Verdict < Incorrect) != (result.ValidationMessage != "") {
				t.Errorf("Mark(%q, %q, %s) = %+v, expected a message exactly if it is not an attempt", key, submitted, format, result)
			}
			if format.ValidateKey(submitted) == nil && Mark(submitted, submitted, format).Verdict != Correct {
				t.Errorf("%s: the valid key %q is not marked correct against itself", format, submitted)
			}
		}
	})
}
