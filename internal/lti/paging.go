package lti

import (
	"context"
	"encoding/json/v2"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"
)

// The limits on all the pages of one list.
const (
	maxPageCount = 100
	listTimeout  = 45 * time.Second
)

// nextLinkPattern matches the link with the relation "next" in a Link header (RFC 8288).
var nextLinkPattern = regexp.MustCompile(`(?i)<([^>]*)>[^<]*;\s*rel\s*=\s*(?:next\b|"(?:[^"]* )?next[ "])`)

// forEachPage calls yield with the response to call, and then with each following page.
func (c *Client) forEachPage[Page any](ctx context.Context, call serviceRequest, yield func(Page) error) error {
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	for range maxPageCount {
		body, header, err := c.sendRequest(ctx, call)
		if err != nil {
			return err
		}
		var page Page
		if json.Unmarshal(body, &page) != nil {
			return errors.New("the platform’s response is not valid " + call.mediaType)
		}
		if err := yield(page); err != nil {
			return err
		}
		if call.url, err = resolveNextURL(call.url, header); err != nil || call.url == "" {
			return err
		}
	}
	return fmt.Errorf("the platform’s list has more than %d pages", maxPageCount)
}

// resolveNextURL returns the URL of the page after pageURL, or "" if header has none.
func resolveNextURL(pageURL string, header http.Header) (string, error) {
	match := nextLinkPattern.FindStringSubmatch(strings.Join(header.Values("Link"), ","))
	if match == nil {
		return "", nil
	}
	next, err := url.Parse(pageURL)
	if err == nil {
		next, err = next.Parse(match[1])
	}
	if err != nil {
		return "", err
	}
	return next.String(), nil
}
