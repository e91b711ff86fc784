// Package https supplies the server's certificate, from files or from an ACME certificate authority (CA), and redirects
// plain HTTP.
package https

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"strings"
)

// maxPlainRequestBytes bounds the request line and headers of a plain HTTP request to the TLS port.
const maxPlainRequestBytes = 64 << 10

// NewRedirectHandler returns a handler that redirects each request to the same path and query under baseURL.
func NewRedirectHandler(baseURL string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		setRedirectHeaders(w.Header(), request, baseURL)
		w.WriteHeader(http.StatusPermanentRedirect)
	})
}

func setRedirectHeaders(header http.Header, request *http.Request, baseURL string) {
	header.Set("Location", baseURL+"/"+strings.TrimPrefix(request.URL.RequestURI(), "/"))
	// A cached redirect would outlive a change of baseURL, and its URL may hold a card's token.
	header.Set("Cache-Control", "no-store")
}

// NewRedirectListener wraps the TCP listener of a TLS server, and redirects a plain HTTP request on it to baseURL. Cards
// that were printed before HTTPS was enabled on the same port therefore keep working.
func NewRedirectListener(listener net.Listener, baseURL string) net.Listener {
	return redirectListener{listener, baseURL}
}

type redirectListener struct {
	net.Listener
	baseURL string
}

func (l redirectListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &redirectConn{Conn: conn, baseURL: l.baseURL}, nil
}

type redirectConn struct {
	net.Conn
	baseURL     string
	isInspected bool
}

// Read passes TLS through. If the first byte starts an HTTP method, it writes the redirect and returns io.EOF. The
// server's handshake deadline bounds both.
func (c *redirectConn) Read(buffer []byte) (int, error) {
	byteCount, err := c.Conn.Read(buffer)
	if c.isInspected || byteCount == 0 {
		return byteCount, err
	}
	c.isInspected = true
	if buffer[0] < 'A' || buffer[0] > 'Z' {
		return byteCount, err
	}
	stream := io.MultiReader(bytes.NewReader(buffer[:byteCount]), io.LimitReader(c.Conn, maxPlainRequestBytes))
	request, err := http.ReadRequest(bufio.NewReader(stream))
	if err != nil {
		return 0, err
	}
	response := http.Response{StatusCode: http.StatusPermanentRedirect, ProtoMajor: 1, ProtoMinor: 1, Header: http.Header{}, Close: true}
	setRedirectHeaders(response.Header, request, c.baseURL)
	if err := response.Write(c.Conn); err != nil {
		return 0, err
	}
	return 0, io.EOF
}
