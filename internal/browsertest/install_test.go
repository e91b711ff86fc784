package browsertest

import (
	"slices"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"foothold/internal/testfixture"
)

func listInstallabilityErrors(b *Browser) (errorIDs []string) {
	result, err := chromedp.Call(b.ctx, page.GetInstallabilityErrors, cdp.Empty{})
	testfixture.Must(b.t, err)
	for _, installabilityError := range result.InstallabilityErrors {
		errorIDs = append(errorIDs, installabilityError.ErrorID)
	}
	return errorIDs
}

// assertInstallable checks that Chromium would add the app to a home screen. The current page must be under Host.
// localhost stands for an HTTPS origin, since both are secure contexts.
func assertInstallable(b *Browser, server *Server) {
	if actual := listInstallabilityErrors(b); !slices.Contains(actual, "not-from-secure-origin") {
		b.t.Errorf("installability errors on plain HTTP = %q, expected not-from-secure-origin among them", actual)
	}
	b.Visit(strings.Replace(server.URL, "127.0.0.1", "localhost", 1))
	if actual := listInstallabilityErrors(b); len(actual) > 0 {
		b.t.Errorf("installability errors = %q, expected none", actual)
	}
	result, err := chromedp.Call(b.ctx, page.GetAppManifest, page.GetAppManifestParams{})
	testfixture.Must(b.t, err)
	if len(result.Errors) > 0 || result.Manifest.Display != "kStandalone" {
		b.t.Errorf("manifest has %d errors and display %q, expected none and kStandalone", len(result.Errors), result.Manifest.Display)
	}
	if count := Evaluate[int](b, `navigator.serviceWorker.getRegistrations().then((all) => all.length)`); count > 0 {
		b.t.Errorf("service worker count = %d, expected 0, so that a shared device stores no pupil's page", count)
	}
}
