package cli

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"
)

// baseURLFlag is the public URL, for a command that generates links.
type baseURLFlag struct {
	BaseURL string `name:"base-url" env:"FOOTHOLD_BASE_URL" placeholder:"URL" help:"The address that people use, such as https://maths.example.org. Links and cookie security follow it."`
}

// parseOrigin returns BaseURL in the format of an Origin header, or "" if it is unset.
func (f baseURLFlag) parseOrigin() (string, error) {
	if f.BaseURL == "" {
		return "", nil
	}
	origin := strings.ToLower(strings.TrimRight(f.BaseURL, "/"))
	parsed, err := url.Parse(origin)
	if err != nil || parsed.Host == "" || (origin != "http://"+parsed.Host && origin != "https://"+parsed.Host) {
		return "", fmt.Errorf("--base-url %q should be like https://maths.example.org, with no path", f.BaseURL)
	}
	return trimDefaultPort(origin), nil
}

// listenFlags configure the HTTP server.
type listenFlags struct {
	Addr string `name:"addr" env:"FOOTHOLD_ADDR" placeholder:"ADDR" help:"Where to listen (default: 127.0.0.1:8080, or :443 with HTTPS). Use :8080 to let other devices in."`
	baseURLFlag
	tlsFlags
	monitoringFlags
}

func (f listenFlags) resolveAddress() string {
	if f.Domain != "" || f.TLSCert != "" {
		return cmp.Or(f.Addr, ":443")
	}
	return cmp.Or(f.Addr, "127.0.0.1:8080")
}

// endpoint is a TCP listener and its URLs.
type endpoint struct {
	listener                      net.Listener
	baseURL, localURL, networkURL string
	// tls and tlsConfig are nil for plain HTTP.
	tls       *tlsEndpoint
	tlsConfig *tls.Config
	monitoringFlags
}

func (f listenFlags) listen(ctx context.Context) (e *endpoint, err error) {
	e = &endpoint{monitoringFlags: f.monitoringFlags}
	if e.baseURL, err = f.parseOrigin(); err != nil {
		return nil, err
	}
	if e.tls, err = f.newTLSEndpoint(e.baseURL); err != nil {
		return nil, err
	}
	if e.listener, err = listenTCP(ctx, f.resolveAddress(), "--addr"); err != nil {
		return nil, err
	}
	address := getTCPAddress(e.listener)
	if e.tls == nil {
		e.localURL, e.networkURL = buildURLs(address, listHostIPs())
		return e, nil
	}
	if e.baseURL == "" {
		e.baseURL, err = e.tls.buildBaseURL(address)
	}
	if err == nil {
		err = e.tls.listenForHTTP(ctx, f.tlsFlags, address)
	}
	if err != nil {
		e.close()
		return nil, err
	}
	return e, nil
}

// listenTCP listens on address. Its error names flag as the way to choose another.
func listenTCP(ctx context.Context, address, flag string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	switch {
	case errors.Is(err, os.ErrPermission):
		return nil, fmt.Errorf("%w: a port below 1024 needs the systemd unit or CAP_NET_BIND_SERVICE, or choose another address with %s", err, flag)
	case err != nil:
		return nil, fmt.Errorf("%w: choose another address with %s", err, flag)
	}
	return listener, nil
}

// getTCPAddress returns the address of listener, or nil if listener is nil.
func getTCPAddress(listener net.Listener) *net.TCPAddr {
	if listener == nil {
		return nil
	}
	return listener.Addr().(*net.TCPAddr)
}

// buildURLs returns the URLs of boundAddress for this host and for other hosts. networkURL is empty if other hosts
// cannot reach it.
func buildURLs(boundAddress *net.TCPAddr, hostIPs []net.IP) (localURL, networkURL string) {
	formatURL := func(ip net.IP) string {
		return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(boundAddress.Port))
	}
	switch {
	case boundAddress.IP.IsLoopback():
		return formatURL(boundAddress.IP), ""
	case !boundAddress.IP.IsUnspecified():
		return formatURL(boundAddress.IP), formatURL(boundAddress.IP)
	case len(hostIPs) > 0:
		networkURL = formatURL(hostIPs[0])
	}
	return formatURL(net.IPv4(127, 0, 0, 1)), networkURL
}

// listHostIPs returns this host's IPv4 addresses on running interfaces, except point-to-point ones (VPNs).
func listHostIPs() (hostIPs []net.IP) {
	interfaces, _ := net.Interfaces() // on an error, no network URL is suggested
	for _, networkInterface := range interfaces {
		if networkInterface.Flags&net.FlagRunning == 0 || networkInterface.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		addresses, _ := networkInterface.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				hostIPs = append(hostIPs, network.IP)
			}
		}
	}
	return hostIPs
}

// url returns the URL to print for the operator.
func (e *endpoint) url() string { return cmp.Or(e.baseURL, e.localURL) }

func (e *endpoint) printURLs(out io.Writer) {
	fmt.Fprintf(out, "Foothold is running at %s\n", e.url())
	switch {
	case e.tls != nil && e.tls.httpListener != nil:
		fmt.Fprintf(out, "It listens for HTTPS on %s, and redirects plain HTTP from %s\n", e.listener.Addr(), e.tls.httpListener.Addr())
	case e.tls != nil:
		fmt.Fprintf(out, "It listens for HTTPS on %s\n", e.listener.Addr())
	case e.baseURL != "":
		fmt.Fprintf(out, "It listens on %s\n", e.localURL)
	case e.networkURL != "":
		fmt.Fprintf(out, "On tablets and other devices, use %s\n", e.networkURL)
	default:
		fmt.Fprintln(out, "Only this computer can reach it. To let tablets in, start it with --addr :8080")
	}
}

// close closes the listeners. It is safe to call after serve.
func (e *endpoint) close() {
	_ = e.listener.Close()
	if e.tls != nil && e.tls.httpListener != nil {
		_ = e.tls.httpListener.Close()
	}
}
