package web

import (
	"net"
	"net/url"

	"foothold/internal/loopback"
	"foothold/views/ui"
)

// GetLinkAddress returns the origin for a link that the actor will print or copy. With no base URL it trusts the
// request's Host header, so never use it for a link that the server sends to someone else.
func (c *RequestContext) GetLinkAddress() ui.Address {
	if c.server.config.BaseURL != "" {
		return parseAddress(c.server.config.BaseURL)
	}
	address := parseAddress("http://" + c.Request().Host)
	if address.IsLoopback && c.server.config.NetworkURL != "" {
		return parseAddress(c.server.config.NetworkURL)
	}
	return address
}

func parseAddress(origin string) ui.Address {
	address := ui.Address{Origin: origin}
	if parsed, err := url.Parse(origin); err == nil {
		ip := net.ParseIP(parsed.Hostname())
		address.IsLoopback = loopback.IsHost(parsed.Hostname()) || ip.IsUnspecified()
		address.IsPrivate = ip.IsPrivate()
	}
	return address
}
