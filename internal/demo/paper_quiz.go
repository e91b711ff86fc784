package demo

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/paper"
	"foothold/models"
)

const paperQuizSums = "7 × 8\n6 × 9\n4 × 7\n8 × 6\n81 − 38\n72 − 45\n93 − 57\n64 − 29\n26 × 3\n47 × 6"

// createPaperQuiz stores a quiz of the first class with its answers entered, so that a visitor can record it. Some of
// its pupils hold a misconception on paper only.
func createPaperQuiz(ctx context.Context, engine *mastery.Engine, enrolled []enrolment) error {
	questions, err := paper.ParseSums(paperQuizSums)
	if err != nil {
		return err
	}
	teacher, err := engine.Store().Read(ctx).GetDemoActor(string(models.RoleTeacher))
	if err != nil {
		return err
	}
	classID, random := enrolled[0].pupil.ClassID, rand.New(rand.NewPCG(seed, 0))
	var edits []paper.SheetEdit
	for _, e := range enrolled {
		if e.pupil.ClassID == classID {
			edits = append(edits, e.sampleSheet(questions, random))
		}
	}
	_, err = paper.NewService(engine).CreateSumsQuiz(ctx, teacher, classID, "Friday sums", questions, edits)
	return err
}

// sampleSheet returns correct answers, except for the pupil's misconception on paper and a few slips and blanks.
func (e enrolment) sampleSheet(questions []item.Question, random *rand.Rand) paper.SheetEdit {
	const slipPeriod, blankPeriod = 14, 30
	edit := paper.SheetEdit{PupilID: e.pupil.ID, IsAbsent: e.pupil.GivenName == e.class.absentName}
	if edit.IsAbsent {
		return edit
	}
	for _, q := range questions {
		cell := q.Key
		key, _ := strconv.Atoi(q.Key) // each of paperQuizSums has a whole key
		switch index := slices.IndexFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool {
			return buggy.Misconception == e.class.paperMisconceptions[e.pupil.GivenName]
		}); {
		case index >= 0:
			cell = q.BuggyAnswers[index].Answer
		case random.IntN(slipPeriod) == 0:
			cell = strconv.Itoa(key - 1)
		case random.IntN(blankPeriod) == 0:
			cell = paper.BlankCell
		}
		edit.Cells = append(edit.Cells, cell)
	}
	return edit
}
