package mastery

import (
	"regexp"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/models"
)

// substituteCharacters are not children's names, so the first is almost always unused.
var substituteCharacters = []string{"Quokka", "Numbat", "Bilby"}

// avoidClassmateNames renames each character in task who may be mistaken and has the first name of a pupil of classID, so
// that no mistake is attributed to a pupil. A question with no such character costs no query.
func avoidClassmateNames(tx *models.Tx, classID int64, task *learner.Task) error {
	if _, hasCharacter := task.Question.Body.FindMistakenCharacter(); !hasCharacter && task.Type() == learner.TaskQuestion {
		return nil
	}
	classmates, err := tx.ListClassPupils(models.NewOperatorActor(), classID)
	if err != nil {
		return err
	}
	renameMistakenCharacter(&task.Question.Body, classmates)
	if remediation := task.Remediation; remediation != nil {
		remediation.Example = renameCharacter(remediation.Example, selectUnusedName(classmates, remediation.Example.CharacterName, ""))
	}
	if task.Instruction != nil {
		renameLessonCharacters(task.Instruction, classmates)
	}
	return nil
}

func renameLessonCharacters(lesson *item.Lesson, classmates []models.Pupil) {
	for _, screen := range lesson.ListScreens() {
		switch step := screen.Step; {
		case step == nil:
			renameMistakenCharacter(&screen.Section.Problem, classmates)
		case step.Type == item.StepContrast:
			renameClaimants(step, classmates)
		case step.Question != nil:
			renameMistakenCharacter(&step.Question.Body, classmates)
		}
	}
}

// renameMistakenCharacter applies selectUnusedName to the character whose working body shows, if it has one.
func renameMistakenCharacter(body *item.ItemBody, classmates []models.Pupil) {
	if name, found := body.FindMistakenCharacter(); found {
		body.Prompt = item.FormatMistakePrompt(selectUnusedName(classmates, name, ""))
	}
}

// selectUnusedName returns name or, if one of classmates has it, a substitute other than takenName.
func selectUnusedName(classmates []models.Pupil, name, takenName string) string {
	for _, substitute := range substituteCharacters {
		if substitute != takenName && slices.ContainsFunc(classmates, func(pupil models.Pupil) bool { return pupil.HasFirstName(name) }) {
			name = substitute
		}
	}
	return name
}

// renameClaimants applies selectUnusedName to the characters of step, an item.StepContrast.
func renameClaimants(step *item.LessonStep, classmates []models.Pupil) {
	previousName := ""
	for index := range step.Views {
		view := &step.Views[index]
		name := selectUnusedName(classmates, view.Label, previousName)
		if step.Question.Key == view.Label {
			step.Question.Key = name
		}
		view.Label, step.Question.Body.Options[index], previousName = name, name, name
	}
}

// renameCharacter returns a copy of example with name in place of its CharacterName in every text.
func renameCharacter(example item.ErroneousExample, name string) item.ErroneousExample {
	pattern := regexp.MustCompile(`\b` + regexp.QuoteMeta(example.CharacterName) + `\b`)
	for _, text := range []*string{&example.CharacterName, &example.Problem, &example.Explanation, &example.Correction.Prompt, &example.Correction.Key} {
		*text = pattern.ReplaceAllLiteralString(*text, name)
	}
	for _, texts := range []*[]string{&example.Steps, &example.Distractors, &example.Correction.Options, &example.WorkedSolution} {
		*texts = slices.Clone(*texts) // the curriculum's slices are shared
		for i, text := range *texts {
			(*texts)[i] = pattern.ReplaceAllLiteralString(text, name)
		}
	}
	return example
}

// RenameMistakenCharacters is avoidClassmateNames for questions that are stored or printed for classmates.
func RenameMistakenCharacters(questions []item.Question, classmates []models.Pupil) {
	for i := range questions {
		renameMistakenCharacter(&questions[i].Body, classmates)
	}
}
