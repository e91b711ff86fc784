package cli

import (
	"errors"
	"fmt"

	"foothold/handlers"
	"foothold/handlers/account"
	"foothold/internal/llm"
	"foothold/internal/mail"
	"foothold/internal/outbox"
	"foothold/internal/sso"
)

// configureFunc modifies the web app's options. That of an external service does nothing unless its flags are set.
type configureFunc func(*handlers.Options) error

// tutorFlags configure the language model client, which is disabled by default.
type tutorFlags struct {
	TutorURL   string `name:"tutor-url" env:"FOOTHOLD_TUTOR_URL" placeholder:"URL" help:"An OpenAI-compatible endpoint that children may talk to."`
	TutorModel string `name:"tutor-model" env:"FOOTHOLD_TUTOR_MODEL" placeholder:"NAME" help:"The model to ask there."`
	TutorKey   string `name:"tutor-key" env:"FOOTHOLD_TUTOR_KEY" placeholder:"KEY" help:"Its API key, if it needs one."`

	TutorConcurrency int `name:"tutor-concurrency" env:"FOOTHOLD_TUTOR_CONCURRENCY" placeholder:"N" help:"How many requests it is sent at once (default: 2 for a local endpoint, 32 for a hosted one)."`
}

func (f tutorFlags) configureOptions(options *handlers.Options) error {
	if f == (tutorFlags{}) {
		return nil
	}
	tutor, err := llm.New(llm.Config{BaseURL: f.TutorURL, Model: f.TutorModel, APIKey: f.TutorKey, Concurrency: f.TutorConcurrency})
	if err != nil {
		return fmt.Errorf("--tutor-url, --tutor-model and --tutor-concurrency: %w", err)
	}
	options.Tutor = tutor
	return nil
}

// ssoFlags configure the OpenID Connect client, which is disabled by default.
type ssoFlags struct {
	OIDCIssuer       string   `name:"oidc-issuer" env:"FOOTHOLD_OIDC_ISSUER" placeholder:"URL" help:"The school's OpenID Connect provider."`
	OIDCClientID     string   `name:"oidc-client-id" env:"FOOTHOLD_OIDC_CLIENT_ID" placeholder:"ID" help:"Foothold's client id there."`
	OIDCClientSecret string   `name:"oidc-client-secret" env:"FOOTHOLD_OIDC_CLIENT_SECRET" placeholder:"SECRET" help:"Its client secret."`
	OIDCDomains      []string `name:"oidc-domains" env:"FOOTHOLD_OIDC_DOMAINS" placeholder:"DOMAIN" help:"The only email domains that may sign in there."`
	OIDCPupils       bool     `name:"oidc-pupils" env:"FOOTHOLD_OIDC_PUPILS" help:"Let pupils sign in there too. With Google it needs --oidc-domains."`
}

func (f ssoFlags) configureOptions(options *handlers.Options) (err error) {
	if f.OIDCIssuer == "" && f.OIDCClientID == "" && !f.OIDCPupils {
		return nil
	}
	if f.OIDCIssuer == "" {
		return errors.New("--oidc-client-id and --oidc-pupils need --oidc-issuer, the school's OpenID Connect provider")
	}
	if options.BaseURL == "" {
		return errors.New("--oidc-issuer needs --base-url, the address that the provider sends people back to")
	}
	options.SSO, err = sso.New(sso.Config{
		Issuer: f.OIDCIssuer, ClientID: f.OIDCClientID, ClientSecret: f.OIDCClientSecret,
		RedirectURL: options.BaseURL + account.SSOReturnPath, Domains: f.OIDCDomains, AllowsPupils: f.OIDCPupils,
	}, options.Now)
	return err
}

// mailFlags configure the SMTP client, which is disabled by default.
type mailFlags struct {
	SMTPURL  string `name:"smtp-url" env:"FOOTHOLD_SMTP_URL" placeholder:"URL" help:"The server that sends email, such as smtp://user:password@host:587."`
	MailFrom string `name:"mail-from" env:"FOOTHOLD_MAIL_FROM" placeholder:"ADDRESS" help:"The address that email comes from."`

	SMTPOAuthTokenURL     string `name:"smtp-oauth-token-url" env:"FOOTHOLD_SMTP_OAUTH_TOKEN_URL" placeholder:"URL" help:"The OAuth 2 token endpoint, to authenticate to the SMTP server without a password."`
	SMTPOAuthClientID     string `name:"smtp-oauth-client-id" env:"FOOTHOLD_SMTP_OAUTH_CLIENT_ID" placeholder:"ID" help:"Foothold's client id there."`
	SMTPOAuthClientSecret string `name:"smtp-oauth-client-secret" env:"FOOTHOLD_SMTP_OAUTH_CLIENT_SECRET" placeholder:"SECRET" help:"Its client secret."`
	SMTPOAuthRefreshToken string `name:"smtp-oauth-refresh-token" env:"FOOTHOLD_SMTP_OAUTH_REFRESH_TOKEN" placeholder:"TOKEN" help:"The mailbox's refresh token, for Google. Without one, the client credentials grant is used."`
	SMTPOAuthScope        string `name:"smtp-oauth-scope" env:"FOOTHOLD_SMTP_OAUTH_SCOPE" placeholder:"SCOPE" help:"The scope of the client credentials grant (default: Microsoft 365's)."`
}

func (f mailFlags) configureOptions(options *handlers.Options) error {
	if f == (mailFlags{}) {
		return nil
	}
	sender, err := mail.New(f.SMTPURL, f.MailFrom)
	if err != nil {
		return fmt.Errorf("--smtp-url and --mail-from: %w", err)
	}
	oauth := mail.OAuthConfig{
		TokenURL: f.SMTPOAuthTokenURL, ClientID: f.SMTPOAuthClientID, ClientSecret: f.SMTPOAuthClientSecret,
		RefreshToken: f.SMTPOAuthRefreshToken, Scope: f.SMTPOAuthScope,
	}
	if oauth != (mail.OAuthConfig{}) {
		if err := sender.EnableOAuth(oauth); err != nil {
			return err
		}
	}
	if options.BaseURL == "" {
		return errors.New("--smtp-url needs --base-url, the address that the links in emails lead to")
	}
	options.Outbox = outbox.New(options.Store, options.Engine, sender, options.BaseURL)
	return nil
}
