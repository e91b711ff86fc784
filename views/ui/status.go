package ui

import (
	"context"

	"foothold/internal/locale"
	"foothold/mastery/bkt"
)

// statusLabel is a status's CSS class, and its text for adults and for pupils.
type statusLabel struct{ Class, Adult, pupil string }

// StatusLabels is indexed by bkt.Status.
var StatusLabels = [...]statusLabel{
	bkt.NotStarted:   {"not-started", locale.Mark("Not started"), "Not started"},
	bkt.TooEarly:     {"too-early", locale.Mark("Too early to say"), "Just started"},
	bkt.Stuck:        {"stuck", locale.Mark("Stuck"), "Let’s get some help"},
	bkt.Shaky:        {"shaky", locale.Mark("Shaky"), "Still learning"},
	bkt.NearlyThere:  {"nearly", locale.Mark("Nearly there"), "Nearly there"},
	bkt.Secure:       {"secure", locale.Mark("Secure"), "Secure"},
	bkt.DueRefresher: {"refresher", locale.Mark("Due a refresher"), "Time to try it again"},
}

var legendOrder = []bkt.Status{bkt.Secure, bkt.DueRefresher, bkt.NearlyThere, bkt.Shaky, bkt.Stuck, bkt.TooEarly, bkt.NotStarted}

// FormatStatus returns status as adults read it in English, on pages and in exports.
func FormatStatus(status bkt.Status) string { return StatusLabels[status].Adult }

// TranslateStatus is FormatStatus in the language of ctx.
func TranslateStatus(ctx context.Context, status bkt.Status) string {
	return locale.Translate(ctx, FormatStatus(status))
}
