package sso

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/loopback"
)

// The guarantees that each provider gives about its claims.
//
// Google (developers.google.com/identity/gsi/web/guides/verify-google-id-token) is authoritative
// for an address that ends in @gmail.com, or when email_verified is true and hd is set. Anyone can
// open a personal account under another address, so email_verified alone is not enough, and only
// hd shows that an account belongs to a domain. sub is never reused.
//
// Microsoft (id-token-claims-reference.md and optional-claims-reference.md, under
// docs/identity-platform in github.com/MicrosoftDocs/entra-docs) lists no email_verified. email
// "isn't guaranteed to be correct", and preferred_username and upn are not for authorisation. The
// optional xms_edov says that the owner of the address's domain is verified. tid is the tenant;
// sub differs for each app registration. oid, which needs the profile scope, is immutable and the
// same for every app in the tenant.
//
// Any other provider gets email_verified's standard meaning: it checked that the user held the address.

type vendor string

const (
	google        vendor = "Google"
	entra         vendor = "Microsoft"
	genericVendor vendor = "your school account"
)

// objectIDPrefix keeps a stored oid distinct from a stored sub.
const objectIDPrefix = "oid:"

// personalTenant is the tenant of all personal Microsoft accounts.
const personalTenant = "9188040d-6c67-4c5b-b112-36a304b66dad"

const (
	entraHost = `(^|\.)(microsoftonline\.(com|us|cn)|windows\.net|microsoft\.com|chinacloudapi\.cn)$`
	entraPath = `^/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/v2\.0$`
)

// trustPolicy determines which claims of one issuer's tokens are trusted.
type trustPolicy struct {
	vendor  vendor
	tenant  string
	domains []string
}

type claims struct {
	AuthorizedParty string      `json:"azp"`
	Name            string      `json:"name"`
	Username        string      `json:"preferred_username"`
	Email           string      `json:"email"`
	EmailVerified   lenientBool `json:"email_verified"`
	HostedDomain    string      `json:"hd"`
	Tenant          string      `json:"tid"`
	ObjectID        string      `json:"oid"`
	DomainVerified  lenientBool `json:"xms_edov"`
}

// lenientBool is a claim that may be a JSON boolean or a string.
type lenientBool bool

func (b *lenientBool) UnmarshalJSON(text []byte) error {
	word := strings.ToLower(strings.Trim(string(text), `"`))
	*b = word == "true" || word == "1"
	return nil
}

func newTrustPolicy(issuer string, domains []string) (trustPolicy, error) {
	issuerURL, err := url.Parse(issuer)
	if err != nil || issuerURL.Host == "" || issuerURL.Scheme != "https" && (issuerURL.Scheme != "http" || !loopback.IsHost(issuerURL.Hostname())) {
		return trustPolicy{}, errors.New("the sign-in issuer must be an https address, such as https://accounts.google.com")
	}
	policy := trustPolicy{vendor: genericVendor}
	for _, domain := range domains {
		if domain = strings.ToLower(strings.Trim(domain, " @")); domain != "" {
			policy.domains = append(policy.domains, domain)
		}
	}
	switch host := strings.ToLower(issuerURL.Hostname()); {
	case host == "accounts.google.com":
		if issuer != "https://accounts.google.com" {
			return trustPolicy{}, errors.New("write Google's issuer exactly as https://accounts.google.com")
		}
		policy.vendor = google
	case regexp.MustCompile(entraHost).MatchString(host):
		match := regexp.MustCompile(entraPath).FindStringSubmatch(issuerURL.Path)
		if match == nil || match[1] == personalTenant {
			return trustPolicy{}, errors.New("the Microsoft issuer must be https://login.microsoftonline.com/TENANT-ID/v2.0, with the " +
				"school's own directory ID in lower case: common, organizations and consumers would admit other people's accounts")
		}
		policy.vendor, policy.tenant = entra, match[1]
	}
	return policy, nil
}

// getPromptParameter returns the prompt value that forces a choice of account. Not every provider supports
// select_account.
func (p trustPolicy) getPromptParameter() string {
	if p.vendor == genericVendor {
		return "login"
	}
	return "select_account"
}

// validateIdentity rejects an account outside the tenant or the allowed domains, and sets identity.Email if the email
// claim is trusted.
func (p trustPolicy) validateIdentity(identity Identity, tokenClaims claims) (Identity, error) {
	email := strings.ToLower(tokenClaims.Email)
	_, domain, _ := strings.Cut(email, "@")
	identity.NoEmailReason = p.getNoEmailReason(tokenClaims, domain)
	switch {
	case p.vendor == entra && tokenClaims.Tenant != p.tenant:
		return Identity{}, fmt.Errorf("%w: tenant %.40q", ErrForeignDomain, tokenClaims.Tenant)
	case p.vendor == google && !p.isDomainAllowed(tokenClaims.HostedDomain) && (domain != "gmail.com" || !p.isDomainAllowed(domain)):
		return Identity{}, fmt.Errorf("%w: Workspace domain %.80q", ErrForeignDomain, tokenClaims.HostedDomain)
	case identity.NoEmailReason != "":
		return identity, nil
	case !p.isDomainAllowed(domain):
		return Identity{}, fmt.Errorf("%w: domain %.80q", ErrForeignDomain, domain)
	}
	identity.Email = email
	return identity, nil
}

// getNoEmailReason returns why the email claim is not trusted, or "" if it is.
func (p trustPolicy) getNoEmailReason(tokenClaims claims, domain string) string {
	switch {
	case domain == "":
		return "The provider sent no email address for this account."
	case strings.ContainsFunc(tokenClaims.Email, func(r rune) bool { return r <= ' ' || r > '~' }):
		// Case folding turns some letters into others (the kelvin sign into k), and so one address into another.
		return "The account's email address has a space or a letter outside ASCII."
	case p.vendor == entra && !bool(tokenClaims.DomainVerified):
		return "Microsoft did not vouch for the email address. Add the optional claims email and xms_edov to the app's ID token."
	case p.vendor != entra && !bool(tokenClaims.EmailVerified):
		return "The provider has not verified this account's email address."
	case p.vendor == google && tokenClaims.HostedDomain == "" && domain != "gmail.com":
		return "This is a personal Google account, opened with an address that Google does not host."
	}
	return ""
}

func (p trustPolicy) isDomainAllowed(domain string) bool {
	return len(p.domains) == 0 || slices.Contains(p.domains, strings.ToLower(domain))
}
