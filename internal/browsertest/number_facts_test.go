package browsertest

import (
	"fmt"
	"strconv"
	"testing"

	"foothold/mastery/facts"
)

func TestNumberFactsForEachRole(t *testing.T) {
	t.Parallel()
	b, server := Open(t), Serve(t, "demo", "--data", copyDemo(t))
	signInToDemo(b, server, "A pupil")
	b.AssertAccessible("facts-home")
	b.Press("See my facts")
	b.AssertText("Your number facts")
	b.AssertAccessible("facts-own")
	b.Press("Practise facts")
	b.AssertText("Fact 1 of")
	b.AssertAccessible("facts-drill")
	b.Press("I don’t know")
	b.AssertText("again soon")
	b.AssertAccessible("facts-miss")
	b.Press("Next")
	Evaluate[bool](b, `(document.addEventListener("submit", ({ target }) => { window.reportedMillis = target.elements._elapsed_ms.value; }), true)`)
	length := Evaluate[int](b, `document.querySelector("progress").max`)
	for position := 2; position <= length; position++ {
		b.AssertText(fmt.Sprintf("Fact %d of", position))
		fact, _ := facts.Parse(b.GetText("#asked"))
		for _, digit := range strconv.Itoa(fact.Key()) {
			b.Click(fmt.Sprintf(`.keypad [value="%c"]`, digit))
		}
		if position == length && Evaluate[int](b, `Number(window.reportedMillis)`) <= 0 {
			t.Error("the previous answer was submitted without a browser time")
		}
		b.Press("Check")
	}
	b.AssertText("All done!", "then you got it")
	b.AssertAccessible("facts-recap")

	signInToDemo(b, server, "A parent")
	b.Press("More about Matilda")
	b.Press("Number facts")
	b.AssertText("One thing to do", "Work out")
	b.AssertAccessible("facts-pupil")
	b.SavePDF("facts-pupil")

	signInToDemo(b, server, "A teacher")
	b.Press("5 Banksia")
	b.Press("Reports")
	b.Press("Number facts")
	b.AssertText("Facts to teach first", "Teach this")
	b.SavePDF("facts-class")
	b.Click("#multiplication a")
	b.AssertText("The fact that you picked")
	b.AssertAccessible("facts-class")
}
