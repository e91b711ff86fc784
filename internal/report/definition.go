package report

import (
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/progress"
	"foothold/models"
)

// reportScope is the pupils and the period that a report covers.
type reportScope struct {
	// pupils are a class, or one pupil of it.
	pupils     []models.Pupil
	period     Period
	skillGraph *curriculum.SkillGraph
	now        time.Time
	// describeAttentionReasons returns why each of pupils needs an adult, by pupil ID.
	describeAttentionReasons func() (map[int64]string, error)
	// loadLearntSkills returns the skills that pupils learnt in period. Only its first call queries.
	loadLearntSkills func() (progress.LearntSkills, error)
	// listPupilLevels returns the levels of pupils, and their growth in period.
	listPupilLevels func() ([]progress.PupilLevels, error)
}

// Kind is one of the reports on a class's Reports tab.
type Kind struct {
	Title string
	// Definitions are its tables. The first is the default.
	Definitions []Definition
	// IsGrouped is set if Definitions group the same figures in different ways, so that a page shows one at a time.
	IsGrouped bool
}

// Definition is one table of a Kind. Each can be exported.
type Definition struct {
	// Name is the value of the "report" query parameter.
	Name, Title string
	// IsSecondary is set if a page collapses the table unless Name is requested.
	IsSecondary bool
	// framework is set on a table by curriculum code.
	framework item.Framework
	// build runs a fixed number of queries. Its Table has no rows if there is nothing to report.
	build func(*models.Tx, reportScope) (Table, error)
}

// Names of the tables that are treated specially.
const (
	LevelsName  = "levels"
	SkillsName  = "skills"
	HardestName = "hardest"
	// growthName is the table of an export whose URL names none.
	growthName = "growth"
)

// ListKinds returns the reports, each with the tables that school is offered. The first is the default.
func ListKinds(school models.School) []Kind {
	kinds := listAllKinds()
	for i, kind := range kinds {
		kinds[i].Definitions = slices.DeleteFunc(kind.Definitions, func(definition Definition) bool {
			return definition.framework != "" && !school.UsesFramework(definition.framework)
		})
	}
	return kinds
}

// ListDefinitions returns the tables of every report that school is offered.
func ListDefinitions(school models.School) (definitions []Definition) {
	for _, kind := range ListKinds(school) {
		definitions = append(definitions, kind.Definitions...)
	}
	return definitions
}

func listAllKinds() []Kind {
	return []Kind{
		{Title: "Levels and growth", Definitions: []Definition{
			{Name: LevelsName, Title: "Year level", build: buildLevelsTable},
			{Name: growthName, Title: "Growth", IsSecondary: true, build: buildGrowthTable},
		}},
		{Title: "Skills", IsGrouped: true, Definitions: []Definition{
			{Name: "topics", Title: "By topic", build: buildTopicTable},
			{Name: SkillsName, Title: "By skill", build: buildSkillTable},
			defineCodeTable("australian", "Australian Curriculum", item.Australian),
			defineCodeTable("common-core", "Common Core", item.CommonCore),
			{Name: "pupils", Title: "By pupil", build: buildPupilTable},
		}},
		{Title: "Mistakes", Definitions: []Definition{
			{Name: HardestName, Title: "Hardest questions", build: buildHardestQuestionsTable},
			{Name: "wrong-answers", Title: "Commonest wrong answers", build: buildIncorrectAnswersTable},
		}},
	}
}

func defineCodeTable(name, title string, framework item.Framework) Definition {
	return Definition{Name: name, Title: title, framework: framework, build: newCodeTableBuilder(framework)}
}

// findDefinition returns the definition called name, or the default if name is empty, with its Kind.
func findDefinition(name string) (Kind, Definition, error) {
	for _, kind := range listAllKinds() {
		for _, definition := range kind.Definitions {
			if definition.Name == name || name == "" {
				return kind, definition, nil
			}
		}
	}
	return Kind{}, Definition{}, apperror.ErrNotFound
}

func (s reportScope) listPupilIDs() []int64 { return models.ListPupilIDs(s.pupils) }

// newSkillCell returns a cell with the name of the skill id. A retired custom skill has answers, but is not in
// skillGraph.
func (s reportScope) newSkillCell(id item.SkillID) Cell {
	if skill := s.skillGraph.Skill(id); skill != nil {
		return Cell{Kind: TextCell, Text: skill.Name, SkillID: id}
	}
	return newTextCell("A retired skill")
}
