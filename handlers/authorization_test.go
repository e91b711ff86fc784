package handlers_test

import (
	"fmt"
	"maps"
	"net/http"
	"strings"
	"testing"

	"foothold/handlers"
	"foothold/handlers/handlertest"
)

// roleSet is a bit set of the fixture's users. In a route, :class is the fixture's Class and :pupil its Pupil.
type roleSet uint

const (
	roleAnonymous roleSet = 1 << iota
	rolePupil
	roleClassmate
	roleParent
	roleOtherParent
	roleTeacher
	roleOtherTeacher
	roleAdmin

	noRole      roleSet = 0
	anyPupil            = rolePupil | roleClassmate
	anyStaff            = roleTeacher | roleOtherTeacher | roleAdmin
	anyAdult            = anyStaff | roleParent | roleOtherParent
	classStaff          = roleTeacher | roleAdmin
	pupilAdults         = classStaff | roleParent
	anyRole             = roleAnonymous | anyPupil | anyAdult
)

// routeCase states which roles may use a route.
type routeCase struct {
	route   string
	allowed roleSet
	// setUp creates the rows that the route requires, and returns its other path parameters. They are also posted as
	// the form.
	setUp func(*handlertest.App) handlertest.Fields
	// mayShowName is true if the URL itself authorises showing the pupil's name.
	mayShowName bool
}

// roleCase is one of the users as whom every route is requested.
type roleCase struct {
	role        roleSet
	name        string
	signIn      func(*handlertest.App) *handlertest.Client
	hiddenNames string // space-separated given names of the pupils that this role may not view
}

func listRoleCases() []roleCase {
	return []roleCase{
		{roleAnonymous, "an anonymous client", (*handlertest.App).NewAnonymousClient, "Matilda Jarrah Quentin Zoë"},
		{rolePupil, "the pupil", func(a *handlertest.App) *handlertest.Client { return a.SignInPupil(a.Pupil) }, "Jarrah Quentin Zoë"},
		{roleClassmate, "a classmate", func(a *handlertest.App) *handlertest.Client { return a.SignInPupil(a.Classmate) }, "Matilda Quentin Zoë"},
		{roleParent, "the parent", func(a *handlertest.App) *handlertest.Client { return a.SignInAdult(a.Parent) }, "Jarrah Zoë"},
		{roleOtherParent, "another parent", func(a *handlertest.App) *handlertest.Client { return a.SignInAdult(a.OtherParent) }, "Matilda Quentin"},
		{roleTeacher, "the teacher", func(a *handlertest.App) *handlertest.Client { return a.SignInAdult(a.Teacher) }, "Quentin Zoë"},
		{roleOtherTeacher, "another teacher", func(a *handlertest.App) *handlertest.Client { return a.SignInAdult(a.OtherTeacher) }, "Matilda Jarrah"},
		{roleAdmin, "the admin", func(a *handlertest.App) *handlertest.Client { return a.SignInAdult(a.Admin) }, ""},
	}
}

func TestEveryRouteHasOneAuthorizationCase(t *testing.T) {
	counts := map[string]int{}
	for _, c := range listRouteCases() {
		counts[c.route]++
	}
	for _, r := range handlers.ListRoutes() {
		name := r.Method + " " + r.Path
		if counts[name] != 1 {
			t.Errorf("%s: case count in listRouteCases = %d, expected 1", name, counts[name])
		}
		delete(counts, name)
	}
	for name := range counts {
		t.Errorf("%s is in listRouteCases, but is not a route", name)
	}
}

func TestEveryRouteAuthorizesEveryRole(t *testing.T) {
	for _, c := range listRouteCases() {
		t.Run(c.route, func(t *testing.T) {
			t.Parallel()
			var a *handlertest.App
			var params handlertest.Fields
			for _, user := range listRoleCases() {
				if a == nil {
					a = handlertest.NewApp(t)
					params = c.buildParams(a)
				}
				isAllowed := c.allowed&user.role != 0
				actual := c.sendRequest(user.signIn(a), params)
				if isDenied(actual) == isAllowed || actual.StatusCode >= http.StatusInternalServerError {
					t.Errorf("%s: expected allowed = %t, actual response %d %s", user.name, isAllowed, actual.StatusCode, actual.Location())
				}
				for _, name := range strings.Fields(user.hiddenNames) {
					if !c.mayShowName && strings.Contains(actual.Body, name) {
						t.Errorf("%s: response contains the hidden name %s", user.name, name)
					}
				}
				if isAllowed && strings.HasPrefix(c.route, http.MethodPost) && actual.StatusCode != http.StatusUnprocessableEntity {
					a = nil // the school may have changed
				}
			}
		})
	}
}

// buildParams runs c.setUp on a, and returns all path parameters.
func (c routeCase) buildParams(a *handlertest.App) handlertest.Fields {
	params := handlertest.Fields{"class": fmt.Sprint(a.Class.ID), "pupil": fmt.Sprint(a.Pupil.ID)}
	if c.setUp != nil {
		maps.Copy(params, c.setUp(a))
	}
	return params
}

func (c routeCase) buildPath(a *handlertest.App, params handlertest.Fields) string {
	_, pattern, _ := strings.Cut(c.route, " ")
	segments := strings.Split(pattern, "/")
	for i, segment := range segments {
		if name, isParam := strings.CutPrefix(segment, ":"); isParam {
			if segments[i] = params[name]; segments[i] == "" {
				a.T.Fatalf("route case has no value for %s", segment)
			}
		}
	}
	return strings.Join(segments, "/")
}

func (c routeCase) sendRequest(client *handlertest.Client, params handlertest.Fields) *handlertest.Response {
	if strings.HasPrefix(c.route, http.MethodGet) {
		return client.Get(c.buildPath(client.App, params))
	}
	return client.Post(c.buildPath(client.App, params), params)
}

func isDenied(r *handlertest.Response) bool {
	return r.StatusCode == http.StatusForbidden || r.StatusCode == http.StatusNotFound || r.Header.Get("WWW-Authenticate") != ""
}
