package web_test

import (
	"database/sql"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync"
	"testing"
	"time"

	"foothold/handlers"
	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/models"
	"foothold/models/database"
	"foothold/views/ui"
)

// outage makes the database fail, and returns a function that restores it.
type outage func() (restore func())

func TestDatabaseOutageOffersRetryThatKeepsAnswer(t *testing.T) {
	databaseOptions := testfixture.NewDatabaseOptions(t)
	outages := map[string]outage{
		"the session cannot be read": hideTable(t, databaseOptions, "sessions"),
		"the answer cannot be saved": hideTable(t, databaseOptions, "attempts"),
	}
	if databaseOptions.URL != "" {
		proxy := newDatabaseProxy(t, &databaseOptions)
		outages["the database is down"], outages["the database hangs"] = proxy.refuseConnections, proxy.stallConnections
	}
	a := handlertest.NewAppWithSchool(t, testfixture.NewAt(t, databaseOptions))
	tablet := a.SignInPupil(a.Pupil)
	page := tablet.Get("/practice").SubmitForm("#next", nil).FollowRedirect()
	// Building a server reads the database, so both are built before any outage.
	defaultServer := a.Server
	a.Restart(func(options *handlers.Options) { options.PupilTimeout = 200 * time.Millisecond })
	shortTimeoutServer := a.Server
	for name, startOutage := range outages {
		t.Log(name)
		question := a.GetQuestion(page)
		restore := startOutage()
		a.Server = shortTimeoutServer
		values := buildAnswerValues(a, page, question)
		action := page.Find("#answer-form").AttrOr("action", "")
		fragment := tablet.WithHtmx().PostValues(action, values)
		if fragment.StatusCode < 500 || fragment.Header.Get("HX-Reswap") != "none" || fragment.Location() != "" {
			fragment.FailExpecting("a 5xx status with HX-Reswap: none and no redirect")
		}
		retry := tablet.PostValues(action, values).AssertStatus(http.StatusServiceUnavailable).AssertText("Your answer is safe")
		retry = retry.SubmitForm("#next", nil).AssertStatus(http.StatusServiceUnavailable)
		restore()
		a.Server = defaultServer
		// Connections that the outage broke may each fail once more.
		for range 20 {
			if retry = retry.SubmitForm("#next", nil); retry.StatusCode != http.StatusServiceUnavailable {
				break
			}
		}
		page = retry.FollowRedirect().SubmitForm("#next", nil).FollowRedirect()
		saved, err := a.Store.Read(t.Context()).GetQuestion(a.Pupil.ID, question.ID)
		if err != nil || saved.AttemptCount != 1 || saved.Outcome != learner.Correct {
			t.Errorf("%s: attempt count = %d, outcome = %q, error = %v; expected 1 correct attempt", name, saved.AttemptCount, saved.Outcome, err)
		}
		tablet.Get("/healthz").AssertStatus(http.StatusOK)
	}
}

func TestRetryIsNotSubmittedAsNextPupil(t *testing.T) {
	databaseOptions := testfixture.NewDatabaseOptions(t)
	a := handlertest.NewAppWithSchool(t, testfixture.NewAt(t, databaseOptions))
	tablet := a.SignInPupil(a.Pupil)
	home := tablet.Get("/practice")
	restore := hideTable(t, databaseOptions, "sessions")()
	retry, reload := home.SubmitForm("#next", nil), tablet.Get("/practice")
	restore()
	tablet.Get(reload.Find("a#next").AttrOr("href", "")).AssertText("Hello, Matilda")
	tablet.Post("/card/"+a.Classmate.Card, nil)
	retry.SubmitForm("#next", nil).AssertText("Someone else is signed in")
}

func buildAnswerValues(a *handlertest.App, page *handlertest.Response, question models.Question) url.Values {
	q := question.Task.Question
	return url.Values{
		"answer": q.FormatFields(q.Key), "try": {page.Find("[name=try]").AttrOr("value", "")},
		ui.OwnerField: {ui.FormatOwner(a.Pupil.Actor())},
	}
}

func hideTable(t *testing.T, databaseOptions database.Options, table string) outage {
	driver, source := "pgx", databaseOptions.URL
	if source == "" {
		driver, source = "sqlite", databaseOptions.FilePath()
	}
	renameTable := func(from, to string) {
		db, err := sql.Open(driver, source)
		testfixture.Must(t, err)
		defer db.Close()
		_, err = db.ExecContext(t.Context(), "ALTER TABLE "+from+" RENAME TO "+to)
		testfixture.Must(t, err)
	}
	return func() func() {
		renameTable(table, "hidden")
		return func() { renameTable("hidden", table) }
	}
}

// databaseProxy is a TCP proxy between the server and the test's PostgreSQL.
type databaseProxy struct {
	mutex                 sync.Mutex
	isRefusing, isStalled bool
	connections           []net.Conn
}

func newDatabaseProxy(t *testing.T, databaseOptions *database.Options) *databaseProxy {
	address, err := url.Parse(databaseOptions.URL)
	testfixture.Must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testfixture.Must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	proxy, targetAddress := &databaseProxy{}, address.Host
	go func() {
		for clientConn, err := listener.Accept(); err == nil; clientConn, err = listener.Accept() {
			proxy.forwardConnection(clientConn, targetAddress)
		}
	}()
	address.Host = listener.Addr().String()
	databaseOptions.URL = address.String()
	return proxy
}

func (p *databaseProxy) forwardConnection(clientConn net.Conn, targetAddress string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.connections = append(p.connections, clientConn)
	if p.isStalled {
		return
	}
	serverConn, err := net.Dial("tcp", targetAddress)
	if err != nil {
		_ = clientConn.Close()
		return
	}
	for _, pair := range [][2]net.Conn{{clientConn, serverConn}, {serverConn, clientConn}} {
		go func() {
			_, _ = io.Copy(pair[0], pair[1])
			_ = pair[0].Close()
		}()
	}
	if p.isRefusing {
		_ = clientConn.Close()
	}
}

// setState closes every open connection. New ones are closed at once if isRefusing, and never forwarded if isStalled.
func (p *databaseProxy) setState(isRefusing, isStalled bool) (restore func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, conn := range p.connections {
		_ = conn.Close()
	}
	p.isRefusing, p.isStalled, p.connections = isRefusing, isStalled, nil
	return func() { p.setState(false, false) }
}

func (p *databaseProxy) refuseConnections() func() { return p.setState(true, false) }
func (p *databaseProxy) stallConnections() func()  { return p.setState(false, true) }
