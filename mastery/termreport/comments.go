package termreport

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"foothold/mastery/reportcomment"
	"foothold/models"
)

// Action is what to do with one comment.
type Action string

// The actions. Save stores the text only if the teacher changed it, and Revert returns to the rules' current draft.
const (
	Save     Action = "save"
	Approve  Action = "approve"
	Withdraw Action = "withdraw"
	Revert   Action = "revert"
)

// Edit is a teacher's submission for one pupil's comment.
type Edit struct {
	PupilID int64
	Action  Action
	Text    string
	// Version, TextDigest and Draft are from the page that the teacher read, so that what they approve is what they saw.
	Version    int64
	TextDigest string
	Draft      reportcomment.Comment
}

// ComputeTextDigest returns the value of Edit.TextDigest for text.
func ComputeTextDigest(text string) string {
	digest := sha256.Sum256([]byte(reportcomment.NormalizeText(text)))
	return hex.EncodeToString(digest[:8])
}

func (e Edit) isTextChanged() bool { return ComputeTextDigest(e.Text) != e.TextDigest }

// Rejection is an edit that was not saved.
type Rejection struct {
	Edit
	Message string
	// IsConflict is set if someone else changed the comment first.
	IsConflict bool
	// HasLeft is set if the pupil is no longer in the class.
	HasLeft bool
}

// SaveResult is the outcome of SaveComments.
type SaveResult struct {
	ChangedCount, ApprovedCount int
	Rejections                  []Rejection
}

// SaveComments applies edits to the comments for period in a class that teacher teaches. It saves the valid edits even if it
// rejects others.
func (s *Service) SaveComments(ctx context.Context, teacher models.Actor, class models.Class, period Period, edits []Edit) (result SaveResult, err error) {
	edits = slices.DeleteFunc(slices.Clone(edits), func(edit Edit) bool { return edit.Action == Save && !edit.isTextChanged() })
	err = s.engine.Store().Write(ctx, func(tx *models.Tx) error {
		if err := tx.LockRoster(); err != nil {
			return err
		}
		pupils, errPupils := tx.ListClassPupils(teacher, class.ID)
		stored, errStored := tx.LoadReportComments(models.ListPupilIDs(pupils), period.ID)
		if err := errors.Join(errPupils, errStored); err != nil {
			return err
		}
		editor := commentEditor{teacherName: teacher.Name, periodID: period.ID, now: s.engine.Now().UTC().Truncate(time.Second)}
		editor.applyEdits(edits, pupils, stored)
		if result = editor.result; len(editor.changed) == 0 {
			return nil
		}
		if err := tx.SaveReportComments(editor.changed); err != nil {
			return err
		}
		return tx.RecordAudit(teacher, "Changed report comments in %s for %s (%d changed, %d of them approved)",
			class.Name, period.Term.Name(), result.ChangedCount, result.ApprovedCount)
	})
	return result, err
}

// commentEditor collects the rows that edits change.
type commentEditor struct {
	teacherName, periodID string
	now                   time.Time
	changed               []models.ReportComment
	result                SaveResult
}

func (e *commentEditor) applyEdits(edits []Edit, pupils []models.Pupil, stored map[int64]models.ReportComment) {
	namesByPupil := make(map[int64]string, len(pupils))
	for _, pupil := range pupils {
		namesByPupil[pupil.ID] = FormatName(pupil)
	}
	for _, edit := range edits {
		if name, isMember := namesByPupil[edit.PupilID]; isMember {
			e.applyEdit(edit, name, stored[edit.PupilID])
		} else if edit.isTextChanged() {
			e.rejectEdit(Rejection{Edit: edit, HasLeft: true, Message: "This comment was not saved, because its pupil is no longer in the class."})
		}
	}
}

func (e *commentEditor) rejectEdit(rejection Rejection) {
	e.result.Rejections = append(e.result.Rejections, rejection)
}

func (e *commentEditor) applyEdit(edit Edit, name string, stored models.ReportComment) {
	text := reportcomment.NormalizeText(edit.Text)
	hasSameText := text != "" && stored.Sentences.FormatEnglish(name) == text
	isStale := edit.Version != stored.Version
	switch {
	case isStale && hasSameText && (edit.Action == Save || edit.Action == Approve && stored.IsApproved()):
		return // a repeat, or a colleague did the same
	case isStale && !hasSameText:
		e.rejectEdit(Rejection{Edit: edit, IsConflict: true, Message: "Someone else changed this comment first. The box has your text: save or approve it to replace theirs."})
		return
	}
	updated := models.ReportComment{PupilID: edit.PupilID, PeriodID: e.periodID, Version: stored.Version, Draft: edit.Draft}
	switch edit.Action {
	case Withdraw:
		updated.Sentences, updated.Draft = stored.Sentences, stored.Draft
	case Save, Approve:
		if message := validateText(text, hasSameText || text == edit.Draft.FormatEnglish(name)); message != "" {
			e.rejectEdit(Rejection{Edit: edit, Message: message})
			return
		}
		updated.Sentences = reportcomment.Parse(text, name, slices.Concat(stored.Sentences, edit.Draft))
	case Revert:
	}
	if edit.Action == Approve {
		updated.ApprovedAt, updated.ApproverName = &e.now, e.teacherName
		e.result.ApprovedCount++
	}
	e.changed = append(e.changed, updated)
	e.result.ChangedCount++
}

// maxDraftLength bounds a comment that the teacher has not changed. Long custom names can take a draft past MaxLength.
const maxDraftLength = 2 * reportcomment.MaxLength

// validateText returns why text cannot be saved, or "".
func validateText(text string, isUnchanged bool) (message string) {
	switch length := utf8.RuneCountInString(text); {
	case length == 0:
		return "Write a comment, or go back to the draft. To send no comment, leave it unapproved."
	case length > maxDraftLength, length > reportcomment.MaxLength && !isUnchanged:
		return fmt.Sprintf("Keep the comment to %d characters, so that the report fits one page. This has %d.", reportcomment.MaxLength, length)
	default:
		return ""
	}
}
