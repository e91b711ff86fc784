package item_test

import (
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

func TestTimesAndUnitsAreSpokenInFull(t *testing.T) {
	for text, expected := range map[string]string{
		"It is 3:05 pm.": "It is 3 oh 5 p m.", "The clock shows 4:00.": "The clock shows 4 o'clock.", "09:30": "oh 9 30",
		"The time is 15:00.": "The time is 15 hundred.", "3:15 = 1:5": "3 to 15 equals 1 to 5", "The ratio of minutes is 2:30.": "The ratio of minutes is 2 to 30.",
		"1 h 25 min.": "1 hour 25 minutes.", "0.1 L or 1 m": "0 point 1 litres or 1 metre",
	} {
		if actual := item.FormatSpeech(text); actual != expected {
			t.Errorf("FormatSpeech(%q) = %q, expected %q", text, actual, expected)
		}
	}
	if actual, expected := item.FormatSentences([]string{"What time is it?", "3:15"}), "What time is it? 3 15. "; actual != expected {
		t.Errorf("FormatSentences = %q, expected %q", actual, expected)
	}
}

func TestHelpThatStatesAMeasureOrATimeRevealsIt(t *testing.T) {
	for _, c := range []struct {
		format               answer.Format
		key, revealing, safe string
	}{
		{answer.QuantityFormat, "150 cm", "That makes 1.5 m.", "Start from 150 mm."},
		{answer.DurationFormat, "1 h 25 min", "It is 1 h 25 min.", "Count on 1 h."},
		{answer.TwelveHourFormat, "3:15 pm", "It ends at 3:15 pm.", "The short hand is past 3."},
	} {
		q := item.Question{Key: c.key, AnswerFormat: c.format, Body: item.ItemBody{Kind: item.KindTyped}}
		if !q.IsKeyRevealedBy(c.revealing) || q.IsKeyRevealedBy(c.safe) {
			t.Errorf("key %q: expected %q to reveal it, and %q not to", c.key, c.revealing, c.safe)
		}
	}
}

func TestTeacherChoosesWhetherAnotherUnitIsAccepted(t *testing.T) {
	for format, expected := range map[answer.Format]answer.Verdict{answer.QuantityFormat: answer.Correct, answer.SameUnitsFormat: answer.FormatMismatch} {
		q := item.Question{Key: "150 cm", AnswerFormat: format, Body: item.ItemBody{Kind: item.KindTyped, Prompt: "How long is the rope?"}}.WithKeyFormat()
		if actual := q.Mark("1.5 m"); actual.Verdict != expected {
			t.Errorf("%s: Mark(1.5 m) = %+v, expected verdict %d", format, actual, expected)
		}
	}
}
