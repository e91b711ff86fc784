package admin_test

import (
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
)

func TestParameterFormRejectsInvalidValuesAndKeepsInput(t *testing.T) {
	a := handlertest.NewApp(t)
	admin := a.SignInAdult(a.Admin)
	form := admin.Get("/admin/model/tenths")
	form.ClickButton("Save", handlertest.Fields{"slip": "lots"}).AssertStatus(http.StatusUnprocessableEntity).
		AssertText("Slip must be a number").AssertValue("#slip", "lots")
	form.ClickButton("Save", handlertest.Fields{"slip": "0.6", "guess": "0.5"}).AssertText("must add up to less than 1").AssertValue("#guess", "0.5")
	form.ClickButton("Save", handlertest.Fields{"prior": "20"}).AssertText("write 20% as 0.2")
	form.ClickButton("Save", handlertest.Fields{"prior": "35%"}).AssertRedirect("/admin/model")
	admin.Get("/admin/model/tenths").AssertValue("#prior", "0.35")
}
