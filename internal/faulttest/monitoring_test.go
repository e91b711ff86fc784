package faulttest

import (
	"encoding/json/v2"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"foothold/internal/testfixture"
)

func fetchBody(t *testing.T, pageURL string, expectedStatus int) string {
	t.Helper()
	response, err := http.Get(pageURL)
	testfixture.Must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != expectedStatus {
		t.Fatalf("GET %s: status = %d, error = %v, expected status %d", pageURL, response.StatusCode, err, expectedStatus)
	}
	return string(body)
}

// timingPattern matches durations, which are excluded from the search for typed answers because one could have the same
// digits.
var timingPattern = regexp.MustCompile(`"took":\d+|\.\d+`)

func assertNoPersonalData(t *testing.T, text string, s school, privateValues ...string) {
	t.Helper()
	if answer := typedGuess.FindString(timingPattern.ReplaceAllString(text, "")); answer != "" {
		t.Errorf("output contains the answer %s", answer)
	}
	for _, pupil := range s.pupils {
		privateValues = append(privateValues, pupil.GivenName, pupil.Card, pupil.Secret)
	}
	for _, private := range privateValues {
		if strings.Contains(text, private) {
			t.Errorf("output contains %q", private)
		}
	}
}

func TestLogsAndMetricsOmitPersonalData(t *testing.T) {
	t.Parallel()
	s := newSchool(t, testfixture.NewDatabaseOptions(t), 1)
	server := s.startServer(t, "--log-level=debug", "--log-format=json", "--metrics-addr=127.0.0.1:0")
	c := signIn(t, server.URL, s.pupils[0], 1)
	for typedCount := 0; typedCount < 3; {
		testfixture.Must(t, c.submitAttempt(server.URL))
		if typedGuess.MatchString(c.acknowledged[len(c.acknowledged)-1].values.Get("answer")) {
			typedCount++
		}
	}
	_, err := c.sendForm(server.URL, &form{"/sign-in", url.Values{"email": {"parent@example.org"}, "password": {testfixture.Password}}})
	testfixture.Must(t, err)
	fetchBody(t, server.URL+"/"+s.pupils[0].GivenName+"?secret="+url.QueryEscape(s.pupils[0].Secret), http.StatusNotFound)
	fetchBody(t, server.URL+"/metrics", http.StatusNotFound)

	address := strings.TrimPrefix(server.WaitForOutput(`Metrics are on [\d.:]+`), "Metrics are on ")
	metrics := fetchBody(t, "http://"+address+"/metrics", http.StatusOK)
	if !strings.Contains(metrics, `_count{method="POST",route="/practice/questions/:question",status="200"}`) {
		t.Errorf("metrics have no count for the answer route:\n%s", metrics)
	}
	server.Stop()
	loggedCount := 0
	for line := range strings.Lines(server.Output()) {
		var entry struct {
			Route string `json:"route"`
		}
		if json.Unmarshal([]byte(line), &entry) == nil && entry.Route == "/practice/questions/:question" {
			loggedCount++
		}
	}
	if loggedCount < len(c.acknowledged) {
		t.Errorf("%d of %d answers were logged as JSON", loggedCount, len(c.acknowledged))
	}
	labels := strings.Join(regexp.MustCompile(`\{.*\}`).FindAllString(metrics, -1), "")
	assertNoPersonalData(t, server.Output()+labels, s, "parent@example.org", testfixture.Password)
}
