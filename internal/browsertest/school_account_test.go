package browsertest

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"foothold/internal/sso/ssotest"
	"foothold/internal/testfixture"
)

// startSSOProxy forwards requests to serverURL. It follows a redirect to provider itself, because the browser can reach
// only Host, and redirects the browser to the callback.
func startSSOProxy(t *testing.T, serverURL string, provider *ssotest.Provider) string {
	t.Helper()
	target, err := url.Parse(serverURL)
	testfixture.Must(t, err)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ModifyResponse = func(response *http.Response) error {
		if location := response.Header.Get("Location"); strings.HasPrefix(location, provider.Issuer) {
			response.Header.Set("Location", provider.Authorize(t, location).RequestURI())
		}
		return nil
	}
	proxy := httptest.NewServer(forward)
	t.Cleanup(proxy.Close)
	return proxy.URL
}

func TestPupilLinksSchoolAccountByCard(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	provider := ssotest.Start(t)
	provider.SignInAs(ssotest.Claims{Subject: "7", Name: "Tilly Nguyen", Email: "tilly.nguyen2018@students.banksia-hill.example", EmailVerified: true})
	server := Serve(t, "--data", dataDirectory, "--base-url", siteURL, "--oidc-pupils",
		"--oidc-issuer", provider.Issuer, "--oidc-client-id", ssotest.ClientID, "--oidc-client-secret", ssotest.ClientSecret)
	b.Visit(startSSOProxy(t, server.URL, provider))
	b.Press("Sign in with your school account")
	b.AssertText("Tilly Nguyen")
	b.AssertAccessible("link-account")
	b.Fill("Class code", school.Class.Code)
	b.Fill("First name", school.Pupil.GivenName)
	b.Fill("Secret", school.Pupil.Secret)
	b.Press("Let’s go")
	b.AssertText("Matilda, is this your account?")
	b.Press("Yes, it’s mine")
	b.AssertText("Hello, Matilda")
	b.Press("Not you?")
	b.Press("Sign in with your school account")
	b.AssertText("Hello, Matilda")
}
