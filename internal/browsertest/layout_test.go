package browsertest

import (
	"strings"
	"testing"
)

func TestFailedHtmxRequestKeepsInputAndOffersRetry(t *testing.T) {
	t.Parallel()
	b, server := Open(t), Serve(t, "--data", t.TempDir())
	b.Visit(server.URL + "/sign-in")
	b.Fill("Email", "kept@example.org")
	b.Fill("Password", "anything")
	Evaluate[bool](b, `{ const form = document.querySelector("main form"); form.setAttribute("hx-post", "/no-such-page"); htmx.process(form); true }`)
	b.Press("Sign in")
	b.AssertText("We can’t find that page")
	server.Stop()
	b.Press("Sign in")
	b.AssertText("That didn’t go through")
	if actual := b.GetText("#email"); actual != "kept@example.org" {
		t.Errorf("email field = %q, expected the typed address", actual)
	}
}

func TestAccessibilityAuditDetectsViolations(t *testing.T) {
	t.Parallel()
	b := Open(t)
	b.Visit(Serve(t, "--data", t.TempDir()).URL + "/sign-in")
	Evaluate[bool](b, `document.querySelector("label").remove(), true`)
	if actual := strings.Join(b.listAxeViolations(), "\n"); !strings.Contains(actual, "label at #email") {
		t.Errorf("axe violations = %q, expected a missing label at #email", actual)
	}
	Evaluate[bool](b, `email.tabIndex = -1, password.style.outline = "none", document.querySelector("h1").style.cursor = "pointer", true`)
	if actual := b.listKeyboardViolations(); len(actual) != 3 {
		t.Errorf("keyboard violations = %q, expected 3", actual)
	}
	Evaluate[bool](b, `document.querySelector("main form").style.overflowX = "auto", email.style.minWidth = "900px", true`)
	if actual := Evaluate[[]string](b, horizontalOverflowScript); len(actual) != 1 {
		t.Errorf("horizontally scrolling elements = %q, expected 1", actual)
	}
}
