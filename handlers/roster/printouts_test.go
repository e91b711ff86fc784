package roster_test

import (
	"fmt"
	"net/http"
	"testing"

	"foothold/handlers"
	"foothold/handlers/handlertest"
	"foothold/views/ui"
)

func TestPrintoutsExcludeOtherClasses(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, otherPupilID := a.SignInAdult(a.Teacher), fmt.Sprint(a.OtherPupil.ID)
	teacher.Get(ui.ClassPath(a.Class.ID, "/pupils/cards?pupil="+otherPupilID)).AssertAbsent("Zoë", "Matilda")
	teacher.Post(ui.ClassPath(a.Class.ID, "/pupils/letters"), handlertest.Fields{"pupil": otherPupilID}).
		AssertStatus(http.StatusUnprocessableEntity).AssertAbsent("Zoë")
}

func TestPrintoutsUseNetworkURL(t *testing.T) {
	for networkURL, expected := range map[string]string{"": "Only this computer can open", "http://192.168.1.20:8080": "on our Wi-Fi"} {
		a := handlertest.NewApp(t, func(options *handlers.Options) { options.NetworkURL = networkURL })
		a.SignInAdult(a.Teacher).WithHeader("Host", "localhost:8080").
			Post(ui.ClassPath(a.Class.ID, "/pupils/letters"), handlertest.Fields{"pupil": fmt.Sprint(a.Pupil.ID)}).
			AssertText(expected, networkURL+"/parent/join")
	}
}
