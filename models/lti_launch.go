package models

import (
	"time"

	"gorm.io/gorm/clause"

	"foothold/internal/secret"
)

// LTILaunchLifetime is how long a teacher has to sign in, connect a course and choose work.
const LTILaunchLifetime = time.Hour

// LTILaunch is a verified launch. It is kept after it is finished, so that its nonce is single-use.
type LTILaunch struct {
	Nonce      string `gorm:"column:nonce;primaryKey"`
	PlatformID int64  `gorm:"column:platform_id"`
	// TokenHash is that of the token in the launch's URL, which only the browser that posted the ID token has.
	TokenHash string `gorm:"column:token_hash"`
	// BrowserHash and FrameHash are the digests in lti.State.
	BrowserHash string `gorm:"column:browser_hash"`
	FrameHash   string `gorm:"column:frame_hash"`
	// Message is the JSON of an lti.Launch. It is empty once the launch is finished.
	Message  string `gorm:"column:message"`
	IsOpened bool   `gorm:"column:opened"`
	// Response is the JWT that finished a deep linking request, for the browser to post to ReturnURL.
	ReturnURL string    `gorm:"column:return_url"`
	Response  string    `gorm:"column:response"`
	ExpiresAt time.Time `gorm:"column:expires_at"`
}

// CreateLTILaunch stores launch, and returns the token for its URL. It returns ErrNotFound if the nonce has been used.
func (tx *Tx) CreateLTILaunch(launch LTILaunch) (string, error) {
	token := secret.GenerateToken()
	launch.TokenHash, launch.ExpiresAt = secret.ComputeDigest(token), tx.now().Add(LTILaunchLifetime)
	return token, requireAffectedRow(tx.db.Clauses(clause.OnConflict{DoNothing: true}).Create(&launch))
}

// GetLTILaunch returns the launch whose URL has token, unless it has expired or is finished.
func (tx *Tx) GetLTILaunch(token string) (LTILaunch, error) {
	return getRow[LTILaunch](tx.db.Where("token_hash = ? AND expires_at > ? AND message <> ''", secret.ComputeDigest(token), tx.now()))
}

// GetLTILaunchOfFrame returns the latest launch from platformID in a window that the iframe with frameToken opened.
func (tx *Tx) GetLTILaunchOfFrame(platformID int64, frameToken string) (LTILaunch, error) {
	return getRow[LTILaunch](tx.db.Where("platform_id = ? AND frame_hash = ? AND expires_at > ?", platformID, secret.ComputeDigest(frameToken), tx.now()).
		Order("expires_at DESC").Limit(1))
}

// MarkLTILaunchOpened sets IsOpened, and reports whether it was unset.
func (tx *Tx) MarkLTILaunchOpened(launch LTILaunch) (isFirst bool, err error) {
	result := tx.db.Model(&launch).Where("NOT opened").Update("opened", true)
	return result.RowsAffected == 1, result.Error
}

// FinishLTILaunch deletes the message of launch, and saves its ReturnURL and Response. It returns ErrNotFound for a repeat.
func (tx *Tx) FinishLTILaunch(launch LTILaunch) error {
	launch.Message = ""
	return requireAffectedRow(tx.db.Where("message <> ''").Select("message", "return_url", "response").Updates(&launch))
}

// CountExpiredLTILaunches counts the rows that DeleteExpiredLTILaunches would delete.
func (tx *Tx) CountExpiredLTILaunches() (int, error) {
	return countRows(tx.db.Model(&LTILaunch{}).Where("expires_at <= ?", tx.now()))
}

// DeleteExpiredLTILaunches deletes the launches that are older than LTILaunchLifetime.
func (tx *Tx) DeleteExpiredLTILaunches() error {
	return tx.db.Where("expires_at <= ?", tx.now()).Delete(&LTILaunch{}).Error
}
