package admin_test

import (
	"fmt"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/item"
)

func TestSchoolSeesOnlyTheCodesOfItsFramework(t *testing.T) {
	a := handlertest.NewApp(t)
	admin, teacher := a.SignInAdult(a.Admin), a.SignInAdult(a.Teacher)
	textsByPath := map[string]map[item.Framework]string{
		"/skills":        {item.Australian: "AC9M4N01", item.CommonCore: "4.NF."},
		"/skills/tenths": {item.Australian: "AC9M4N01", item.CommonCore: "4.NF."},
		fmt.Sprintf("/pupils/%d/skills/tenths", a.Pupil.ID):                  {item.Australian: "AC9M4N01", item.CommonCore: "4.NF."},
		fmt.Sprintf("/teacher/classes/%d/reports?report=topics", a.Class.ID): {item.Australian: "Australian Curriculum", item.CommonCore: "Common Core"},
	}
	for _, chosen := range []item.Framework{item.Australian, item.CommonCore, ""} {
		admin.Get("/admin/school").ClickButton("Save", handlertest.Fields{"framework": string(chosen)})
		for path, texts := range textsByPath {
			page := teacher.Get(path)
			for framework, text := range texts {
				if chosen == "" || chosen == framework {
					page.AssertText(text)
				} else {
					page.AssertAbsent(text)
				}
			}
		}
	}
	admin.Get("/admin/school").ClickButton("Save", handlertest.Fields{"framework": "Martian"}).AssertText("Choose a curriculum")
}
