package account_test

import (
	"net/http"
	"testing"

	"foothold/handlers"
	"foothold/handlers/handlertest"
)

func TestDemoSignInRequiresDemoOptionAndDemoSchool(t *testing.T) {
	school := handlertest.NewDemoSchool(t)
	regularClient := handlertest.NewAppWithSchool(t, school).NewAnonymousClient()
	regularClient.Get("/").AssertAbsent("Look around as")
	regularClient.Post("/demo/admin", nil).AssertStatus(http.StatusNotFound)

	demoClient := handlertest.NewAppWithSchool(t, school, func(o *handlers.Options) { o.Demo = true }).NewAnonymousClient()
	demoClient.Get("/").ClickButton("An admin", nil).AssertStatus(http.StatusSeeOther)

	handlertest.NewApp(t, func(o *handlers.Options) { o.Demo = true }).NewAnonymousClient().Post("/demo/admin", nil).AssertStatus(http.StatusNotFound)
}
