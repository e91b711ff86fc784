package lms

import (
	"cmp"
	"context"
	"encoding/json/v2"
	"errors"
	"fmt"
	"net/url"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/lti"
	"foothold/internal/secret"
	"foothold/models"
)

// FindPlatform returns the one platform that the parameters of a login initiation identify, or ErrInvalid.
func FindPlatform(tx *models.Tx, initiation url.Values) (models.LTIPlatform, error) {
	issuer, clientID := initiation.Get("iss"), initiation.Get("client_id")
	if issuer == "" || initiation.Get("login_hint") == "" {
		return models.LTIPlatform{}, apperror.Invalid("", "The request has no iss or no login_hint.")
	}
	platforms, err := tx.ListLTIPlatforms()
	if err != nil {
		return models.LTIPlatform{}, err
	}
	platforms = slices.DeleteFunc(platforms, func(p models.LTIPlatform) bool { return p.Issuer != issuer || clientID != "" && p.ClientID != clientID })
	if len(platforms) > 1 {
		platforms = slices.DeleteFunc(platforms, func(p models.LTIPlatform) bool {
			return !slices.Contains(p.DeploymentIDs, initiation.Get("lti_deployment_id"))
		})
	}
	if len(platforms) != 1 {
		return models.LTIPlatform{}, apperror.Invalid("", "No platform is registered with the issuer %.100q and the client ID %.100q.", issuer, clientID)
	}
	return platforms[0], nil
}

// Login is the start of a launch.
type Login struct {
	// AuthURL is where the browser goes, once it has a cookie with BrowserToken.
	AuthURL, BrowserToken string
}

// BeginLogin answers initiation from platform. launchURL is the tool's redirect URI, and frameDigest that of lti.State.
func (s *Service) BeginLogin(ctx context.Context, platform models.LTIPlatform, initiation url.Values, launchURL, frameDigest string) (Login, error) {
	school, err := s.store.Read(ctx).GetSchool()
	if err != nil {
		return Login{}, err
	}
	browserToken := secret.GenerateToken()
	state := lti.State{
		PlatformID: platform.ID, ExpiresAt: s.engine.Now().Add(lti.LoginLifetime).Unix(), BrowserDigest: secret.ComputeDigest(browserToken), FrameDigest: frameDigest,
	}
	authURL, err := BuildRegistration(platform).BuildAuthURL(initiation, launchURL, state, school.CookieKey)
	return Login{AuthURL: authURL, BrowserToken: browserToken}, err
}

// AcceptLaunch verifies form, the platform's authentication response, and uses up its nonce. It returns the token for
// LoadLaunch. A rejection is ErrInvalid, and its cause is recorded for the admin.
func (s *Service) AcceptLaunch(ctx context.Context, form url.Values) (token string, err error) {
	state, err := lti.ParseState(form.Get("state"))
	if err != nil {
		return "", apperror.Invalid("", "The launch was refused: %s.", err)
	}
	client, errClient := s.loadClient(ctx, state.PlatformID)
	school, errSchool := s.store.Read(ctx).GetSchool()
	if errors.Is(errClient, apperror.ErrNotFound) {
		return "", apperror.Invalid("", "That platform is not registered.")
	}
	if err := cmp.Or(errClient, errSchool); err != nil {
		return "", err
	}
	if form.Has("error") {
		return "", s.RejectLaunch(ctx, state.PlatformID, fmt.Errorf("the platform answered the login with the error %.60q", form.Get("error")))
	}
	message, err := client.VerifyLaunch(ctx, form.Get("id_token"), state, school.CookieKey)
	if err != nil {
		return "", s.RejectLaunch(ctx, state.PlatformID, err)
	}
	encoded, err := json.Marshal(message)
	if err != nil {
		return "", err
	}
	err = s.store.Write(ctx, func(tx *models.Tx) (err error) {
		token, err = tx.CreateLTILaunch(models.LTILaunch{
			Nonce: state.ComputeNonce(school.CookieKey), PlatformID: state.PlatformID, BrowserHash: state.BrowserDigest, FrameHash: state.FrameDigest, Message: string(encoded),
		})
		return err
	})
	if errors.Is(err, apperror.ErrNotFound) {
		return "", s.RejectLaunch(ctx, state.PlatformID, errors.New("the ID token’s nonce has already been used"))
	}
	return token, err
}

// RejectLaunch records cause for the admin of platformID. It returns an ErrInvalid that omits cause, which may quote the
// platform's key set.
func (s *Service) RejectLaunch(ctx context.Context, platformID int64, cause error) error {
	if err := s.store.Write(ctx, func(tx *models.Tx) error { return tx.SetLTILaunchError(platformID, cause) }); err != nil {
		return err
	}
	return apperror.Invalid("", "The launch was refused. An admin can see why in Foothold, under Admin, then Platforms.")
}

func (s *Service) deleteExpiredLaunches(ctx context.Context) error {
	if expiredCount, err := s.store.Read(ctx).CountExpiredLTILaunches(); err != nil || expiredCount == 0 {
		return err
	}
	return s.store.Write(ctx, (*models.Tx).DeleteExpiredLTILaunches)
}
