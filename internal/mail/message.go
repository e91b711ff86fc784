package mail

import (
	"crypto/rand"
	"errors"
	netmail "net/mail"
	"net/url"
	"strings"
	"unicode"

	gomail "github.com/wneessen/go-mail"
)

// maxHeaderLength is the number of characters to which a subject or display name is truncated.
const maxHeaderLength = 200

// Message is one email to one person.
type Message struct {
	// To is one address. ToName and Subject may be untrusted input.
	To, ToName, Subject string
	// Text is required. HTML is an optional alternative, which the caller has escaped.
	Text, HTML string
	// Language is the BCP 47 tag for the Content-Language header. It is optional.
	Language string
	// UnsubscribeURL is optional. It must unsubscribe on a POST without cookies, and only ask for confirmation on a
	// GET. RFC 8058 allows one-click for https only, so an http URL gets no List-Unsubscribe-Post header.
	UnsubscribeURL string
}

func (m Message) buildMsg(from *netmail.Address) (*gomail.Msg, error) {
	to, err := netmail.ParseAddress(m.To)
	if err != nil {
		return nil, errors.New("the recipient is not one email address")
	}
	if strings.TrimSpace(m.Text) == "" {
		return nil, errors.New("the message has no text")
	}
	to.Name = sanitizeHeader(m.ToName)

	msg := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	msg.FromMailAddress(from)
	msg.ToMailAddress(to)
	msg.Subject(sanitizeHeader(m.Subject))
	// The library's default ID would disclose the host name.
	msg.SetMessageIDWithValue(rand.Text() + "@" + getDomain(from))
	msg.SetGenHeader("Auto-Submitted", "auto-generated")
	if m.Language != "" {
		msg.SetGenHeader(gomail.HeaderContentLang, m.Language)
	}
	msg.SetBodyString(gomail.TypeTextPlain, m.Text)
	if m.HTML != "" {
		msg.AddAlternativeString(gomail.TypeTextHTML, m.HTML)
	}
	if m.UnsubscribeURL == "" {
		return msg, nil
	}
	return msg, setUnsubscribeHeaders(msg, m.UnsubscribeURL)
}

func setUnsubscribeHeaders(msg *gomail.Msg, rawURL string) error {
	parsedURL, err := url.Parse(rawURL)
	if err != nil || parsedURL.Host == "" || parsedURL.Scheme != "https" && parsedURL.Scheme != "http" || strings.ContainsAny(rawURL, "<> ") {
		return errors.New("the unsubscribe link is not a web address")
	}
	msg.SetListUnsubscribe(parsedURL.String())
	if parsedURL.Scheme == "https" {
		msg.SetListUnsubscribePost()
	}
	return nil
}

// sanitizeHeader returns text as one line of at most maxHeaderLength characters. It splits "=?", which a mail client
// would decode as the start of an RFC 2047 encoded word.
func sanitizeHeader(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	line := []rune(strings.ReplaceAll(strings.Join(words, " "), "=?", "= ?"))
	return string(line[:min(len(line), maxHeaderLength)])
}

func getDomain(address *netmail.Address) string {
	return address.Address[strings.LastIndex(address.Address, "@")+1:]
}
