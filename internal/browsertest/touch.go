package browsertest

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/animation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"foothold/internal/testfixture"
)

// Point is a position in the viewport, in CSS pixels.
type Point struct{ X, Y float64 }

// EmulateTablet gives the browser a touch screen, on a link that adds latency to each request.
func (b *Browser) EmulateTablet(latency time.Duration) {
	b.t.Helper()
	b.Do(chromedp.EmulateViewport(1024, 768, chromedp.EmulateTouch, chromedp.EmulateMobile))
	slowLink := &network.Conditions{Latency: float64(latency.Milliseconds()), DownloadThroughput: 100_000, UploadThroughput: 50_000}
	b.callDevTools(network.EmulateNetworkConditionsByRule,
		network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{slowLink}})
}

// Locate waits until the page has settled, and returns the centre of the first element that matches selector.
func (b *Browser) Locate(selector string) (centre Point) {
	b.t.Helper()
	coordinates := b.waitForScript("an element to locate", `
		const element = document.querySelector(args[0]);
		if (!element) return;
		element.scrollIntoView({ block: "nearest" });
		const box = element.getBoundingClientRect();
		return (box.x + box.width / 2) + " " + (box.y + box.height / 2);`, selector)
	_, err := fmt.Sscan(coordinates, &centre.X, &centre.Y)
	testfixture.Must(b.t, err)
	return centre
}

// waitUntilTappable waits for the end of the interval after a screen change in which taps are ignored.
func (b *Browser) waitUntilTappable(selector string) {
	b.t.Helper()
	b.waitForScript("an element that accepts taps", `
		const element = document.querySelector(args[0]);
		return element && getComputedStyle(element).pointerEvents !== "none" && "ready";`, selector)
}

// Tap touches the first element that matches selector, once it accepts taps, and returns the position.
func (b *Browser) Tap(selector string) Point {
	b.t.Helper()
	b.waitUntilTappable(selector)
	centre := b.Locate(selector)
	b.TapAt(centre)
	return centre
}

// TapAt touches the screen at point. It returns once the events have been dispatched.
func (b *Browser) TapAt(point Point) {
	b.t.Helper()
	for _, event := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: point.X, Y: point.Y}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		b.callDevTools(input.DispatchTouchEvent, event)
	}
	// The click follows the touch events. It has been dispatched once two frames have passed, or the page has gone.
	_, _ = chromedp.Run(b.ctx, chromedp.Evaluate[bool](
		`new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve(true))))`, chromedp.EvalAwaitPromise))
}

// SetAnimationRate scales the clock of CSS animations. At 0, the interval in which taps are ignored never ends, which
// makes a test independent of the machine's speed.
func (b *Browser) SetAnimationRate(rate float64) {
	b.t.Helper()
	b.callDevTools(animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: rate})
}

// GoBack presses the browser's Back button, and waits until the page has changed.
func (b *Browser) GoBack() {
	b.t.Helper()
	b.waitForScript("a page to leave", `window.isNavigating = true; history.back(); return "left";`)
	b.HasElement("main")
}
