package handlers_test

import (
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/mastery/rewards"
	"foothold/models"
)

// newSimulatedApp fills the fixture's class to classSize with simulated pupils, each with answerCount answers.
func newSimulatedApp(t testing.TB, classSize, answerCount int) *handlertest.App {
	t.Helper()
	a := handlertest.NewApp(t)
	a.AddSimulatedPupils(t, classSize-2, answerCount)
	testfixture.SeedHistory(t, a.Options.Engine, []models.Pupil{a.Pupil, a.Classmate}, answerCount)
	testfixture.Must(t, rewards.CacheEffort(t.Context(), a.Store))
	return a
}

// pageRequest is a GET route with a concrete path and a client that is authorised for it.
type pageRequest struct {
	route, path string
	client      *handlertest.Client
}

// forEachPage calls yield for every GET route except one-time links, with the least privileged role that may use it.
// overrides replace the path parameters that a route's setUp returns.
func forEachPage(a *handlertest.App, overrides handlertest.Fields, yield func(pageRequest)) {
	paramsByFunc := map[uintptr]handlertest.Fields{} // routes that share a setUp function share its result
	for _, c := range listRouteCases() {
		if !strings.HasPrefix(c.route, http.MethodGet) || c.allowed == noRole || strings.Contains(c.route, ":token") {
			continue
		}
		role := listRoleCases()[slices.IndexFunc(listRoleCases(), func(r roleCase) bool { return c.allowed&r.role != 0 })]
		funcPointer := reflect.ValueOf(c.setUp).Pointer()
		if paramsByFunc[funcPointer] == nil {
			paramsByFunc[funcPointer] = c.buildParams(a)
			maps.Copy(paramsByFunc[funcPointer], overrides)
		}
		yield(pageRequest{c.route, c.buildPath(a, paramsByFunc[funcPointer]), role.signIn(a)})
	}
}

func TestPageQueryCountIsIndependentOfClassSize(t *testing.T) {
	countQueriesByRoute := func(classSize int) map[string]int64 {
		a, queryCounts := newSimulatedApp(t, classSize, 10), map[string]int64{}
		// A misconception and a stuck skill trigger the queries that run only for at-risk pupils.
		a.CompleteTasks(t, a.Pupil, "compare-decimals", 30, testfixture.AnswerWithMisconception("longer-is-larger"))
		forEachPage(a, nil, func(p pageRequest) {
			countQueries := func() int64 {
				before := a.Store.QueryCount()
				p.client.Serve(http.MethodGet, p.path, "", nil)
				return a.Store.QueryCount() - before
			}
			// The minimum of three excludes the query that refreshes the school's settings every few seconds.
			queryCounts[p.route] = min(countQueries(), countQueries(), countQueries())
		})
		return queryCounts
	}
	smallClassCounts, largeClassCounts := countQueriesByRoute(3), countQueriesByRoute(300)
	if smallClassCounts["GET /teacher/classes/:class"] == 0 {
		t.Fatal("query count = 0, expected the store to count queries")
	}
	for route, queryCount := range smallClassCounts {
		if largeClassCounts[route] != queryCount {
			t.Errorf("%s: query count = %d for 3 pupils and %d for 300, expected equal counts", route, queryCount, largeClassCounts[route])
		}
	}
}
