package sampling

import (
	"fmt"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// poll is a yes-or-no question for the members of a place. habit completes "How many students ...".
type poll struct {
	members, place, list, habit string
	// keenGroup would say yes more often than the population, and reluctantGroup less often. Both follow members.
	keenGroup, reluctantGroup string
}

var polls = []poll{
	{"students", "school", "school roll", "ride to school", "at the bike racks", "getting off the bus"},
	{"students", "school", "school roll", "play an instrument", "at band practice", "who chose not to study music"},
	{"students", "school", "school roll", "buy their lunch", "in the canteen queue", "carrying lunchboxes"},
	{"students", "school", "school roll", "enjoy reading", "in the library", "who never visit the library"},
	{"students", "school", "school roll", "like running", "at athletics training", "who skipped the fun run"},
	{"adults", "town", "electoral roll", "own a dog", "at the dog park", "living in flats"},
	{"adults", "town", "electoral roll", "want a new pool", "at the swimming club", "who do not swim"},
	{"adults", "town", "electoral roll", "grow vegetables", "at the garden centre", "who have no yard"},
	{"workers", "hospital", "staff list", "drive to work", "in the car park", "at the tram stop"},
}

// sampleDesign is how a sample was taken.
type sampleDesign struct {
	size     int
	isRandom bool
}

// minUsefulSize separates the samples that questions treat as large enough from those that are far too small.
const minUsefulSize = 40

func samplePoll(g *generator.Sampler) poll { return g.Pick(polls...) }

// buildFactTable returns a table of alternating names and values, in which the rows at markedRows are highlighted.
func buildFactTable(facts []string, markedRows ...int) *diagram.Table {
	table := diagram.NewTable("").WithRowHeadings()
	for index := 0; index < len(facts); index += 2 {
		table = table.AddRow("%s|%s", facts[index], facts[index+1])
	}
	for _, row := range markedRows {
		table = table.WithRowTone(row, diagram.Highlighted)
	}
	return table
}

func formatPercentage(percentage int) string { return fmt.Sprintf("%d%%", percentage) }

// lessonAnswers is a population of 30 in rows of 6, of whom 12 say yes. The first row all say yes.
const lessonAnswers = "YYYYYY" + "NYNNYN" + "NNNYNN" + "YNNNNY" + "NNYNNN"

// buildPopulationCards returns the cards of lessonAnswers, with those at sampledIndexes highlighted.
func buildPopulationCards(sampledIndexes ...int) *diagram.DataCards {
	items := make([]string, len(lessonAnswers))
	for index, letter := range lessonAnswers {
		if items[index] = "No"; letter == 'Y' {
			items[index] = "Yes"
		}
	}
	return diagram.NewDataCards(items...).Mark(sampledIndexes...)
}

// sampleLessonIndexes returns size different indexes of lessonAnswers, of which yesCount say yes.
func sampleLessonIndexes(g *generator.Sampler, size, yesCount int) []int {
	yes, no := dataset.FindIndexes([]byte(lessonAnswers), 'Y'), dataset.FindIndexes([]byte(lessonAnswers), 'N')
	return append(g.Shuffle(yes...)[:yesCount], g.Shuffle(no...)[:size-yesCount]...)
}
