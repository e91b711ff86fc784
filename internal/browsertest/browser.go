package browsertest

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"foothold/internal/testfixture"
)

// Host is the name under which a Browser reaches loopback. The only other name that resolves is localhost.
const Host = "school.test"

// Viewport widths, in CSS pixels.
const (
	PhoneWidth  = 375
	LaptopWidth = 1280
)

// Browser is one Chromium instance. An action that cannot be performed stops the test. A script error or a violation of
// the content security policy fails it.
type Browser struct {
	t   testing.TB
	ctx context.Context
}

// Open starts Chromium, with extraOptions after its own. Without it the test is skipped, unless CI is set.
func Open(t testing.TB, extraOptions ...chromedp.ExecAllocatorOption) *Browser {
	t.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findChromium(t)),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Even headless, Chromium preloads its address bar's pop-ups in a renderer, which doubles the CPU time of a start.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+Host+" 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"),
	}, extraOptions)
	timeoutCtx, cancelTimeout := context.WithTimeout(context.Background(), 5*time.Minute)
	allocator, cancelAllocator := chromedp.NewExecAllocator(timeoutCtx, options...)
	ctx, cancel := chromedp.NewContext(allocator)
	b := &Browser{t: t, ctx: ctx}
	messages := chromedp.Console(ctx)
	var consoleReader sync.WaitGroup
	consoleReader.Go(func() {
		for message, err := range messages {
			if err == nil && isUnexpectedError(message) {
				t.Errorf("browser console error: %s", message)
			}
		}
	})
	t.Cleanup(func() { cancel(); cancelAllocator(); cancelTimeout(); consoleReader.Wait() })
	b.Resize(LaptopWidth)
	// A headless page has no window to hold the focus.
	b.callDevTools(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return b
}

// isUnexpectedError ignores HTTP error statuses and dropped connections, which tests cause deliberately.
func isUnexpectedError(message chromedp.ConsoleMessage) bool {
	if message.Source == "network" || strings.HasPrefix(message.Text, "htmx: htmx:error: Failed to fetch") {
		return false
	}
	return message.Type == "error" || message.IsException()
}

func findChromium(t testing.TB) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("Chromium is not installed, and CI is set")
	}
	t.Skip("Chromium is not installed")
	return ""
}

// Do runs chromedp actions that have no method of their own.
func (b *Browser) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	testfixture.Must(b.t, chromedp.Do(b.ctx, actions...))
}

// callDevTools sends a DevTools protocol command, and discards its result.
func (b *Browser) callDevTools[P, R any](command cdp.Command[P, R], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	testfixture.Must(b.t, err)
}

// Evaluate returns the value of a JavaScript expression, awaiting it if it is a promise.
func Evaluate[T any](b *Browser, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	testfixture.Must(b.t, err)
	return value
}

// Resize sets the viewport's width.
func (b *Browser) Resize(width int64) {
	b.t.Helper()
	b.Do(chromedp.EmulateViewport(width, 800))
}

// SetDarkMode sets prefers-color-scheme to dark or light.
func (b *Browser) SetDarkMode(isDark bool) {
	b.t.Helper()
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: "light"}
	if isDark {
		scheme.Value = "dark"
	}
	b.callDevTools(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{scheme}})
}

// Visit navigates to url: a loopback URL, which is rewritten to Host, or a path on the current origin.
func (b *Browser) Visit(url string) {
	b.t.Helper()
	// A navigation in progress would abort this one. The wait is bounded because a download looks like a navigation
	// that never ends.
	for deadline := time.Now().Add(3 * time.Second); time.Now().Before(deadline); time.Sleep(15 * time.Millisecond) {
		if isSettled, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("{"+helpersScript+"isSettled() }")); isSettled {
			break
		}
	}
	if strings.HasPrefix(url, "/") {
		url = Evaluate[string](b, "location.origin") + url
	}
	b.Do(chromedp.Navigate(strings.Replace(url, "//127.0.0.1:", "//"+Host+":", 1)))
}
