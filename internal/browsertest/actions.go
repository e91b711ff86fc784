package browsertest

import (
	"encoding/json/v2"
	"fmt"
	"strings"

	"github.com/chromedp/chromedp"
)

// helpersScript runs in the page. It finds a control as a user does: by its visible text.
const helpersScript = `
const getText = (element) => element.innerText.replace(/\s+/g, " ").trim();
const findByText = (selector, name) => {
	const visible = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
	return visible.find((element) => getText(element) === name) ?? visible.find((element) => getText(element).startsWith(name));
};
const isSettled = () => document.readyState === "complete" && !window.isNavigating && !document.querySelector(".htmx-request, html.js #turn:not([data-ready])");
window.onbeforeunload = () => { window.isNavigating = true; };
`

// waitForScript polls until the page has settled and script returns a non-empty string, which it returns. The script
// can read args. description is for the timeout message.
func (b *Browser) waitForScript(description, script string, args ...string) (result string) {
	b.t.Helper()
	encoded, _ := json.Marshal(args) // strings always encode
	expression := fmt.Sprintf(`((args) => { %s if (isSettled()) { %s } })(%s) || ""`, helpersScript, script, encoded)
	if !waitUntil(func() bool {
		// An error means that the page is being replaced.
		result, _ = chromedp.Run(b.ctx, chromedp.Evaluate[string](expression))
		return result != ""
	}) {
		b.t.Fatalf("timed out waiting for %s %q at %s", description, args, Evaluate[string](b, `location.href + "\n" + document.body.innerText`))
	}
	return result
}

// Fill sets the field with label to value. For a select, value is the option's text.
func (b *Browser) Fill(label, value string) {
	b.t.Helper()
	b.waitForScript("the field", `
		const control = findByText("label", args[0])?.control;
		if (!control) return;
		control.focus();
		control.value = control.options ? [...control.options].find((option) => option.text === args[1]).value : args[1];
		for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
		return "filled";`, label, value)
}

// Press clicks the button, link, label or summary whose text is, or starts with, text.
func (b *Browser) Press(text string) {
	b.t.Helper()
	b.clickElement(`findByText("button, a, label, summary", args[0])`, text)
}

// Click clicks the first element that matches selector.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	b.clickElement(`document.querySelector(args[0])`, selector)
}

func (b *Browser) clickElement(findExpression, name string) {
	b.t.Helper()
	// A form's navigation starts after the click returns, so isNavigating is set in the submit handler.
	b.waitForScript("an element to click", `
		const target = `+findExpression+`;
		if (!target) return;
		window.onsubmit = (event) => { window.isNavigating = !event.defaultPrevented; };
		target.click();
		return "pressed";`, name)
}

// AssertText waits until the page shows all of texts.
func (b *Browser) AssertText(texts ...string) {
	b.t.Helper()
	b.waitForScript("the texts", `return args.every((text) => getText(document.body).includes(text)) && "seen";`, texts...)
}

// AssertNoText fails if the page shows text.
func (b *Browser) AssertNoText(text string) {
	b.t.Helper()
	if page := b.GetText("body"); strings.Contains(page, text) {
		b.t.Fatalf("unexpected text %q on the page:\n%s", text, page)
	}
}

// GetText waits for an element that matches selector, and returns its text or its value.
func (b *Browser) GetText(selector string) string {
	b.t.Helper()
	return b.waitForScript("text in", `const found = document.querySelector(args[0]); return found && (getText(found) || found.value);`, selector)
}

// HasElement reports whether the page, once settled, has an element that matches selector.
func (b *Browser) HasElement(selector string) bool {
	b.t.Helper()
	return b.waitForScript("a settled page", `return document.querySelector(args[0]) ? "yes" : "no";`, selector) == "yes"
}
