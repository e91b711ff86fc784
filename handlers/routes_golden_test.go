package handlers_test

import (
	"slices"
	"strings"
	"testing"

	"gotest.tools/v3/golden"

	"foothold/handlers"
)

func TestRoutesMatchGoldenFile(t *testing.T) {
	var lines []string
	for _, route := range handlers.ListRoutes() {
		lines = append(lines, route.Path+" "+route.Method+"\n")
	}
	slices.Sort(lines)
	golden.Assert(t, strings.Join(lines, ""), "routes.golden")
}
