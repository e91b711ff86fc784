package lti_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/internal/lti"
	"foothold/internal/lti/ltitest"
)

const toolURL = "https://tool.test"

var (
	now       = time.Date(2026, time.March, 2, 0, 0, 0, 0, time.UTC)
	secretKey = []byte("secret")
	learner   = ltitest.NewLearner("4", "Ava Quill")
)

func startPlatform(t *testing.T) (*ltitest.Platform, *lti.Client) {
	t.Helper()
	key, err := lti.ParseKey(ltitest.GetToolKey())
	assert.NilError(t, err)
	keySet, err := key.MarshalPublicKeySet()
	assert.NilError(t, err)
	assert.Assert(t, !strings.Contains(string(keySet), `"d"`), "the key set has the private exponent")
	getTime := func() time.Time { return now }
	p := ltitest.Start(t, getTime, toolURL, keySet)
	return p, lti.NewClient(lti.Registration{
		Issuer: p.URL, ClientID: ltitest.ClientID, DeploymentIDs: []string{"7", ltitest.DeploymentID}, AuthURL: p.URL + "/auth", TokenURL: p.URL + "/token", KeySetURL: p.URL + "/jwks",
	}, key, getTime)
}

func verifyMessage(t *testing.T, p *ltitest.Platform, client *lti.Client, message ltitest.Message) (lti.Launch, error) {
	t.Helper()
	authURL, err := client.BuildAuthURL(p.BuildInitiation(message), toolURL+"/lti/launch", lti.State{PlatformID: 1, ExpiresAt: now.Unix(), BrowserDigest: "a"}, secretKey)
	assert.NilError(t, err)
	form := p.AnswerAuthRequest(authURL)
	state, err := lti.ParseState(form.Get("state"))
	assert.NilError(t, err)
	return client.VerifyLaunch(t.Context(), form.Get("id_token"), state, secretKey)
}

func TestLaunchClaimsAreRead(t *testing.T) {
	p, client := startPlatform(t)
	message := p.BuildLaunch(learner, "12").WithClaim("aud", []string{ltitest.ClientID}).WithClaim("azp", ltitest.ClientID).WithClaim(ltitest.CoreClaim+"deployment_id", 7)
	actual, err := verifyMessage(t, p, client, message)
	assert.NilError(t, err)
	assert.DeepEqual(t, actual, lti.Launch{
		DeploymentID: "7", Subject: "4", Role: lti.Learner, Name: "Ava Quill", ContextID: "course-1", ContextTitle: "Year 5 Maths", ResourceID: "12",
		MembershipsURL: p.URL + "/members", LineItemURL: p.URL + "/lineitems/1?type_id=1",
	})
}

func TestInvalidLaunchIsRejected(t *testing.T) {
	p, client := startPlatform(t)
	valid, deepLinking := p.BuildLaunch(learner, ""), p.BuildDeepLinkingRequest(learner)
	const core, settings = ltitest.CoreClaim, ltitest.DeepLinkingClaim + "deep_linking_settings"
	for name, c := range map[string]struct {
		message  ltitest.Message
		expected string
	}{
		"unpublished key":    {ltitest.Message{Claims: valid.Claims, Signing: ltitest.SignWithUnpublishedKey}, "failed to verify"},
		"PS256":              {ltitest.Message{Claims: valid.Claims, Signing: ltitest.SignWithPS256}, "unexpected signature algorithm"},
		"HS256":              {ltitest.Message{Claims: valid.Claims, Signing: ltitest.SignWithPublicKeyAsHMACSecret}, "unexpected signature algorithm"},
		"unsigned":           {ltitest.Message{Claims: valid.Claims, Signing: ltitest.SignWithNone}, "unexpected signature algorithm"},
		"expired":            {valid.WithClaim("exp", now.Unix()-1), "expired"},
		"no expiry":          {valid.WithClaim("exp", nil), "expired"},
		"issued long ago":    {valid.WithClaim("iat", now.Unix()-3600), "iat"},
		"issued in future":   {valid.WithClaim("iat", now.Unix()+3600), "iat"},
		"other issuer":       {valid.WithClaim("iss", "https://other.test"), "different provider"},
		"other audience":     {valid.WithClaim("aud", "other"), "expected audience"},
		"extra audience":     {valid.WithClaim("aud", []string{ltitest.ClientID, "other"}), "aud has"},
		"other azp":          {valid.WithClaim("azp", "other"), "azp"},
		"other nonce":        {valid.WithClaim("nonce", lti.State{}.ComputeNonce(secretKey)), "nonce"},
		"no nonce":           {valid.WithClaim("nonce", nil), "nonce"},
		"anonymous":          {valid.WithClaim("sub", nil), "sub"},
		"other deployment":   {valid.WithClaim(core+"deployment_id", "other"), `deployment ID "other"`},
		"no deployment":      {valid.WithClaim(core+"deployment_id", nil), "deployment ID"},
		"other version":      {valid.WithClaim(core+"version", "1.1"), "version"},
		"other message type": {valid.WithClaim(core+"message_type", "LtiSubmissionReviewRequest"), "message type"},
		"no roles":           {valid.WithClaim(core+"roles", nil), "roles"},
		"no resource link":   {valid.WithClaim(core+"resource_link", nil), "resource link"},
		"no settings":        {deepLinking.WithClaim(settings, nil), "does not accept"},
		"other return URL": {
			deepLinking.WithClaim(settings, ltitest.Claims{"deep_link_return_url": "https://other.test/", "accept_types": []string{"ltiResourceLink"}}), "not a registered address",
		},
	} {
		_, err := verifyMessage(t, p, client, c.message)
		assert.ErrorContains(t, err, c.expected, name)
	}
}

