package cli

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/handlers"
	"foothold/internal/testfixture"
)

func TestExternalServicesAreDisabledByDefault(t *testing.T) {
	var command serveCommand
	var options handlers.Options
	for _, configure := range []configureFunc{command.tutorFlags.configureOptions, command.ssoFlags.configureOptions, command.mailFlags.configureOptions} {
		testfixture.Must(t, configure(&options))
	}
	if options.Tutor != nil || options.SSO != nil || options.Outbox != nil {
		t.Errorf("options = %+v, expected nil Tutor, SSO and Outbox", options)
	}
}

// standardDialPattern matches the standard library's APIs that open a connection or resolve a name.
var standardDialPattern = regexp.MustCompile(`\b(net|tls)\.(Dial|Lookup|Resolve|DefaultResolver)|` +
	`\bhttp\.(Get|Head|Post|PostForm|NewRequest\w*|Client|Transport|DefaultClient|DefaultTransport)\b|"(net/smtp|net/rpc|os/exec)"`)

// clientModules are the modules in go.mod that open connections.
var clientModules = []string{
	"github.com/wneessen/go-mail", "github.com/sashabaranov/go-openai", "github.com/coreos/go-oidc", "golang.org/x/oauth2", "github.com/jackc/pgx",
	"github.com/caddyserver/certmagic",
}

// Every package that can dial is enabled by a flag, or by an admin registering a platform, so a default server opens no outbound connection.
func TestOnlyServiceClientsCanDial(t *testing.T) {
	allowedPrefixes := []string{"internal/https/", "internal/lti/", "internal/mail/", "internal/llm/", "internal/sso/", "models/", "internal/testfixture/", "internal/browsertest/", "internal/release/"}
	patterns := []*regexp.Regexp{standardDialPattern}
	for _, module := range clientModules {
		patterns = append(patterns, regexp.MustCompile(`"`+regexp.QuoteMeta(module)+`["/]`))
	}
	source, matchCounts := os.DirFS("../.."), make([]int, len(patterns))
	testfixture.Must(t, fs.WalkDir(source, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		code, err := fs.ReadFile(source, path)
		isAllowed := slices.ContainsFunc(allowedPrefixes, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
		for i, pattern := range patterns {
			if match := pattern.Find(code); match != nil {
				if matchCounts[i]++; !isAllowed {
					t.Errorf("%s can open an outbound connection with %s", path, match)
				}
			}
		}
		return err
	}))
	for i, pattern := range patterns {
		if matchCounts[i] == 0 {
			t.Errorf("pattern %s matches no file, expected at least the service that uses it", pattern)
		}
	}
}

func TestIncompleteEmailFlagsAreRejected(t *testing.T) {
	for expected, flags := range map[string]mailFlags{
		"needs --base-url":           {SMTPURL: "smtp://127.0.0.1:25", MailFrom: "maths@example.org"},
		"--smtp-oauth-client-secret": {SMTPURL: "smtp://127.0.0.1:25", MailFrom: "maths@example.org", SMTPOAuthTokenURL: "http://127.0.0.1:0", SMTPOAuthClientID: "foothold"},
		"--mail-from":                {SMTPURL: "smtp://127.0.0.1:25"},
	} {
		if err := flags.configureOptions(&handlers.Options{}); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("error = %v, expected it to contain %q", err, expected)
		}
	}
}
