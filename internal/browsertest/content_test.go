package browsertest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"foothold/internal/curriculum"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/tutor"
	"foothold/views/ui"
)

func TestTeacherCreatesImportsAndCorrectsContent(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	b.Visit(Serve(t, "--data", dataDirectory).URL + "/skills/new")
	b.signInAs(school.Teacher.Email)

	b.Fill("Name", "Pizza fractions")
	b.Fill("Year level", "Year 5")
	b.AssertAccessible("own-skill-form")
	b.Press("Save the skill")
	b.Press("Add a question")
	b.Fill("Question", "1/2 + 1/3")
	b.Press("Preview")
	b.AssertText("Common mistakes on this sum")
	b.AssertAccessible("own-question-preview")
	b.Press("Add these wrong answers")
	b.Press("Save the question")
	b.AssertText("Question saved")

	b.Press("Import questions")
	b.Fill("Or paste the questions", "Which is the largest slice?{=1/2 ~1/3 ~1/8}\n\nExplain why.{}")
	b.AssertAccessible("bank-upload")
	b.Press("Preview")
	b.AssertText("1 to add, 1 left out", "essay questions")
	b.AssertAccessible("bank-preview")
	b.Press("Import")
	b.AssertText("2 questions")
	b.AssertAccessible("skills")
	b.Press("Pizza fractions")
	b.AssertText("Misconceptions that it can show")
	b.AssertAccessible("own-skill")

	school.CompleteTasks(t, school.Pupil, "own-1", 2, testfixture.AnswerCorrectly)
	b.Visit(ui.PupilPath(school.Pupil.ID, "/answers"))
	b.Press("Void a sitting")
	b.AssertText("2 of 2 right first time")
	b.AssertAccessible("sittings")
	b.Press("Void")
	b.AssertText("no longer counts")

	screen, err := school.NewEngine().StartSession(t.Context(), school.Classmate.ID, "own-1")
	testfixture.Must(t, err)
	_, err = school.NewEngine().Submit(t.Context(), mastery.Submission{PupilID: school.Classmate.ID, QuestionID: screen.QuestionID, AttemptNumber: 1, Input: tutor.TutorInput{Action: tutor.Report}})
	testfixture.Must(t, err)
	b.Visit(ui.ClassPath(school.Class.ID, ""))
	b.Press("Pupils have reported 1 question")
	b.AssertText("Fix the question")
	b.AssertAccessible("reported")
	b.Press("Dismiss")
	b.AssertText("No reported questions")
	b.Visit(ui.LibraryPath(curriculum.Builtin().Skills()[0].ID, ""))
	b.AssertText("Sample questions")
	b.AssertAccessible("built-in-skill")
}

// writeHalfShadedImage writes a PNG file of 1200 by 900 pixels whose left half is blue, and returns its path.
func writeHalfShadedImage(t *testing.T) string {
	t.Helper()
	canvas := image.NewRGBA(image.Rect(0, 0, 1200, 900))
	draw.Draw(canvas, canvas.Bounds(), image.NewUniform(color.Gray{Y: 220}), image.Point{}, draw.Src)
	draw.Draw(canvas, image.Rect(0, 0, 600, 900), image.NewUniform(color.RGBA{G: 90, B: 200, A: 255}), image.Point{}, draw.Src)
	var encoded bytes.Buffer
	testfixture.Must(t, png.Encode(&encoded, canvas))
	path := filepath.Join(t.TempDir(), "flag.png")
	testfixture.Must(t, os.WriteFile(path, encoded.Bytes(), 0o600))
	return path
}

func TestUploadedImageIsShownToTeacherAndPupil(t *testing.T) {
	t.Parallel()
	const description = "A flag in two equal parts, one of them blue."
	b, school, dataDirectory := openWithSchool(t)
	assertImageIsLoaded := func() {
		b.waitForScript("a loaded image with the text alternative", `
			const image = document.querySelector(".picture image");
			return image?.closest("[role=img]").ariaLabel.includes(args[0])
				&& performance.getEntriesByName(new URL(image.href.baseVal, location).href).some((entry) => entry.responseStatus === 200) && "loaded";`, description)
	}
	b.Visit(Serve(t, "--data", dataDirectory).URL + "/skills/new")
	b.signInAs(school.Teacher.Email)
	b.Fill("Name", "Flags")
	b.Fill("Year level", "Year 5")
	b.Press("Save the skill")
	b.Press("Add a question")
	b.Fill("Question", "What fraction of the flag is blue?")
	b.Fill("Answer", "1/2")
	b.Press("Picture")
	b.Do(chromedp.SetUploadFiles("#file", []string{writeHalfShadedImage(t)}))
	b.Fill("What the picture shows", description)
	b.Press("Preview")
	assertImageIsLoaded()
	b.AssertAccessible("own-question-image")
	b.Press("Save the question")
	b.AssertText("Question saved")
	b.Press("Sign out")

	screen, err := school.NewEngine().StartSession(t.Context(), school.Pupil.ID, "own-1")
	testfixture.Must(t, err)
	b.Visit("/card/" + school.Pupil.Card)
	b.Press("That’s me")
	b.AssertText("Not you?")
	b.Visit(ui.StudySessionPath(screen.StudySession.ID, ""))
	assertImageIsLoaded()
	b.AssertAccessible("question-image")
}
