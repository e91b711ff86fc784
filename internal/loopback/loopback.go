// Package loopback distinguishes loopback hosts from remote hosts, for which secrets require TLS.
package loopback

import (
	"net/netip"
	"strings"
)

// IsHost reports whether host, which has no port, is localhost or a loopback address. It makes no DNS query.
func IsHost(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}
