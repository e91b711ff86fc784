package progress

import (
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"time"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/dataexport"
	"foothold/models"
	"foothold/views/document"
	progressview "foothold/views/progress"
)

// ShowPupilData renders the download and erasure forms that the actor may use on :pupil.
func (h *Handler) ShowPupilData(c *web.RequestContext) (err error) {
	data := progressview.PupilDataOptions{
		Pupil: c.Pupil, HasChat: dataexport.HasChat(c.School, c.Actor), Omissions: dataexport.ListOmissions(c.School, c.Actor),
		BackupsExpireAt: h.Backups.ComputeLatestExpiry(),
	}
	if data.IsTeacher, err = c.TeachesPupil(); err != nil {
		return err
	}
	if err = c.AuthorizeGuardianOrAdmin(); err != nil && !errors.Is(err, apperror.ErrNotFound) {
		return err
	}
	data.CanDownload = err == nil
	if data.ExclusiveParents, err = c.Read().ListExclusiveParents(c.Pupil.ID); err != nil {
		return err
	}
	return c.Render(progressview.PupilDataPage(data))
}

// DownloadDataAsHTML sends the record of :pupil as a readable document.
func (h *Handler) DownloadDataAsHTML(c *web.RequestContext) error {
	return h.downloadRecord(c, "html", "text/html; charset=UTF-8", func(file io.Writer, record document.Record) error {
		return document.RecordPage(record).Render(c.Context(), file)
	})
}

// DownloadDataAsJSON sends the record of :pupil as JSON.
func (h *Handler) DownloadDataAsJSON(c *web.RequestContext) error {
	return h.downloadRecord(c, "json", "application/json", func(file io.Writer, record document.Record) error {
		return json.MarshalWrite(file, record, jsontext.EscapeForHTML(true))
	})
}

func (h *Handler) downloadRecord(c *web.RequestContext, extension, contentType string, write func(io.Writer, document.Record) error) error {
	record, err := dataexport.Build(c.Context(), h.Engine, c.Read(), c.Actor, c.Pupil)
	if err != nil {
		return err
	}
	return c.Download(web.Attachment{
		Name:        fmt.Sprintf("Foothold %s %s.%s", c.Pupil.GivenName, c.SchoolNow().Format(time.DateOnly), extension),
		ContentType: contentType,
		Action:      "Downloaded what is held on a pupil",
		Write:       func(file io.Writer) error { return write(file, record) },
	})
}

// ErasePupil deletes all data of :pupil. A failed purge of the database files is only logged, because the erasure has
// committed and a background job retries the purge.
func (h *Handler) ErasePupil(c *web.RequestContext) error {
	if err := c.Write(func(tx *models.Tx) error { return tx.ErasePupil(c.Actor, c.Pupil.ID, c.FormText("name")) }); err != nil {
		return err
	}
	isPurged, err := h.Store.PurgeErasedData(context.WithoutCancel(c.Context()))
	if err != nil {
		h.Log.Error("purging erased data from the database files failed", "error", err)
	}
	return c.Render(progressview.ErasedPage(c.Pupil.ClassID, h.Backups.ComputeLatestExpiry(), isPurged))
}
