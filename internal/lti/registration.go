// Package lti is the tool's side of LTI 1.3: the OpenID Connect launch, Deep Linking 2.0, Names and Role Provisioning
// Services 2.0 (NRPS) and Assignment and Grade Services 2.0 (AGS). It stores nothing. The text of its errors is for the
// school's admin, and never names a user.
package lti

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/loopback"
)

// Registration is the settings of one platform, as its admin copies them from it.
type Registration struct {
	Issuer, ClientID             string
	DeploymentIDs                []string
	AuthURL, TokenURL, KeySetURL string
	// TokenAudience is the aud of a client assertion. It is empty for TokenURL.
	TokenAudience string
	// OtherURLs add to the origins of the fields above. Canvas serves each school from a host that none of those has.
	OtherURLs []string
}

// hostPattern excludes the characters that would end a source expression in a content security policy.
var hostPattern = regexp.MustCompile(`^[a-z0-9._:\[\]-]+$`)

// ParseOrigin returns the origin of rawURL in canonical form. rawURL must be https, or http on loopback.
func ParseOrigin(rawURL string) (string, error) {
	parsed, err := url.Parse(rawURL)
	if err != nil || parsed.User != nil || parsed.Hostname() == "" || !hostPattern.MatchString(strings.ToLower(parsed.Host)) ||
		parsed.Scheme != "https" && (parsed.Scheme != "http" || !loopback.IsHost(parsed.Hostname())) {
		return "", fmt.Errorf("%.100q is not an https address", rawURL)
	}
	defaultPort := map[string]string{"https": ":443", "http": ":80"}[parsed.Scheme]
	return parsed.Scheme + "://" + strings.TrimSuffix(strings.ToLower(parsed.Host), defaultPort), nil
}

// ListOrigins returns the only origins to which the tool sends requests or forms, and which may frame it.
func (r Registration) ListOrigins() (origins []string) {
	for _, rawURL := range append([]string{r.Issuer, r.AuthURL, r.TokenURL, r.KeySetURL}, r.OtherURLs...) {
		if origin, err := ParseOrigin(rawURL); err == nil && !slices.Contains(origins, origin) {
			origins = append(origins, origin)
		}
	}
	return origins
}

// ValidateURL returns an error unless rawURL is on one of ListOrigins.
func (r Registration) ValidateURL(rawURL string) error {
	origin, err := ParseOrigin(rawURL)
	if err == nil && !slices.Contains(r.ListOrigins(), origin) {
		return fmt.Errorf("%.100s is not a registered address of the platform; if it is the platform’s, add it under Other addresses", origin)
	}
	return err
}
