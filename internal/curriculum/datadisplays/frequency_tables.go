package datadisplays

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineFrequencyTables() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "frequency-tables", Name: "Surveys and frequency tables", Topic: item.DataDisplays, Year: 3,
		Description:    "Chooses a survey question, counts the answers into a frequency table, and uses the table.",
		Prerequisites:  []item.SkillID{"tally-tables", "add-to-hundred"},
		Codes:          generator.ParseCodes("AC9M3ST01", "2.MD.D.10"),
		Misconceptions: []item.MisconceptionID{CountsCategories},
		HomeActivity: "Roll a die 20 times. Keep a tally of each number, then write each frequency in a table. " +
			"Add the frequencies: do they make 20?",
		GenerateLesson: generator.NewLesson(declareFrequencyTableLesson),
	},
		generator.NewTemplate("count", "counting answers into a table", generateFrequencyCount).WithWeight(2),
		generator.NewTemplate("combine", "adding rows of a frequency table", generateCombinedFrequency).WithWeight(2),
		generator.NewTemplate("missing", "finding a missing frequency", generateMissingFrequency).WithWeight(2),
		generator.NewTemplate("question", "choosing the question for a survey", generateSurveyQuestion).AtLevels(1, 2),
	)
}

// buildFrequencyTable returns a table with a row for each name. It has a question mark in each of unknownRows.
func (c categoryData) buildFrequencyTable(unknownRows ...int) *diagram.Table {
	table := c.buildTable().WithCell(0, 1, "Frequency")
	for _, row := range unknownRows {
		table = table.WithCell(row+1, 1, diagram.Unknown)
	}
	return table
}

// buildFrequencyRow returns the frequencies of c across the page, with a question mark at each of unknownIndexes.
func (c categoryData) buildFrequencyRow(unknownIndexes ...int) *diagram.Table {
	return &diagram.Table{Rows: c.buildFrequencyTable(unknownIndexes...).ListColumns(), HasColumnHeadings: true, HasRowHeadings: true}
}

// convertToCategories returns f with each value as a name.
func convertToCategories(f dataset.Frequencies) categoryData {
	return categoryData{topic{title: f.Title, heading: f.FormatNounHeading(), names: dataset.FormatValues(f.ListLevels(), 0)}, f.Counts}
}

// generateFrequencyCount has words as answers at level 1, and numbers above it.
func generateFrequencyCount(g *generator.Sampler) *generator.Draft {
	data, prompt := sampleTopicData(g, g.SampleDistinct(3, 2, 5)), "Each card is one child's answer."
	if g.Level > 1 {
		frequencies := dataset.SampleFrequencies(g, 4, g.SelectByLevel(6, 6, 8))
		data, prompt = convertToCategories(frequencies), fmt.Sprintf("Each card shows how many %s one %s %s.", english.Pluralize(2, frequencies.Noun), frequencies.FormatSubject(), frequencies.Verb)
	}
	index, items := data.sampleIndex(g), g.Shuffle(dataset.RepeatByCounts(data.names, data.counts)...)
	name, count, cards := data.names[index], data.counts[index], diagram.NewDataCards(items...)
	if count < 2 || len(items) > 20 || len(items) < g.SelectByLevel(9, 10, 15) {
		return nil
	}
	matches, checkedCount := dataset.FindIndexes(items, name), len(items)/2
	earlyCount := len(dataset.FindIndexes(items[:checkedCount], name))
	if earlyCount == 0 {
		return nil
	}
	table := data.buildFrequencyRow(index)
	if g.Level > 1 {
		for other := index + 1; other < len(data.names); other++ {
			table = table.WithCell(1, other+1, "")
		}
	}
	return g.NewTyped(generator.FormatWholeNumber(count), "%s What is the frequency of %s?", prompt, name).SetDiagram(diagram.NewStack(cards, table)).
		SetHint("Frequency means how many times. Go through the %d cards in order, and count each %s.", len(items), name).
		SetScaffold(generator.FormatWholeNumber(earlyCount), "How many of the first %d cards show %s?", checkedCount, name).
		AddSolutionLine("Go through the cards in order. Find each one that shows %s.", name).IllustrateLine(diagram.NewStack(cards.Mark(matches...), table)).
		AddSolutionLine("It appears {%d} times, so that is its frequency.", count).
		IllustrateLine(diagram.NewStack(cards.Mark(matches...), data.buildFrequencyRow().WithTone(1, index+1, diagram.Highlighted)))
}

