package admin

import (
	"foothold/handlers/web"
	adminview "foothold/views/admin"
)

const auditEntriesPerPage = 100

// ShowAuditLog renders one page of the audit log.
func (h *Handler) ShowAuditLog(c *web.RequestContext) error {
	entries, err := c.Read().ListAuditEntries(c.PageCursor(), auditEntriesPerPage+1)
	if err != nil {
		return err
	}
	return c.Render(adminview.AuditLogPage(web.TrimPage(entries, auditEntriesPerPage)))
}