func TestOnlyContextRolesCount(t *testing.T) {
	p, client := startPlatform(t)
	for roles, expected := range map[string]lti.Role{
		"membership#Instructor system/person#Administrator": lti.Instructor,
		"membership/Instructor#TeachingAssistant":           lti.Instructor,
		"membership#Learner institution/person#Instructor":  lti.Learner,
		"membership#Instructor membership#Learner":          lti.Learner,
		"institution/person#Instructor membership#Mentor":   "",
		"membership#Administrator":                          "",
	} {
		claim := strings.Fields(ltitest.RolePrefix + strings.ReplaceAll(roles, " ", " "+ltitest.RolePrefix))
		launch, err := verifyMessage(t, p, client, p.BuildLaunch(learner, "").WithClaim(ltitest.CoreClaim+"roles", claim))
		assert.NilError(t, err)
		assert.Equal(t, launch.Role, expected, roles)
	}
}

func TestParseOrigin(t *testing.T) {
	for rawURL, expected := range map[string]string{
		"https://LMS.test:443/a?b": "https://lms.test", "https://lms.test:8443": "https://lms.test:8443", "http://localhost:81/": "http://localhost:81",
		"http://lms.test": "", "https://user@lms.test": "", "https://a;b.test": "", "javascript:alert(1)": "", "lms.test": "",
	} {
		actual, err := lti.ParseOrigin(rawURL)
		assert.Equal(t, actual, expected, rawURL)
		assert.Equal(t, err != nil, expected == "", rawURL)
	}
}

func TestListLearnersReadsEveryPage(t *testing.T) {
	p, client := startPlatform(t)
	inactive, testUser := ltitest.NewLearner("8", "Kit Dunmore"), ltitest.NewLearner("9", "Test Student")
	inactive.Status, testUser.Roles = "Inactive", append(testUser.Roles, "http://purl.imsglobal.org/vocab/lti/system/person#TestUser")
	p.SetMembers(ltitest.NewInstructor("3", "Tess Marlowe"), learner, inactive, testUser, learner, ltitest.NewLearner("7", "Zoë O&#039;Bree"))
	actual, err := client.ListLearners(t.Context(), p.URL+"/members")
	assert.NilError(t, err)
	assert.DeepEqual(t, actual, []lti.Member{{Subject: "4", GivenName: "Ava", FamilyName: "Quill"}, {Subject: "7", GivenName: "Zoë", FamilyName: "O'Bree"}})
	assert.Equal(t, p.CountRequests(), 4, "expected one token and three pages")

	p.RevokeTokens()
	_, err = client.ListLearners(t.Context(), p.URL+"/members")
	assert.ErrorContains(t, err, "status 401")
	p.UpdateScript(func(script *ltitest.Script) { script.NextPageURL = "/members" })
	_, err = client.ListLearners(t.Context(), p.URL+"/members")
	assert.ErrorContains(t, err, "more than 100 pages")

	p.SetMembers(ltitest.NewLearner("4", strings.Repeat("a", 8<<20)))
	_, err = client.ListLearners(t.Context(), p.URL+"/members")
	assert.ErrorContains(t, err, "at most 8 MB")
}

func TestRequestsStayOnRegisteredOrigins(t *testing.T) {
	p, client := startPlatform(t)
	other, _ := startPlatform(t)
	_, err := client.ListLearners(t.Context(), other.URL+"/members")
	assert.ErrorContains(t, err, "not a registered address")
	assert.ErrorContains(t, client.PostScore(t.Context(), other.URL+"/lineitems/1", lti.Score{}), "not a registered address")
	for _, status := range []int{0, http.StatusTemporaryRedirect} {
		p.UpdateScript(func(script *ltitest.Script) { script.NextPageURL, script.FailureStatus = other.URL+"/members", status })
		_, err = client.ListLearners(t.Context(), p.URL+"/members")
		assert.ErrorContains(t, err, "not a registered address")
	}
	assert.Equal(t, other.CountRequests(), 0)

	p.UpdateScript(func(script *ltitest.Script) {
		script.NextPageURL, script.FailureStatus = p.URL+"/jwks", http.StatusFound
	})
	assert.ErrorContains(t, client.PostScore(t.Context(), p.URL+"/lineitems/1", lti.Score{}), "status 302")
}
