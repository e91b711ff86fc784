package faulttest

import (
	"bufio"
	"fmt"
	"net"
	"strings"
	"testing"

	"foothold/internal/testfixture"
	"foothold/models/database"
)

func TestStalledRequestDoesNotPreventCleanShutdown(t *testing.T) {
	t.Parallel()
	server := newSchool(t, database.Options{Dir: t.TempDir()}, 1).startServer(t, "--no-backups")
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(server.URL, "http://"))
	testfixture.Must(t, err)
	defer conn.Close()
	// The interim response shows that the handler is waiting for a body, which never comes.
	fmt.Fprint(conn, "POST /sign-in HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/x-www-form-urlencoded\r\n"+
		"Content-Length: 10\r\nExpect: 100-continue\r\n\r\n")
	if status, err := bufio.NewReader(conn).ReadString('\n'); !strings.Contains(status, "100") {
		t.Fatalf("status line = %q, %v, expected 100 Continue", status, err)
	}
	server.Stop()
	server.WaitForOutput("unfinished requests.*drain_time=8s")
}
