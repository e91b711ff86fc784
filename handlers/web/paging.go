package web

// A long list is paginated by id, newest first. A handler queries one row more than the page size.

// PageCursor is the id below which the page starts, or 0 for the first page.
func (c *RequestContext) PageCursor() int64 { return ParseID(c.QueryParam("before")) }

// TrimPage returns the first pageSize rows, and reports whether there were more.
func TrimPage[Row any](rows []Row, pageSize int) (page []Row, hasNextPage bool) {
	return rows[:min(len(rows), pageSize)], len(rows) > pageSize
}
