package item

import (
	"encoding/json/v2"
	"errors"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
)

func TestUnknownKindIsInvalidAndMarksNothing(t *testing.T) {
	for _, kind := range []Kind{"", "match-pairs"} {
		q := Question{Key: "7", Body: ItemBody{Kind: kind, Prompt: "What is 3 + 4?"}}
		if err := q.Body.Validate(); err == nil || !strings.Contains(err.Error(), "unknown question kind") {
			t.Errorf("kind %q: Validate() = %v, expected an unknown-kind error", kind, err)
		}
		if actual := q.Mark(q.Key); actual.Verdict != answer.Unreadable || actual.ValidationMessage == "" {
			t.Errorf("kind %q: Mark(key) = %+v, expected Unreadable with a message", kind, actual)
		}
	}
}

func TestUnknownDiagramIsInvalid(t *testing.T) {
	var body ItemBody
	if err := json.Unmarshal([]byte(`{"kind":"typed","picture":{"alt":"A shape.","no_such_figure":{}}}`), &body); err != nil {
		t.Fatal(err)
	}
	if err := body.Validate(); !errors.Is(err, diagram.ErrUnknownType) {
		t.Errorf("Validate() = %v, expected %v", err, diagram.ErrUnknownType)
	}
}
