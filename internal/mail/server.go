package mail

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"foothold/internal/loopback"
)

type securityMode int

const (
	startTLS securityMode = iota
	implicitTLS
	plainText
)

// serverConfig is a parsed SMTP URL.
type serverConfig struct {
	host           string
	port           int
	user, password string
	security       securityMode
}

// errInvalidURL quotes nothing from the URL: a mistyped one can have its password in any part.
var errInvalidURL = errors.New("the SMTP URL must look like smtp://user:password@host:587 or smtps://user:password@host:465; " +
	"in the password, write / as %2F, ? as %3F, # as %23, % as %25 and a space as %20")

func parseServer(rawURL string) (serverConfig, error) {
	parsedURL, err := url.Parse(strings.TrimSpace(rawURL))
	if err != nil || parsedURL.Hostname() == "" || strings.Trim(parsedURL.Path, "/") != "" || parsedURL.Fragment != "" {
		return serverConfig{}, errInvalidURL
	}
	s := serverConfig{host: parsedURL.Hostname(), user: parsedURL.User.Username()}
	s.password, _ = parsedURL.User.Password()
	if s.security, err = parseSecurityMode(parsedURL); err != nil {
		return serverConfig{}, err
	}
	defaultPorts := [...]string{startTLS: "587", implicitTLS: "465", plainText: "25"}
	port, err := strconv.ParseUint(cmp.Or(parsedURL.Port(), defaultPorts[s.security]), 10, 16)
	if err != nil || port == 0 {
		return serverConfig{}, errors.New("the SMTP URL's port must be from 1 to 65535")
	}
	s.port = int(port)
	if s.security == plainText && s.user != "" && !loopback.IsHost(s.host) {
		return serverConfig{}, errors.New("the SMTP URL has tls=off, which would send its password unencrypted")
	}
	return s, nil
}

func parseSecurityMode(parsedURL *url.URL) (securityMode, error) {
	switch {
	case parsedURL.Scheme != "smtp" && parsedURL.Scheme != "smtps":
		return 0, errInvalidURL
	case parsedURL.RawQuery != "" && parsedURL.RawQuery != "tls=on" && parsedURL.RawQuery != "tls=off":
		return 0, errors.New("the SMTP URL's only options are ?tls=on and ?tls=off; in the password, write ? as %3F")
	case parsedURL.RawQuery == "tls=off":
		if parsedURL.Scheme == "smtps" {
			return 0, errors.New("the SMTP URL has both smtps:// and tls=off")
		}
		return plainText, nil
	case parsedURL.Scheme == "smtps" || parsedURL.Port() == "465":
		return implicitTLS, nil
	case parsedURL.RawQuery == "" && loopback.IsHost(parsedURL.Hostname()):
		return plainText, nil
	}
	return startTLS, nil
}