// valueCondition is the values of a CountVariable at indexes from first to last, as a question words them.
type valueCondition struct {
	phrase      string
	first, last int
}

// sampleValueCondition returns a condition that at least two of the values meet, but not all.
func sampleValueCondition(g *generator.Sampler, f dataset.Frequencies, isStrict bool) valueCondition {
	last := len(f.Counts) - 1
	boundary, nouns := g.SampleInt(1, last-1), english.Pluralize(2, f.Noun)
	switch isUpper := g.SampleOneIn(2); {
	case isStrict && isUpper:
		return valueCondition{"more than " + english.FormatCount(f.Min+boundary-1, f.Noun), boundary, last}
	case isStrict:
		return valueCondition{"fewer than " + english.FormatCount(f.Min+boundary+1, f.Noun), 0, boundary}
	case isUpper:
		return valueCondition{fmt.Sprintf("%d or more %s", f.Min+boundary, nouns), boundary, last}
	}
	return valueCondition{fmt.Sprintf("%d or fewer %s", f.Min+boundary, nouns), 0, boundary}
}

func (c valueCondition) listIndexes() []int { return dataset.ListIndexes(c.last + 1)[c.first:] }

// newConditionCount starts the question of how many members of f meet condition. groupName is "row" or "stack".
func newConditionCount(g *generator.Sampler, f dataset.Frequencies, condition valueCondition, groupName string) *generator.Draft {
	counts := f.Counts[condition.first : condition.last+1]
	return g.NewTyped(generator.FormatWholeNumber(dataset.SumValues(counts)), "How many %s %s %s?", f.FormatSubjects(), f.Verb, condition.phrase).
		AddBuggyAnswer(CountsCategories, generator.FormatWholeNumber(countCategories(counts))).
		SetFeedback(CountsCategories, "That is how many %ss fit. One %[1]s can stand for several %s, so add their counts.", groupName, f.FormatSubjects()).
		SetHint("Find every %s for %s. The first is the %[1]s for %[3]d.", groupName, condition.phrase, f.Min+condition.first).
		SetScaffold(generator.FormatWholeNumber(counts[0]), "How many %s %s exactly %s?", f.FormatSubjects(), f.Verb, english.FormatCount(f.Min+condition.first, f.Noun))
}

func generateCombinedFrequency(g *generator.Sampler) *generator.Draft {
	if g.Level == 1 {
		data := sampleTopicData(g, g.SampleDistinct(3, 2, 9))
		return categoryDisplay{
			categoryData: data,
			formatReading: func(index int) string {
				return fmt.Sprintf("The frequency of %s is {%d}.", data.names[index], data.counts[index])
			},
			illustrate: func(indexes ...int) diagram.Source { return highlightCells(data.buildFrequencyTable(), 1, indexes) },
		}.generateTotal(g)
	}
	f := dataset.SampleFrequencies(g, g.SelectByLevel(4, 4, 5), g.SelectByLevel(9, 9, 14))
	condition := sampleValueCondition(g, f, g.Level == item.MaxLevel)
	indexes, table := condition.listIndexes(), convertToCategories(f).buildFrequencyTable()
	counts := dataset.Select(f.Counts, indexes)
	return newConditionCount(g, f, condition, "row").SetDiagram(table).
		AddSolutionLine("The rows for %s are %s.", condition.phrase, dataset.FormatList(dataset.Select(f.ListLevels(), indexes))).IllustrateLine(highlightCells(table, 0, indexes)).
		AddSolutionLine("Add their frequencies: %s = {%d}.", dataset.FormatSum(counts), dataset.SumValues(counts)).IllustrateLine(highlightCells(table, 1, indexes))
}

// highlightCells highlights column in each of rows, which count from below the headings.
func highlightCells(table *diagram.Table, column int, rows []int) *diagram.Table {
	for _, row := range rows {
		table = table.WithTone(row+1, column, diagram.Highlighted)
	}
	return table
}

