package models

import (
	"cmp"
	"context"

	"foothold/internal/locale"
)

// ReadingSettings adapt every page of one pupil to their reading. All are off by default.
type ReadingSettings struct {
	// IsReadAloud makes the browser speak each new screen.
	IsReadAloud   bool `gorm:"column:read_aloud"`
	HasLargerText bool `gorm:"column:larger_text"`
	// HasFewerWords omits secondary text, and shortens the tutor's framing.
	HasFewerWords bool `gorm:"column:fewer_words"`
}

// UpdateReadingSettings replaces the reading settings of pupilID.
func (tx *Tx) UpdateReadingSettings(pupilID int64, settings ReadingSettings) error {
	return requireAffectedRow(tx.db.Model(&Pupil{ID: pupilID}).Select("read_aloud", "larger_text", "fewer_words").Updates(Pupil{Reading: settings}))
}

// Describe names the settings that are on, as in "read aloud, fewer words", or returns locale.Translate(ctx, "all off").
func (s ReadingSettings) Describe(ctx context.Context) string {
	var names []string
	if s.IsReadAloud {
		names = append(names, locale.Translate(ctx, "read aloud"))
	}
	if s.HasLargerText {
		names = append(names, locale.Translate(ctx, "larger text"))
	}
	if s.HasFewerWords {
		names = append(names, locale.Translate(ctx, "fewer words"))
	}
	return cmp.Or(locale.FormatList(ctx, names...), locale.Translate(ctx, "all off"))
}
