package question

import (
	"foothold/views/viewtest"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func TestNumberLineFieldOffersUnlabelledTicks(t *testing.T) {
	radios := viewtest.RenderDocument(t, numberLineField(generator.NewNumberLineBetween("0", "1", 4))).Find(`input[type="radio"][name="answer"][aria-label]`)
	values := radios.Map(func(_ int, radio *goquery.Selection) string { return radio.AttrOr("value", "") })
	if expected := []string{"1", "2", "3"}; !slices.Equal(values, expected) {
		t.Errorf("offered %q, expected %q", values, expected)
	}
}

func TestEveryKindRendersOnScreenAndInPrint(t *testing.T) {
	random, examples := rand.New(rand.NewPCG(1, 1)), map[item.Kind]item.Question{}
	for _, skill := range curriculum.Builtin().Skills() {
		for index := range 20 * item.MaxLevel {
			q := skill.GenerateQuestion(random, 1+index%item.MaxLevel)
			examples[q.Body.Kind] = q
		}
	}
	for _, kind := range item.ListKinds() {
		t.Run(string(kind), func(t *testing.T) {
			q, found := examples[kind]
			if !found {
				t.Fatal("no built-in skill generates this kind")
			}
			if viewtest.RenderDocument(t, AnswerField(q.Body, "", q.Keypad())).Find(`[name="answer"]`).Length() == 0 {
				t.Error(`AnswerField has no control named "answer"`)
			}
			if printed := viewtest.RenderDocument(t, PrintedField(q.Body)); printed.Find("body *").Length() == 0 || printed.Find("input, select, button").Length() > 0 {
				t.Error("PrintedField is empty or has a form control")
			}
			if hasDiagram := viewtest.RenderDocument(t, PrintedKey(q)).Find("svg").Length() > 0; q.Body.Traits().IsAnsweredOnDiagram && !hasDiagram {
				t.Error("PrintedKey does not show the key on the diagram")
			}
			if FormatAttempt(kind, q.Key) == "" {
				t.Error("FormatAttempt is empty")
			}
		})
	}
}

func TestUnknownKindFailsToRender(t *testing.T) {
	body := item.ItemBody{Kind: "no-such-kind"}
	for name, component := range map[string]templ.Component{
		"AnswerField": AnswerField(body, "", nil), "PrintedField": PrintedField(body), "PrintedKey": PrintedKey(item.Question{Body: body}),
	} {
		if component.Render(t.Context(), io.Discard) == nil {
			t.Errorf("%s: error = nil, expected an unknown-kind error", name)
		}
	}
}

func TestAnswerFieldRendersTheKeypadOfItsFormat(t *testing.T) {
	for format, expected := range map[answer.Format]string{
		answer.WholeFormat: "1|2|3|4|5|6|7|8|9|0|-=minus|=delete",
		answer.AnyFormat:   "1|2|3|4|5|6|7|8|9|0|.=point|/=fraction line| =space|-=minus|:=colon| r =r, remainder|=delete",
		answer.TextFormat:  "",
	} {
		q := item.Question{Body: item.ItemBody{Kind: item.KindTyped}, AnswerFormat: format}
		keys := viewtest.RenderDocument(t, AnswerField(q.Body, "", q.Keypad())).Find(".keypad button").Map(func(_ int, key *goquery.Selection) string {
			return strings.TrimSuffix(key.AttrOr("value", "")+"="+key.AttrOr("aria-label", ""), "=")
		})
		if actual := strings.Join(keys, "|"); actual != expected {
			t.Errorf("format %q: keys = %q, expected %q", format, actual, expected)
		}
	}
}

func TestFieldsOfAKeyAreControlsOfItsForm(t *testing.T) {
	random, checkedCounts := rand.New(rand.NewPCG(1, 1)), map[item.Kind]int{}
	for _, skill := range curriculum.Builtin().Skills() {
		for index := range 20 {
			q := skill.GenerateQuestion(random, 1+index%2)
			if checkedCounts[q.Body.Kind]++; checkedCounts[q.Body.Kind] > 50 || q.Body.Traits().IsFreeText || q.Body.Kind == item.KindColumns {
				continue
			}
			form := viewtest.RenderDocument(t, AnswerField(q.Body, "", nil))
			values := form.Find(`input[name="answer"], [name="answer"] option`).Map(func(_ int, control *goquery.Selection) string { return control.AttrOr("value", "") })
			for _, field := range q.FormatFields(q.Key) {
				if !slices.Contains(values, field) {
					t.Errorf("field %q is not among the form's values %q for\n%s", field, values, q)
				}
			}
			if form.Find("[checked]").Length() > 0 {
				t.Errorf("a control is preselected for\n%s", q)
			}
		}
	}
}
