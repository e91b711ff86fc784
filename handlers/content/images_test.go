package content_test

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"testing"

	"gotest.tools/v3/assert"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
)

const newQuestionPath = handlertest.CustomSkillPath + "/questions/new"

func encodeBlankPNG(t *testing.T, width int) []byte {
	t.Helper()
	var file bytes.Buffer
	assert.NilError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 50))))
	return file.Bytes()
}

// getImagePath returns the path of the first uploaded image on page.
func getImagePath(t *testing.T, page *handlertest.Response) string {
	t.Helper()
	path, found := page.Document.Find(".picture image").Attr("href")
	assert.Assert(t, found, "the page has no uploaded image")
	return path
}

func newImageSkillApp(t *testing.T) (*handlertest.App, *handlertest.Client) {
	t.Helper()
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	teacher.Get("/skills/new").ClickButton("Save the skill", handlertest.Fields{"name": "Shapes", "year": "4"})
	return a, teacher
}

func TestQuestionKeepsItsImageThroughRejectionAndReachesPupils(t *testing.T) {
	a, teacher := newImageSkillApp(t)
	fields := handlertest.Fields{"prompt": "How many sides?", "key": "5", "do": "save"}
	teacher.UploadFile(newQuestionPath, fields, "notes.png", []byte("Dear parents")).AssertText("not a PNG").AssertValue("#key", "5")
	rejected := teacher.UploadFile(newQuestionPath, fields, "shape.png", encodeBlankPNG(t, 2000)).AssertText("needs a description")
	path := getImagePath(t, rejected)
	rejected.ClickButton("Save the question", handlertest.Fields{"alt": `A "house" & its roof`}).FollowRedirect().AssertText("Question saved")

	pupil := a.SignInPupil(a.Pupil)
	page := pupil.Post("/practice/start", handlertest.Fields{"skill": "own-1"}).FollowRedirect()
	assert.Equal(t, getImagePath(t, page), path)
	assert.Equal(t, page.Document.Find(".picture").AttrOr("aria-label", ""), `A "house" & its roof`)
	config, err := png.DecodeConfig(bytes.NewReader([]byte(pupil.Get(path).AssertStatus(http.StatusOK).Body)))
	assert.NilError(t, err)
	assert.Equal(t, config.Width, 1000)
}

func TestRemovedImageIsDeletedUnlessAPupilWasShownIt(t *testing.T) {
	for isShown, expectedStatus := range map[bool]int{false: http.StatusNotFound, true: http.StatusOK} {
		a, teacher := newImageSkillApp(t)
		teacher.UploadFile(newQuestionPath, handlertest.Fields{"prompt": "How many sides?", "key": "5", "alt": "A house"}, "shape.png", encodeBlankPNG(t, 80))
		if isShown {
			a.CompleteTasks(t, a.Pupil, "own-1", 1, testfixture.AnswerCorrectly)
		}
		form := teacher.Get(handlertest.CustomSkillPath + "/questions/own-1")
		form.ClickButton("Save the question", handlertest.Fields{"remove_image": "on"}).FollowRedirect().AssertText("Question saved")
		teacher.Get(getImagePath(t, form)).AssertStatus(expectedStatus)
	}
}

func TestSameWordsWithAnotherImageAreAnotherQuestion(t *testing.T) {
	_, teacher := newImageSkillApp(t)
	for _, key := range []string{"5", "6"} {
		fields := handlertest.Fields{"prompt": "How many sides?", "key": key, "alt": "A shape"}
		teacher.UploadFile(newQuestionPath, fields, "shape.png", encodeBlankPNG(t, 80)).FollowRedirect().AssertText("Question saved")
	}
	teacher.Get("/skills").AssertText("2 questions", "Downloads leave out")
	teacher.Get("/skills/export/csv").AssertAbsent("How many sides?")
}
