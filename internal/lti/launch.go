package lti

import (
	"cmp"
	"context"
	"crypto/subtle"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
)

const (
	version             = "1.3.0"
	resourceLinkRequest = "LtiResourceLinkRequest"
	deepLinkingRequest  = "LtiDeepLinkingRequest"
	// maxIDBytes is the limit that LTI Core sets on sub and on the IDs of a deployment and a context.
	maxIDBytes = 255
)

// Launch is a verified message from a platform.
type Launch struct {
	DeploymentID string `json:"deployment_id"`
	Subject      string `json:"subject"`
	Role         Role   `json:"role"`
	// Name is empty unless the platform shares it.
	Name string `json:"name"`
	// ContextID is empty for a launch from outside a course.
	ContextID    string `json:"context_id"`
	ContextTitle string `json:"context_title"`
	// ResourceID is that of the ResourceLink from which the platform made this link, if any.
	ResourceID string `json:"resource_id"`
	// Each of these is empty unless the platform grants the scope that the tool needs to use it.
	MembershipsURL string `json:"memberships_url"`
	LineItemsURL   string `json:"line_items_url"`
	LineItemURL    string `json:"line_item_url"`
	// DeepLinking is nil for a resource link's launch.
	DeepLinking *DeepLinkingSettings `json:"deep_linking"`
}

// launchClaims are the claims of an ID token that the tool reads.
type launchClaims struct {
	personClaims
	AuthorizedParty string    `json:"azp"`
	MessageType     string    `json:"https://purl.imsglobal.org/spec/lti/claim/message_type"`
	Version         string    `json:"https://purl.imsglobal.org/spec/lti/claim/version"`
	DeploymentID    lenientID `json:"https://purl.imsglobal.org/spec/lti/claim/deployment_id"`
	TargetLinkURI   string    `json:"https://purl.imsglobal.org/spec/lti/claim/target_link_uri"`
	Roles           []string  `json:"https://purl.imsglobal.org/spec/lti/claim/roles"`
	ResourceLink    struct {
		ID lenientID `json:"id"`
	} `json:"https://purl.imsglobal.org/spec/lti/claim/resource_link"`
	Context struct {
		ID    lenientID `json:"id"`
		Label string    `json:"label"`
		Title string    `json:"title"`
	} `json:"https://purl.imsglobal.org/spec/lti/claim/context"`
	Custom jsontext.Value `json:"https://purl.imsglobal.org/spec/lti/claim/custom"`
	Roster struct {
		URL string `json:"context_memberships_url"`
	} `json:"https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"`
	Grades struct {
		Scopes       []string `json:"scope"`
		LineItemsURL string   `json:"lineitems"`
		LineItemURL  string   `json:"lineitem"`
	} `json:"https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"`
	DeepLinking DeepLinkingSettings `json:"https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"`
}

// lenientID is an identifier that a platform may send as a JSON string or a number.
type lenientID string

func (id *lenientID) UnmarshalJSON(text []byte) error {
	if jsontext.Value(text).Kind() == '0' {
		*id = lenientID(text)
		return nil
	}
	return json.Unmarshal(text, (*string)(id))
}

// VerifyLaunch validates idToken as the response to the login of state (Security Framework, 5.1.3; LTI Core, 5.3). The
// caller must then check that the nonce is unused, and that the browser has the cookie of state.BrowserDigest.
func (c *Client) VerifyLaunch(ctx context.Context, idToken string, state State, secretKey []byte) (Launch, error) {
	token, err := c.verifier.Verify(ctx, idToken)
	if err != nil {
		return Launch{}, fmt.Errorf("the ID token was rejected: %w", err)
	}
	var claims launchClaims
	if err := token.Claims(&claims); err != nil {
		return Launch{}, fmt.Errorf("the ID token has a claim of the wrong type: %w", err)
	}
	switch {
	case subtle.ConstantTimeCompare([]byte(token.Nonce), []byte(state.ComputeNonce(secretKey))) != 1:
		return Launch{}, errors.New("the ID token’s nonce does not belong to the state parameter")
	case c.now().Unix() > state.ExpiresAt:
		return Launch{}, fmt.Errorf("the login began more than %.0f minutes ago", LoginLifetime.Minutes())
	}
	if err := cmp.Or(c.validateIdentityClaims(token, claims), c.validateMessageClaims(claims)); err != nil {
		return Launch{}, err
	}
	return claims.buildLaunch(token.Subject), nil
}

func (c *Client) validateIdentityClaims(token *oidc.IDToken, claims launchClaims) error {
	switch age := c.now().Sub(token.IssuedAt); {
	case slices.ContainsFunc(token.Audience, func(audience string) bool { return audience != c.ClientID }):
		return errors.New("the ID token’s aud has an audience other than the client ID")
	case cmp.Or(claims.AuthorizedParty, c.ClientID) != c.ClientID:
		return errors.New("the ID token’s azp is not the client ID")
	case age < -maxClockSkew || age > LoginLifetime+maxClockSkew:
		return fmt.Errorf("the ID token’s iat, %s, is too far from this server’s time; check both clocks", token.IssuedAt.UTC().Format(time.RFC3339))
	case !isValidID(token.Subject):
		return errors.New("the ID token has no valid sub, and Foothold accepts no anonymous launch")
	}
	return nil
}

func (c *Client) validateMessageClaims(claims launchClaims) error {
	switch {
	case claims.Version != version:
		return fmt.Errorf("the LTI version is %.20q, expected %s", claims.Version, version)
	case !slices.Contains(c.DeploymentIDs, string(claims.DeploymentID)):
		return fmt.Errorf("the deployment ID %.100q is not registered", claims.DeploymentID)
	case claims.Roles == nil:
		return errors.New("the launch has no roles claim")
	case claims.Context.ID != "" && !isValidID(string(claims.Context.ID)):
		return errors.New("the launch’s context ID is not valid")
	case claims.MessageType == deepLinkingRequest:
		return c.validateDeepLinking(claims.DeepLinking)
	case claims.MessageType != resourceLinkRequest:
		return fmt.Errorf("the message type %.60q is not supported", claims.MessageType)
	case claims.ResourceLink.ID == "" || claims.TargetLinkURI == "":
		return errors.New("the launch has no resource link ID, or no target_link_uri")
	}
	return nil
}

// isValidID reports whether id can be stored and posted in a form without any change.
func isValidID(id string) bool {
	return id != "" && len(id) <= maxIDBytes && !strings.ContainsFunc(id, func(r rune) bool { return r < ' ' || r > '~' })
}

func (claims launchClaims) buildLaunch(subject string) Launch {
	launch := Launch{
		DeploymentID: string(claims.DeploymentID), Subject: subject, Role: classifyRoles(claims.Roles),
		ContextID: string(claims.Context.ID), ContextTitle: cmp.Or(claims.Context.Title, claims.Context.Label), MembershipsURL: claims.Roster.URL,
	}
	givenName, familyName := claims.splitName()
	launch.Name = strings.TrimSpace(givenName + " " + familyName)
	var custom customParameters
	if json.Unmarshal(claims.Custom, &custom) == nil { // PHP encodes an empty object as an array
		launch.ResourceID = string(custom.ResourceID)
	}
	if scopes := claims.Grades.Scopes; slices.Contains(scopes, scoreScope) {
		launch.LineItemURL = claims.Grades.LineItemURL
		if slices.Contains(scopes, lineItemReadScope) {
			launch.LineItemsURL = claims.Grades.LineItemsURL
		}
	}
	if claims.MessageType == deepLinkingRequest {
		launch.DeepLinking = &claims.DeepLinking
	}
	return launch
}
