package handlertest

import (
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/models"
)

const (
	// CustomSkillPath is the page of the first custom skill, whose ID is own-1.
	CustomSkillPath = "/skills/own-1"
	// ClocksBank is a question bank in CSV: one skill with four questions and one misconception.
	ClocksBank = "Skill,Question,Answer,Wrong answer,Misconception\n" +
		"Clocks,Minutes in 2 hours?,120,200,An hour has 100 minutes\nClocks,Minutes in 3 hours?,180,300,an hour has 100 minutes\n" +
		"Clocks,Minutes in half an hour?,30,50,An hour has 100 minutes\nClocks,Minutes in 5 hours?,300,500,An hour has 100 minutes\n"
)

// GetFirstSkill returns the first skill of the built-in curriculum.
func GetFirstSkill() *item.Skill { return curriculum.Builtin().Skills()[0] }

// ImportBank imports the question bank text as user, and returns the page that follows.
func (a *App) ImportBank(user models.User, text string) *Response {
	a.T.Helper()
	return a.SignInAdult(user).Post("/skills/import", Fields{"pasted": text, "year": "5"}).ClickButton("Import", nil).FollowRedirect()
}

// ImportClocksBank imports ClocksBank as user. The skill has no prerequisites, so practice on it serves no other skill.
func (a *App) ImportClocksBank(user models.User) { a.ImportBank(user, ClocksBank) }
