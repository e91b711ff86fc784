package ltitest

import (
	"crypto/rand"
	"crypto/x509"
	"encoding/base64"
	"encoding/json/v2"
	"errors"
	"fmt"
	"maps"
	"net/url"

	"github.com/go-jose/go-jose/v4"
)

// The prefixes of claim names and roles.
const (
	CoreClaim        = "https://purl.imsglobal.org/spec/lti/claim/"
	DeepLinkingClaim = "https://purl.imsglobal.org/spec/lti-dl/claim/"
	RosterClaim      = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
	GradesClaim      = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
	RolePrefix       = "http://purl.imsglobal.org/vocab/lis/v2/"
)

// Claims is a JSON object. It is untyped, so that a test can send a value of the wrong type.
type Claims map[string]any

// Signing is how an ID token is signed.
type Signing int

// Every way but the first is invalid.
const (
	SignCorrectly Signing = iota
	SignWithUnpublishedKey
	SignWithPS256
	SignWithPublicKeyAsHMACSecret
	SignWithNone
)

// Message is a launch. Its Claims replace the valid defaults for iss, aud, iat, exp and nonce, and a nil value omits a claim.
type Message struct {
	Claims  Claims
	Signing Signing
}

// WithClaim returns a copy of m in which the claim called name has value.
func (m Message) WithClaim(name string, value any) Message {
	m.Claims = maps.Clone(m.Claims)
	m.Claims[name] = value
	return m
}

func (p *Platform) buildMessage(user Member, messageType string) Message {
	return Message{Claims: Claims{
		"sub": user.Subject, "given_name": user.GivenName, "family_name": user.FamilyName, "email": user.Email,
		CoreClaim + "message_type": messageType, CoreClaim + "version": "1.3.0", CoreClaim + "deployment_id": DeploymentID,
		CoreClaim + "target_link_uri": p.toolURL + "/lti/launch", CoreClaim + "roles": []string{RolePrefix + "membership#" + user.Roles[0]},
		CoreClaim + "context": Claims{"id": "course-1", "title": "Year 5 Maths"}, CoreClaim + "lis": Claims{"person_sourcedid": user.SchoolID},
		RosterClaim: Claims{"context_memberships_url": p.URL + "/members", "service_versions": []string{"2.0"}},
		GradesClaim: Claims{"scope": []string{scoreScope, lineItemReadScope}, "lineitems": p.URL + "/lineitems?type_id=1"},
	}}
}

// BuildLaunch returns the launch by user of a resource link. One with an assignment, its custom parameter, has the line item.
func (p *Platform) BuildLaunch(user Member, assignment string) Message {
	message := p.buildMessage(user, "LtiResourceLinkRequest").WithClaim(CoreClaim+"resource_link", Claims{"id": "link-1"})
	if assignment == "" {
		return message.WithClaim(CoreClaim+"custom", []string{}) // as PHP encodes an empty object
	}
	return message.WithClaim(CoreClaim+"custom", Claims{"assignment": assignment}).
		WithClaim(GradesClaim, Claims{"scope": []string{scoreScope}, "lineitem": p.URL + lineItemPath})
}

const deepLinkingData = "opaque-data"

// BuildDeepLinkingRequest returns a deep linking request by user.
func (p *Platform) BuildDeepLinkingRequest(user Member) Message {
	return p.buildMessage(user, "LtiDeepLinkingRequest").WithClaim(DeepLinkingClaim+"deep_linking_settings", Claims{
		"deep_link_return_url": p.URL + "/return?course=1", "accept_types": []string{"ltiResourceLink"}, "data": deepLinkingData,
	})
}

// BuildInitiation returns the parameters of a login initiation for message. They work once.
func (p *Platform) BuildInitiation(message Message) url.Values {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	hint := `{"launchid":"` + rand.Text() + `"}`
	p.messagesByHint[hint] = message
	return url.Values{
		"iss": {p.URL}, "client_id": {ClientID}, "login_hint": {"user"}, "lti_message_hint": {hint}, "target_link_uri": {p.toolURL + "/lti/launch"},
	}
}

// AnswerAuthRequest answers the authentication request at authURL, and returns the form to post to the tool.
func (p *Platform) AnswerAuthRequest(authURL string) url.Values {
	p.t.Helper()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	parsed, err := url.Parse(authURL)
	if err != nil {
		p.t.Fatal(err)
	}
	form, err := p.buildAuthResponse(parsed.Query())
	if err != nil {
		p.t.Fatalf("authentication request %q was rejected: %v", authURL, err)
	}
	return form
}

func (p *Platform) buildAuthResponse(query url.Values) (url.Values, error) {
	for name, expected := range map[string]string{
		"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none",
		"client_id": ClientID, "login_hint": "user", "redirect_uri": p.toolURL + "/lti/launch",
	} {
		if actual := query.Get(name); actual != expected {
			return nil, fmt.Errorf("%s = %q, expected %q", name, actual, expected)
		}
	}
	message, isPending := p.messagesByHint[query.Get("lti_message_hint")]
	if delete(p.messagesByHint, query.Get("lti_message_hint")); !isPending {
		return nil, errors.New("lti_message_hint is unknown or used")
	}
	claims := Claims{"iss": p.URL, "aud": ClientID, "iat": p.now().Unix(), "exp": p.now().Unix() + 60, "nonce": query.Get("nonce")}
	maps.Copy(claims, message.Claims)
	maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
	idToken, err := signClaims(claims, message.Signing)
	return url.Values{"id_token": {idToken}, "state": {query.Get("state")}}, err
}

func signClaims(claims Claims, signing Signing) (string, error) {
	payload, err := json.Marshal(claims)
	if err != nil {
		return "", err
	}
	key := jose.SigningKey{Algorithm: jose.RS256, Key: getPlatformKey()}
	switch signing {
	case SignWithUnpublishedKey:
		key.Key = getToolKey()
	case SignWithPS256:
		key.Algorithm = jose.PS256
	case SignWithPublicKeyAsHMACSecret:
		key = jose.SigningKey{Algorithm: jose.HS256, Key: x509.MarshalPKCS1PublicKey(&getPlatformKey().PublicKey)}
	case SignWithNone:
		encode := base64.RawURLEncoding.EncodeToString
		return encode([]byte(`{"alg":"none"}`)) + "." + encode(payload) + ".", nil
	}
	signer, err := jose.NewSigner(key, (&jose.SignerOptions{}).WithHeader("kid", keyID))
	if err != nil {
		return "", err
	}
	signature, err := signer.Sign(payload)
	if err != nil {
		return "", err
	}
	return signature.CompactSerialize()
}
