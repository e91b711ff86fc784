package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"foothold/migrations"
)

type versionFlag bool

// BeforeReset is kong's hook for a flag that ends the program. The version is the tag or commit
// that go build found in the checkout.
func (versionFlag) BeforeReset(app *kong.Kong) error {
	version := "(unknown)"
	if build, ok := debug.ReadBuildInfo(); ok {
		version = build.Main.Version
	}
	fmt.Fprintf(app.Stdout, "foothold %s (schema %d, %s, %s/%s)\n", version, migrations.GetLatestVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	app.Exit(0)
	return nil
}
