package browsertest

import (
	"flag"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/handlers"
	"foothold/handlers/account"
)

// nonPageRoutes are the GET routes that respond with a file, a fragment or a redirect, besides those that end in
// downloadSuffix.
var nonPageRoutes = []string{
	"/healthz", "/static/:file", "/images/:image", "/card/:card", "/sign-in/school", account.SSOReturnPath, "/admin/accuracy/refit",
	"/teacher/classes/:class/checks/quizzes/find", "/lti/login", "/lti/jwks",
}

// downloadSuffix ends the route of each spreadsheet download.
const downloadSuffix = "/:format"

func TestMain(m *testing.M) { Main(routeCoverageSuite{m}) }

// routeCoverageSuite fails a full run in which no test called AssertAccessible on some route's page.
type routeCoverageSuite struct{ *testing.M }

func (suite routeCoverageSuite) Run() int {
	code := suite.M.Run()
	isPartialRun := flag.Lookup("test.run").Value.String()+flag.Lookup("test.skip").Value.String() != ""
	if code != 0 || isPartialRun || len(auditedPages.paths) == 0 { // with no Chromium, the tests were skipped
		return code
	}
	for _, route := range listUnauditedRoutes(listGetRoutes(), auditedPages.paths) {
		fmt.Printf("--- FAIL: no test calls AssertAccessible on %s\n", route)
		code = 1
	}
	return code
}

var routeParameter = regexp.MustCompile(`:\w+`)

// listUnauditedRoutes returns the routes that match none of paths. A path matches only the route with the fewest
// parameters, as in the router.
func listUnauditedRoutes(routes, paths []string) []string {
	slices.SortStableFunc(routes, func(a, b string) int { return strings.Count(a, ":") - strings.Count(b, ":") })
	covered := slices.Clone(nonPageRoutes)
	for _, page := range paths {
		for _, route := range routes {
			if isMatch, _ := path.Match(routeParameter.ReplaceAllString(route, "*"), page); isMatch {
				covered = append(covered, route)
				break
			}
		}
	}
	return slices.DeleteFunc(routes, func(route string) bool {
		return strings.HasSuffix(route, downloadSuffix) || slices.Contains(covered, route)
	})
}

func TestPageCoversOnlyItsOwnRoute(t *testing.T) {
	actual := listUnauditedRoutes([]string{"/skills/:skill", "/skills/:skill/try", "/skills/new", "/healthz", "/skills/export/:format"}, []string{"/skills/new", "/skills/tenths/try"})
	if !slices.Equal(actual, []string{"/skills/:skill"}) {
		t.Errorf("unaudited routes = %q, expected only /skills/:skill", actual)
	}
}

// listGetRoutes returns the pattern of every GET route.
func listGetRoutes() (patterns []string) {
	for _, route := range handlers.ListRoutes() {
		if route.Method == http.MethodGet {
			patterns = append(patterns, route.Path)
		}
	}
	return patterns
}
