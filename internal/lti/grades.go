package lti

import (
	"context"
	"encoding/json/v2"
	"net/url"
	"time"
)

const (
	scoreScope         = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
	lineItemReadScope  = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly"
	scoreMediaType     = "application/vnd.ims.lis.v1.score+json"
	lineItemsMediaType = "application/vnd.ims.lis.v2.lineitemcontainer+json"
	// timestampLayout has the sub-second precision and the offset that AGS requires.
	timestampLayout = "2006-01-02T15:04:05.000-07:00"
)

// MaxPoints is the maximum of every line item and score.
const MaxPoints = 100

// Progress is a learner's activity progress.
type Progress string

// The values of Progress. A score that is Initialized clears an earlier one.
const (
	Initialized Progress = "Initialized"
	InProgress  Progress = "InProgress"
	Completed   Progress = "Completed"
)

// Score is one learner's result on a line item.
type Score struct {
	Subject  string
	Points   int
	Progress Progress
	Comment  string
	// CompletedAt is nil unless Progress is Completed. Canvas decides lateness by it.
	CompletedAt *time.Time
}

type scoreMessage struct {
	UserID           string   `json:"userId"`
	ScoreGiven       *int     `json:"scoreGiven,omitzero"`
	ScoreMaximum     int      `json:"scoreMaximum"`
	Comment          string   `json:"comment,omitzero"`
	Timestamp        string   `json:"timestamp"`
	ActivityProgress Progress `json:"activityProgress"`
	GradingProgress  string   `json:"gradingProgress"`
	Submission       struct {
		SubmittedAt string `json:"submittedAt"`
	} `json:"submission,omitzero"`
}

// PostScore replaces the learner's score on the line item with lineItemURL. It is safe to repeat.
func (c *Client) PostScore(ctx context.Context, lineItemURL string, score Score) error {
	parsed, err := url.Parse(lineItemURL)
	if err != nil {
		return err
	}
	message := scoreMessage{
		UserID: score.Subject, ScoreMaximum: MaxPoints, Comment: score.Comment, Timestamp: c.now().UTC().Format(timestampLayout),
		ActivityProgress: score.Progress, GradingProgress: "NotReady",
	}
	if score.Progress != Initialized {
		// Moodle discards a score with any other grading progress.
		message.ScoreGiven, message.GradingProgress = &score.Points, "FullyGraded"
	}
	if score.CompletedAt != nil {
		message.Submission.SubmittedAt = score.CompletedAt.UTC().Format(timestampLayout)
	}
	body, err := json.Marshal(message)
	if err != nil {
		return err
	}
	// JoinPath keeps the query, which Moodle's line items have.
	_, _, err = c.sendRequest(ctx, serviceRequest{url: parsed.JoinPath("scores").String(), scope: scoreScope, mediaType: scoreMediaType, body: body})
	return err
}

type lineItem struct {
	URL          string  `json:"id,omitzero"`
	Label        string  `json:"label"`
	ResourceID   string  `json:"resourceId"`
	ScoreMaximum float64 `json:"scoreMaximum"`
}

// ListLineItemURLs returns the line items at lineItemsURL that the platform made from a ResourceLink with resourceID.
func (c *Client) ListLineItemURLs(ctx context.Context, lineItemsURL, resourceID string) (lineItemURLs []string, err error) {
	parsed, err := url.Parse(lineItemsURL)
	if err != nil {
		return nil, err
	}
	query := parsed.Query()
	query.Set("resource_id", resourceID)
	parsed.RawQuery = query.Encode()
	err = c.forEachPage(ctx, serviceRequest{url: parsed.String(), scope: lineItemReadScope, mediaType: lineItemsMediaType}, func(page []lineItem) error {
		for _, item := range page {
			if item.ResourceID == resourceID && item.URL != "" {
				lineItemURLs = append(lineItemURLs, item.URL)
			}
		}
		return nil
	})
	return lineItemURLs, err
}
