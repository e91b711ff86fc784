package handlertest

import (
	"time"

	"foothold/handlers/account"
	"foothold/internal/sso"
	"foothold/internal/sso/ssotest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// OtherPassword is a valid password that differs from testfixture.Password.
const OtherPassword = "six silver teaspoons"

// GetIssuedLink returns the invitation or password link that the page displays.
func (r *Response) GetIssuedLink() string { return r.Find("#link").AttrOr("value", "/no-link") }

// IssueToken runs write in a transaction and returns the token that it creates.
func (a *App) IssueToken(write func(*models.Tx) (string, error)) (token string) {
	a.Write(a.T, func(tx *models.Tx) (err error) {
		token, err = write(tx)
		return err
	})
	return token
}

// CreateGuardianCode creates a guardian invitation for pupil as Admin, and returns its code.
func (a *App) CreateGuardianCode(pupil models.Pupil) string {
	return a.SignInAdult(a.Admin).Get(ui.PupilPath(pupil.ID, "/settings")).ClickButton("Make a letter", nil).GetText(".letter-code")
}

// BuildParentFields returns the form that creates a new parent's account with the guardian code.
func BuildParentFields(code string) Fields {
	return Fields{"code": code, "name": "Minh", "email": "minh@example.org", "password": testfixture.Password}
}

// BuildSetupFields returns a valid set-up form for a school of kind.
func BuildSetupFields(kind models.SchoolKind) Fields {
	return Fields{
		"kind": string(kind), "school": "The Okafors", "time_zone": "Australia/Perth",
		"name": "Ngozi Okafor", "email": "ngozi@example.org", "password": testfixture.Password,
	}
}

// ConnectSSOProvider starts a mock OpenID Connect provider and restarts a with single sign-on enabled for staff,
// after changes to its configuration.
func (a *App) ConnectSSOProvider(changes ...func(*sso.Config)) *ssotest.Provider {
	provider := ssotest.Start(a.T)
	config := sso.Config{
		Issuer: provider.Issuer, ClientID: ssotest.ClientID, ClientSecret: ssotest.ClientSecret,
		RedirectURL: "https://school.test" + account.SSOReturnPath,
	}
	for _, change := range changes {
		change(&config)
	}
	var err error
	a.Options.SSO, err = sso.New(config, time.Now)
	testfixture.Must(a.T, err)
	a.Restart()
	return provider
}

// BuildCardFields returns the sign-in form of pupil, as printed on their card.
func BuildCardFields(class models.Class, pupil models.Pupil) Fields {
	return Fields{"code": class.Code, "name": pupil.GivenName, "secret": pupil.Secret}
}

// getSignedInName returns the name in the page header, or "" if c is not signed in.
func getSignedInName(c *Client) string {
	return c.Get("/sign-in").GetText(".who > a, .who > strong")
}

// AssertSignedInAs asserts that c is signed in as the user called name, or is signed out if name is "".
func (c *Client) AssertSignedInAs(name string) {
	c.App.T.Helper()
	if actual := getSignedInName(c); actual != name {
		c.App.T.Fatalf("signed-in name = %q, expected %q", actual, name)
	}
}
