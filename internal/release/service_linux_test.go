package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"gotest.tools/v3/assert"
	"gotest.tools/v3/assert/cmp"
)

// stubCommands replace the commands that need root or systemd. Those that change the system append to $DESTDIR/calls.
var stubCommands = map[string]string{
	"id":        `echo 0`,
	"getent":    `grep -qs useradd "$DESTDIR/calls"`,
	"useradd":   `echo useradd >>"$DESTDIR/calls"`,
	"systemctl": `if [ "$1" = is-active ]; then echo active; else echo "$1" >>"$DESTDIR/calls"; fi`,
	"runuser":   `shift 3; exec "$@"`,
}

// stubProgram writes its database URL as a backup, and restores only with --replace.
const stubProgram = `case $1 in
backup) printf %s "$FOOTHOLD_DATABASE" >"$2" ;;
restore) [ "$3" = --replace ] && cp "$2" "$FOOTHOLD_DATA/restored" ;;
esac`

// testHost is a directory that stands for a computer's root, with an unpacked archive in "package".
type testHost struct {
	t    *testing.T
	root string
}

func newTestHost(t *testing.T) testHost {
	h := testHost{t, t.TempDir()}
	for _, directory := range []string{"package", "stubs", "run/systemd/system", "var/lib/foothold"} {
		assert.NilError(t, os.MkdirAll(filepath.Join(h.root, directory), 0o755))
	}
	for name, script := range stubCommands {
		h.writeFile("stubs/"+name, "#!/bin/sh\n"+script)
	}
	h.writeFile("package/foothold", "#!/bin/sh\n"+stubProgram)
	assert.NilError(t, copyServiceFiles(filepath.Join(h.root, "package")))
	return h
}

func (h testHost) writeFile(path, content string) {
	assert.NilError(h.t, os.WriteFile(filepath.Join(h.root, path), []byte(content), 0o755))
}

func (h testHost) readFile(path string) string {
	content, err := os.ReadFile(filepath.Join(h.root, path))
	assert.NilError(h.t, err)
	return string(content)
}

func (h testHost) assertOwnerOnly(path string) {
	info, err := os.Stat(filepath.Join(h.root, path))
	assert.NilError(h.t, err)
	assert.Equal(h.t, info.Mode().Perm(), os.FileMode(0o600), path)
}

// runScript runs commandLine in the root, and asserts whether it succeeds.
func (h testHost) runScript(isSuccessExpected bool, commandLine string) (output string) {
	h.t.Helper()
	args := strings.Fields(commandLine)
	command := exec.Command(filepath.Join(h.root, args[0]), args[1:]...)
	command.Dir = h.root
	command.Env = []string{"DESTDIR=" + h.root, "PATH=" + h.root + "/stubs:" + os.Getenv("PATH"), "SUDO_UID=" + strconv.Itoa(os.Getuid())}
	combined, err := command.CombinedOutput()
	assert.Equal(h.t, err == nil, isSuccessExpected, "%s: %s", commandLine, combined)
	return string(combined)
}

const settingsPath = "etc/foothold/foothold.env"

func TestInstallerStartsServiceAndUpgradeKeepsSettings(t *testing.T) {
	h := newTestHost(t)
	assert.Assert(t, cmp.Contains(h.runScript(false, "package/install.sh https://maths.school.test"), "must be a host name"))
	h.runScript(true, "package/install.sh old.school.test")
	h.assertOwnerOnly(settingsPath)
	assert.Assert(t, cmp.Contains(h.readFile("etc/systemd/system/foothold.service"), "EnvironmentFile=/"+settingsPath))

	settings := h.readFile(settingsPath) + "FOOTHOLD_LOG_LEVEL=debug\n"
	h.writeFile(settingsPath, settings)
	h.runScript(true, "package/install.sh")
	assert.Equal(t, h.readFile(settingsPath), settings)
	h.runScript(true, "package/install.sh new.school.test")
	assert.Equal(t, h.readFile(settingsPath), strings.Replace(settings, "'old.school.test'", "'new.school.test'", 1))
	assert.Equal(t, h.readFile("calls"), "useradd\n"+strings.Repeat("daemon-reload\nenable\nrestart\n", 3))
}

func TestAdminScriptBacksUpAndRestoresWithServiceSettings(t *testing.T) {
	const admin, databaseURL = "usr/local/bin/foothold-admin ", "postgres://u:$pa ss@db.school.test/foothold?a=1&b="
	h := newTestHost(t)
	h.runScript(true, "package/install.sh")
	h.writeFile(settingsPath, "# A=comment\nFOOTHOLD_DATABASE='"+databaseURL+"'")
	h.writeFile("calls", "")

	h.runScript(true, admin+"backup school.db")
	h.assertOwnerOnly("school.db")
	assert.Assert(t, cmp.Contains(h.runScript(false, admin+"backup school.db"), "exists"))
	h.runScript(false, admin+"restore school.db")
	h.runScript(true, admin+"restore school.db --replace")

	assert.Equal(t, h.readFile("var/lib/foothold/restored"), databaseURL)
	assert.Equal(t, h.readFile("calls"), "stop\nstart\nstop\nstart\n")
	entries, err := os.ReadDir(filepath.Join(h.root, "var/lib/foothold"))
	assert.NilError(t, err)
	assert.Equal(t, len(entries), 1, "expected no staging directory to remain")
}