func generateMissingFrequency(g *generator.Sampler) *generator.Draft {
	data := g.Pick(surveys...).withCounts(g, g.SampleDistinct(g.SelectByLevel(3, 4, 4), g.SelectByLevel(2, 3, 8), g.SelectByLevel(8, 12, 26)))
	index, total := data.sampleIndex(g), dataset.SumValues(data.counts)
	others := slices.Delete(data.listIndexes(), index, index+1)
	known, count, table := dataset.Select(data.counts, others), data.counts[index], data.buildFrequencyTable(index)
	return g.NewTyped(generator.FormatWholeNumber(count), "%d children each gave one answer. %s", total, data.formatCountQuestion(index)).SetDiagram(table).
		SetHint("All the frequencies must add to %d. Start by adding the ones you can see.", total).
		SetScaffold(generator.FormatWholeNumber(total-count), "Add the frequencies that you can see. What is %s?", dataset.FormatSum(known)).
		AddSolutionLine("The other rows make %s = {%d}.", dataset.FormatSum(known), total-count).IllustrateLine(highlightCells(table, 1, others)).
		AddSolutionLine("The rest %s %s: %d − %d = {%d}.", data.verb, data.formatName(index), total, total-count, count).IllustrateLine(highlightCells(data.buildFrequencyTable(), 1, []int{index}))
}

func generateSurveyQuestion(g *generator.Sampler) *generator.Draft {
	chosen := g.Pick(surveys...)
	data := chosen.withCounts(g, g.SampleDistinct(g.SelectByLevel(3, 4, 4), 2, 9))
	table := data.buildFrequencyTable()
	return g.NewChoice(generator.ListOptions(chosen.question, chosen.otherQuestions[:]...), "%s asked a question and made this table. What was the question?", g.SampleName()).SetDiagram(table).
		SetHint("%d children answered “%s”. Try that as the answer to each question.", data.counts[0], data.names[0]).
		SetChoiceScaffold(generator.ListOptions(data.names[1], "Yes", "Monday"), "Which of these was one of the answers?").
		AddSolutionLine("The first column lists the answers: %s.", english.FormatList(data.names...)).IllustrateLine(highlightCells(table, 0, data.listIndexes())).
		AddSolutionLine("They answer only one of the questions: %s", chosen.question)
}

func declareFrequencyTableLesson(l *generator.LessonDraft) {
	chosen := l.Pick(surveys...)
	data := chosen.withCounts(l.Sampler, l.Shuffle(2, 4, 6))
	items := l.Shuffle(dataset.RepeatByCounts(data.names, data.counts)...)
	cards := diagram.NewDataCards(items...)
	l.AddMeaning("We asked 12 children: %s", chosen.question).
		Explore("Turn the answers into a table, one step at a time.",
			generator.NewView("Answers", cards, "Each card is one child's answer."),
			generator.NewView("Find one kind", cards.Mark(dataset.FindIndexes(items, data.names[0])...), "%s appears %d times.", data.names[0], data.counts[0]),
			generator.NewView("Tally", diagram.NewTallyTable(data.heading, data.names, data.counts).WithTotals(), "One mark for each card counts them all."),
			generator.NewView("Table", data.buildFrequencyTable(), "The table keeps just the numbers.")).
		AddLine("How many times an answer appears is its frequency.").
		AddLine("The frequencies add to the number of children: %s = 12.", dataset.FormatSum(data.counts))
	l.AddWorkedExample(generateFrequencyCount)

	asked := sampleTopicData(l.Sampler, l.SampleDistinct(3, 4, 9))
	table, total := asked.buildFrequencyTable(), dataset.SumValues(asked.counts)
	l.AddMisconception(CountsCategories, "How many children answered this survey?").
		Contrast(
			generator.NewClaim(highlightCells(table, 1, asked.listIndexes()), "I added the frequencies. It is %d.", total),
			generator.NewClaim(highlightCells(table, 0, asked.listIndexes()), "I counted the rows. It is 3.")).
		AddLine("A row is one kind of answer. The first row alone has %d children.", asked.counts[0]).
		AddLine("Add the frequencies: %s = %d.", dataset.FormatSum(asked.counts), total)
	l.Level = 2
	l.AddFadedExample(generateCombinedFrequency, 1)
	l.Level = 1
	l.AddFadedExample(generateMissingFrequency, 2)
}
