package admin

import (
	"cmp"
	"net/http"
	"os"
	"strings"
	"time"

	"foothold/handlers/web"
	"foothold/models/backup"
	adminview "foothold/views/admin"
)

// downloadTimeout replaces the server's read and write timeouts, because a large school's backup is several gigabytes.
const downloadTimeout = 2 * time.Hour

// ListBackups renders the automatic backups.
func (h *Handler) ListBackups(c *web.RequestContext) error {
	backups, err := h.Backups.List(c.Context())
	if err != nil {
		return err
	}
	return c.Render(adminview.BackupsPage(backups))
}

// DownloadBackup sends the backup with the posted name, or a new one if the name is empty, which is compressed
// on request.
func (h *Handler) DownloadBackup(c *web.RequestContext) error {
	controller, deadline := http.NewResponseController(c.Response().Writer), time.Now().Add(downloadTimeout)
	_, _ = controller.SetReadDeadline(deadline), controller.SetWriteDeadline(deadline) // fail only if the writer does not support deadlines
	name, newFormat := c.FormText("name"), backup.Plain
	if c.FormText("compressed") != "" {
		newFormat = backup.Compressed
	}
	fileName, contentType := cmp.Or(name, c.SchoolNow().Format(time.DateOnly)+string(newFormat)), "application/vnd.sqlite3"
	if strings.HasSuffix(fileName, string(backup.Compressed)) {
		contentType = "application/zstd"
	}
	err := h.Backups.WithFile(c.Context(), name, newFormat, func(file *os.File) error {
		info, err := file.Stat()
		if err != nil {
			return err
		}
		if err := c.Audit("Downloaded a backup of the whole school"); err != nil {
			return err
		}
		c.SetAttachmentName("foothold-" + fileName)
		return c.Stream(contentType, info.Size(), file)
	})
	return web.WithNotFoundMessage(err, "That backup has expired, or is on another server.")
}
