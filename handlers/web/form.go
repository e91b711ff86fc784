package web

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/models"
	"foothold/views/ui"
)

// readForm parses the body. An upload stays in memory, so that no roster is left in a temporary file.
func (c *RequestContext) readForm(maxBytes int64) error {
	request := c.Request()
	request.Body = http.MaxBytesReader(c.Response().Writer, request.Body, maxBytes)
	err := request.ParseForm()
	if err == nil {
		err = request.ParseMultipartForm(maxBytes)
	}
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		return apperror.NewTranslatable(errBodyTooLarge, "", func(ctx context.Context) string {
			return locale.Format(ctx, "That is too large. The most that can be sent here is {{.Total}} MB.", locale.Args{Total: int(maxBytes >> 20)})
		})
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return errMalformedBody
	}
	return nil
}

// validateFormOwner rejects a form that was rendered for someone other than the actor.
func (c *RequestContext) validateFormOwner() error {
	if owner := c.FormText(ui.OwnerField); owner != "" && c.Actor.Role != "" && owner != ui.FormatOwner(c.Actor) {
		return errFormOwnerMismatch
	}
	return nil
}

// FormText returns the first posted value of name. It never reads the query string.
func (c *RequestContext) FormText(name string) string {
	return sanitizeText(c.Request().PostForm.Get(name))
}

// FormList returns every posted value of name.
func (c *RequestContext) FormList(name string) []string {
	var values []string
	for _, value := range c.Request().PostForm[name] {
		values = append(values, sanitizeText(value))
	}
	return values
}

// sanitizeText removes NUL and replaces invalid UTF-8, neither of which PostgreSQL can store.
func sanitizeText(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "\uFFFD")
}

// FormLines returns the non-blank lines of a posted field, trimmed.
func (c *RequestContext) FormLines(name string) (lines []string) {
	for line := range strings.Lines(c.FormText(name)) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// FormMultilineText returns a posted field without its outer spaces, blank lines or Windows line ends.
func (c *RequestContext) FormMultilineText(name string) string {
	return strings.Join(c.FormLines(name), "\n")
}

// PathID returns the path parameter name as an id, or 0 if it is not an integer.
func (c *RequestContext) PathID(name string) int64 { return ParseID(c.Param(name)) }

// FormID returns a posted id, or 0.
func (c *RequestContext) FormID(name string) int64 { return ParseID(c.FormText(name)) }

// FormElapsed returns the browser's measurement of how long an answer took, or 0 if it is absent, negative or over an hour.
func (c *RequestContext) FormElapsed() time.Duration {
	millis := c.FormID(ui.ElapsedField)
	if millis < 0 || millis > time.Hour.Milliseconds() {
		return 0
	}
	return time.Duration(millis) * time.Millisecond
}

// ParseID returns text as an integer, or 0, which matches no row, if it is not one.
func ParseID(text string) int64 {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return id
}

// FormIDs returns the distinct posted values of name as ids, in ascending order.
func (c *RequestContext) FormIDs(name string) []int64 { return ParseIDs(c.Request().PostForm[name]) }

// ParseIDs returns the distinct ids in texts, in ascending order.
func ParseIDs(texts []string) (ids []int64) {
	for _, text := range texts {
		ids = append(ids, ParseID(text))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// FormCheckbox reports whether the checkbox name was checked, and returns "on" or "off" for messages.
func (c *RequestContext) FormCheckbox(name string) (isChecked bool, state string) {
	if c.FormText(name) != "" {
		return true, "on"
	}
	return false, "off"
}

// SetValidationError makes the next Render show validationErr with the submitted values, and send its status code.
func (c *RequestContext) SetValidationError(validationErr *apperror.Error) {
	c.validationError, c.Status = validationErr, describeError(c.Context(), validationErr).status
}

// RecordQueryError reports whether err is a validation error in the query string of a GET form. If so, the next Render
// shows it with the submitted values, as for a rejected POST.
func (c *RequestContext) RecordQueryError(err error) bool {
	if !errors.Is(err, apperror.ErrInvalid) || !errors.As(err, &c.validationError) {
		return false
	}
	c.Status, c.Request().PostForm = http.StatusUnprocessableEntity, c.QueryParams()
	return true
}

// ReadSchoolForm returns the values posted by ui.SchoolFields.
func (c *RequestContext) ReadSchoolForm() models.School {
	return models.School{
		Name: c.FormText("school"), Kind: models.SchoolKind(c.FormText("kind")), TimeZone: strings.TrimSpace(c.FormText("time_zone")),
		Framework: item.Framework(c.FormText("framework")),
	}
}

// FormSkillIDs returns the values posted by the skill picker.
func (c *RequestContext) FormSkillIDs() (ids []item.SkillID) {
	for _, id := range c.FormList("skills") {
		ids = append(ids, item.SkillID(id))
	}
	return ids
}

// ParseLevel returns text as a difficulty level, clamped to the range 1 to item.MaxLevel.
func ParseLevel(text string) int { return int(min(max(ParseID(text), 1), item.MaxLevel)) }
