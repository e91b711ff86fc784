package handlers

import (
	"foothold/handlers/account"
	"foothold/handlers/admin"
	"foothold/handlers/assessment"
	"foothold/handlers/content"
	"foothold/handlers/fluency"
	"foothold/handlers/lti"
	"foothold/handlers/paper"
	"foothold/handlers/planner"
	"foothold/handlers/practice"
	"foothold/handlers/progress"
	"foothold/handlers/roster"
	"foothold/handlers/school"
	"foothold/handlers/teaching"
	"foothold/handlers/termreport"
	"foothold/internal/conversation"
	assessmentservice "foothold/mastery/assessment"
	fluencyservice "foothold/mastery/fluency"
	"foothold/mastery/mistakes"
	paperservice "foothold/mastery/paper"
	plannerservice "foothold/mastery/planner"
	progressservice "foothold/mastery/progress"
	"foothold/mastery/reteach"
	"foothold/mastery/schoolwide"
	termreportservice "foothold/mastery/termreport"
	"foothold/mastery/training"
)

// featureHandlers has the Handler of each feature package.
type featureHandlers struct {
	account    *account.Handler
	practice   *practice.Handler
	fluency    *fluency.Handler
	progress   *progress.Handler
	roster     *roster.Handler
	teaching   *teaching.Handler
	planner    *planner.Handler
	termReport *termreport.Handler
	assessment *assessment.Handler
	paper      *paper.Handler
	content    *content.Handler
	school     *school.Handler
	admin      *admin.Handler
	lti        *lti.Handler
}

// newFeatureHandlers gives each Handler the services that it calls.
func newFeatureHandlers(o Options) featureHandlers {
	progressService := progressservice.NewService(o.Engine)
	assessmentService := assessmentservice.NewService(o.Engine)
	mistakeService := mistakes.NewService(o.Engine)
	reteachService := reteach.NewService(o.Engine)
	trainingService := training.NewService(o.Engine)
	return featureHandlers{
		account: &account.Handler{
			Store: o.Store, Outbox: o.Outbox, SSO: o.SSO, Log: o.Log, Now: o.Now, Passwords: o.Passwords,
		},
		practice: &practice.Handler{
			Progress: progressService, Assessments: assessmentService, Engine: o.Engine,
			Conversations: conversation.NewService(o.Engine, o.Tutor, o.Log),
		},
		fluency: &fluency.Handler{Fluency: fluencyservice.NewService(o.Store, o.Now)},
		progress: &progress.Handler{
			Progress: progressService, Mistakes: mistakeService, Reteach: reteachService, Backups: o.Backups, Engine: o.Engine, Store: o.Store, Outbox: o.Outbox, Log: o.Log,
		},
		roster:     &roster.Handler{Progress: progressService, Outbox: o.Outbox, HasPupilSSO: o.SSO.AllowsPupils()},
		teaching:   &teaching.Handler{Progress: progressService, Reteach: reteachService, Engine: o.Engine, HasChat: o.Tutor != nil},
		planner:    &planner.Handler{Planner: plannerservice.NewService(o.Engine), Progress: progressService, Engine: o.Engine},
		termReport: &termreport.Handler{Reports: termreportservice.NewService(o.Engine)},
		assessment: &assessment.Handler{Assessments: assessmentService},
		paper:      &paper.Handler{Paper: paperservice.NewService(o.Engine), Progress: progressService},
		content:    &content.Handler{Training: trainingService, Mistakes: mistakeService, Engine: o.Engine},
		lti:        &lti.Handler{LMS: o.LMS, Engine: o.Engine, Passwords: o.Passwords},
		school:     &school.Handler{Schoolwide: schoolwide.NewService(o.Engine)},
		admin:      &admin.Handler{Training: trainingService, Backups: o.Backups, Engine: o.Engine},
	}
}
