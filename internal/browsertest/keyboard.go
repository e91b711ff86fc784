package browsertest

import (
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Two kinds of control are exempt from the Tab order because a keyboard user has a shorter route: typing into the
// answer box replaces the keypad, and a row's first link leads to the grid's cells.
const keyboardViolationsScript = `((previousFocus) => {
	const native = "a[href], button, input, select, textarea, summary";
	const hasOutline = (element) => element && getComputedStyle(element).outlineStyle !== "none";
	const findViolation = (element) => {
		if (!element.matches(native)) {
			const looksClickable = getComputedStyle(element).cursor === "pointer" && !element.closest(native + ", label");
			return looksClickable && "is operable only by pointer";
		}
		if (element.matches(":disabled, .keypad button, .grid td a")) return;
		if (element.tabIndex !== 0) return "is not in the Tab order";
		element.focus({ preventScroll: true });
		if (document.activeElement !== element) return "is not focusable";
		return ![element, element.closest("label"), element.nextElementSibling].some(hasOutline) && "has no focus indicator";
	};
	const violations = [...document.body.querySelectorAll("*")].filter((element) => element.checkVisibility()).flatMap((element) => {
		const violation = findViolation(element);
		return violation ? [element.outerHTML.slice(0, 120) + " " + violation] : [];
	});
	document.activeElement.blur();
	previousFocus.focus({ preventScroll: true });
	return violations;
})(document.activeElement)`

// listKeyboardViolations lists the visible controls that Tab does not reach, or that have no focus indicator.
func (b *Browser) listKeyboardViolations() []string {
	b.t.Helper()
	b.Do(chromedp.KeyEvent(kb.Escape)) // Chromium renders the focus indicator only after a key event
	return Evaluate[[]string](b, keyboardViolationsScript)
}
