// Package handlers assembles the web app. routes.go lists every route with its authorizer, package web dispatches
// requests, and each other subpackage has the handlers of one feature.
package handlers

import (
	"context"

	"foothold/handlers/web"
	"foothold/internal/llm"
	"foothold/internal/lms"
	"foothold/internal/outbox"
	"foothold/internal/secret"
	"foothold/internal/sso"
	"foothold/mastery"
	"foothold/models/backup"
)

// Options are the dependencies and settings of the web app.
type Options struct {
	web.Config
	Engine    *mastery.Engine
	Passwords *secret.PasswordHasher
	Backups   *backup.Manager
	LMS       *lms.Service

	// The external services are nil unless they are configured.
	Tutor  *llm.Tutor
	SSO    *sso.Provider
	Outbox *outbox.Outbox
}

// New builds the web app.
func New(ctx context.Context, options Options) (*web.Server, error) {
	features := web.Features{
		HasChat: options.Tutor != nil, HasEmail: options.Outbox != nil,
		IsBackupOverdue: options.Backups.IsOverdue, CountStalePupils: options.Engine.CountStalePupils,
	}
	if options.SSO != nil {
		features.SSOName = options.SSO.Name()
	}
	return web.NewServer(ctx, options.Config, features, listRoutes(newFeatureHandlers(options)))
}
