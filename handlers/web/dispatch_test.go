package web_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"foothold/handlers"
	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/static"
	"foothold/views/ui"
)

func TestCrossOriginPostIsRejected(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, class := a.SignInAdult(a.Teacher), handlertest.Fields{"name": "Planted"}
	teacher.WithHeader("Origin", "http://elsewhere.test").Post("/teacher/classes", class).AssertStatus(http.StatusForbidden)
	teacher.WithHeader("Sec-Fetch-Site", "same-site").Post("/teacher/classes", class).AssertStatus(http.StatusForbidden)
	teacher.Get("/teacher").AssertAbsent("Planted")
	teacher.WithHeader("Origin", handlertest.Origin).Post("/teacher/classes", class).FollowRedirect().AssertText("Planted")
}

func TestCookiesAndLinksUseBaseURL(t *testing.T) {
	for baseURL, isSecure := range map[string]bool{"": false, "https://maths.example.org": true} {
		a := handlertest.NewApp(t, func(options *handlers.Options) { options.BaseURL = baseURL })
		response := a.NewAnonymousClient().WithHeader("Origin", baseURL).Post("/card/"+a.Pupil.Card, nil)
		cookie, err := http.ParseSetCookie(response.Header.Get("Set-Cookie"))
		testfixture.Must(t, err)
		if cookie.Secure != isSecure || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge != 0 {
			t.Errorf("base URL %q: unexpected cookie attributes: %v", baseURL, cookie)
		}
	}
	a := handlertest.NewApp(t, func(options *handlers.Options) { options.BaseURL = "http://maths.example.org" })
	a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/pupils/cards")).AssertText("go to http://maths.example.org").AssertAbsent(handlertest.Origin)
}

func TestPagesSendNoStoreAndStrictContentSecurityPolicy(t *testing.T) {
	header := handlertest.NewApp(t).NewAnonymousClient().Get("/no/such/page").AssertStatus(http.StatusNotFound).AssertText("can’t find").Header
	if policy := header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("Content-Security-Policy = %q, expected default-src 'none' and no unsafe source", policy)
	}
	if header.Get("Cache-Control") != "no-store" {
		t.Errorf("Cache-Control = %q, expected no-store", header.Get("Cache-Control"))
	}
}

func TestFirstLoadIsSmallAndAssetsAreImmutable(t *testing.T) {
	browser := handlertest.NewApp(t).NewAnonymousClient().WithHeader("Accept-Encoding", "gzip")
	byteCount := len(browser.Get("/").Body)
	for _, name := range []string{static.Stylesheet, static.Script, static.Htmx, static.Font, static.Icon} {
		response := browser.Get(static.URL(name)).AssertStatus(http.StatusOK)
		if !strings.Contains(response.Header.Get("Cache-Control"), "immutable") {
			t.Errorf("%s: Cache-Control lacks immutable", name)
		}
		byteCount += len(response.Body)
	}
	if byteCount >= 150_000 {
		t.Errorf("first load size = %d bytes, expected under 150000", byteCount)
	}
	t.Logf("first load size = %d bytes", byteCount)
	browser.Get(static.Prefix + "foothold.0123456789ab.css").AssertStatus(http.StatusNotFound)
}

func TestLargePageIsCompressed(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, path := a.SignInAdult(a.Teacher), ui.PupilPath(a.Pupil.ID, "/skills")
	reader, err := gzip.NewReader(strings.NewReader(teacher.WithHeader("Accept-Encoding", "gzip").Get(path).Body))
	testfixture.Must(t, err)
	page, err := io.ReadAll(reader)
	testfixture.Must(t, err)
	if handlertest.RemoveIdempotencyKeys(string(page)) != handlertest.RemoveIdempotencyKeys(teacher.Get(path).Body) {
		t.Error("decompressed body differs from the uncompressed response")
	}
}

func TestMalformedRequestsAreRejectedWithReason(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	teacher.Post(ui.ClassPath(a.Class.ID, "/pupils"), handlertest.Fields{"names": strings.Repeat("x", 2<<20)}).
		AssertStatus(http.StatusRequestEntityTooLarge).AssertText("1 MB")
	teacher.Send(http.MethodPost, "/teacher/classes", "application/x-www-form-urlencoded", strings.NewReader("name=%zz")).
		AssertStatus(http.StatusBadRequest)
	teacher.Post("/teacher/classes", handlertest.Fields{"name": "5\x00B\xff"}).FollowRedirect().AssertText("5B")
	teacher.Get("/teacher/classes/99999999999999999999/pupils").AssertStatus(http.StatusNotFound)
	teacher.Get("/teacher/classes").AssertStatus(http.StatusNotFound)
}

func TestHtmxErrorResponseIsNotSwapped(t *testing.T) {
	a := handlertest.NewApp(t)
	a.NewAnonymousClient().WithHtmx().Get("/teacher").AssertStatus(http.StatusNoContent).AssertRedirect("/sign-in")
	response := a.SignInPupil(a.Pupil).WithHtmx().Get("/teacher").AssertStatus(http.StatusForbidden).AssertAbsent("<html")
	if response.Header.Get("HX-Reswap") != "none" {
		t.Error("HX-Reswap of an error response is not none")
	}
}

func TestLogsContainNoNamesOrSecrets(t *testing.T) {
	var log bytes.Buffer
	a := handlertest.NewApp(t, func(options *handlers.Options) {
		options.Log = slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	tablet := a.SignInPupil(a.Pupil)
	tablet.Get("/healthz").AssertStatus(http.StatusOK)
	testfixture.Must(t, a.Store.Close())
	tablet.Get("/healthz").AssertStatus(http.StatusServiceUnavailable)
	a.NewAnonymousClient().Post("/", handlertest.BuildCardFields(a.Class, a.Pupil)).AssertStatus(http.StatusInternalServerError).AssertText("try again")

	if !strings.Contains(log.String(), "route=/card/:card") || !strings.Contains(log.String(), "level=ERROR") {
		t.Errorf("expected the request's route and an error in the log:\n%s", &log)
	}
	for _, sensitiveValue := range []string{a.Pupil.Card, a.Pupil.Secret, a.Pupil.GivenName, a.Class.Code} {
		if strings.Contains(log.String(), sensitiveValue) {
			t.Errorf("log contains %q", sensitiveValue)
		}
	}
}
