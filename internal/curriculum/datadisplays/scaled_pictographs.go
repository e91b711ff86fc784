package datadisplays

import (
	"fmt"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineScaledPictographs() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "scaled-pictographs", Name: "Picture graphs with a key", Topic: item.DataDisplays, Year: 4,
		Description:    "Reads and completes picture graphs in which one picture stands for several things, including part pictures.",
		Prerequisites:  []item.SkillID{"picture-graphs", "times-tables", "unit-fractions"},
		Codes:          generator.ParseCodes("AC9M4ST01", "3.MD.B.3"),
		Misconceptions: []item.MisconceptionID{IgnoresKey, RoundsPartPicture, MoreIsLargerCount},
		HomeActivity: "Count the socks, shoes and hats that you can find. Draw a graph in which one circle stands for 4 things. " +
			"How will you show 2 left over, or 1? Ask someone to read the numbers back from your graph.",
		GenerateLesson: generator.NewLesson(declareScaledPictographLesson),
	},
		generator.NewTemplateFrom("read", "reading a row with the key", samplePictograph, keyedData.generateReading).WithWeight(2),
		generator.NewTemplate("draw", "working out how many pictures to draw", generatePictureCount),
		generator.NewTemplate("key", "working out a missing key", generateMissingKey).AtLevels(2, 3),
		generator.NewTemplate("compare", "comparing two rows with the key", func(g *generator.Sampler) *generator.Draft {
			return samplePictograph(g).display().generateDifference(g)
		}),
	)
}

// keyedData is counts that are drawn with one icon for each scale items.
type keyedData struct {
	categoryData
	icon  diagram.Icon
	scale int
}

// sampleKeyedData returns rows that may end in a multiple of 1/partCount of an icon.
func sampleKeyedData(g *generator.Sampler, scale, partCount int) keyedData {
	counts := g.SampleDistinct(g.SelectByLevel(3, 4, 4), partCount+1, g.SelectByLevel(5, 6, 7)*partCount)
	icon := g.Pick(diagram.CircleIcon, diagram.SquareIcon, "star", "heart")
	if partCount == 4 {
		icon = diagram.CircleIcon
	}
	return keyedData{sampleTopicData(g, dataset.ScaleValues(counts, scale/partCount)), icon, scale}
}

// samplePictograph has whole icons at level 1, halves at level 2 and quarters at level 3.
func samplePictograph(g *generator.Sampler) keyedData {
	return sampleKeyedData(g, g.Pick(g.SelectByLevel([]int{2, 3, 5, 10}, []int{2, 4, 6, 10}, []int{4, 8, 12, 20})...), g.SelectByLevel(1, 2, 4))
}

func (k keyedData) buildGraph() *diagram.Pictograph {
	return diagram.NewPictograph(k.title, k.names, k.counts).WithKey(k.icon, k.scale, k.unit)
}

func (k keyedData) formatIcons(count int) string { return english.FormatCount(count, string(k.icon)) }

func (k keyedData) display() categoryDisplay {
	partFeedback := fmt.Sprintf("Look at the last %s in the row. Part of a %[1]s stands for part of %d.", k.icon, k.scale)
	return categoryDisplay{
		categoryData: k.categoryData,
		illustrate:   func(indexes ...int) diagram.Source { return k.buildGraph().Mark(indexes...).CountRows(indexes...) },
		formatReading: func(index int) string {
			count := k.counts[index]
			if count%k.scale == 0 {
				return fmt.Sprintf("%s has %s: %d × %d = {%d}.", k.names[index], k.formatIcons(count/k.scale), count/k.scale, k.scale, count)
			}
			return fmt.Sprintf("%s has %s and a part worth %d: %d × %d + %[3]d = {%[6]d}.", k.names[index], k.formatIcons(count/k.scale), count%k.scale, count/k.scale, k.scale, count)
		},
		misreadings: []misreading{
			{IgnoresKey, func(count int) int { return countPictures(count, k.scale) }, fmt.Sprintf("That counts the pictures. The key says that each %s stands for %d.", k.icon, k.scale)},
			{RoundsPartPicture, func(count int) int { return roundPartPicture(count, k.scale, true) }, partFeedback},
			{RoundsPartPicture, func(count int) int { return roundPartPicture(count, k.scale, false) }, partFeedback},
		},
	}
}

func (k keyedData) generateReading(g *generator.Sampler) *generator.Draft {
	index, display := k.sampleIndex(g), k.display()
	count, marked := k.counts[index], k.buildGraph().Mark(index)
	wholeCount, remainder := count/k.scale, count%k.scale
	if wholeCount < 2 || remainder == 0 && g.Level > 1 {
		return nil
	}
	d := display.newReading(g, index).SetHint("The key says that each %s stands for %d. Count by %[2]ds along the %s row.", k.icon, k.scale, k.names[index]).IllustrateHint(marked)
	if remainder == 0 {
		return d.SetScaffold(generator.FormatWholeNumber(k.scale), "Look at the key. How many %s does one %s stand for?", k.unit, k.icon).
			AddSolutionLine("The %s row has {%d} %ss.", k.names[index], wholeCount, k.icon).IllustrateLine(marked).
			AddSolutionLine("Each stands for %d, and %d × %[1]d = {%[3]d}.", k.scale, wholeCount, count).IllustrateLine(display.illustrate(index))
	}
	partName := [...]string{"a quarter of", "half of", "three-quarters of"}[4*remainder/k.scale-1]
	return d.SetScaffold(generator.FormatWholeNumber(remainder), "One %s stands for %d. What does %s a %[1]s stand for?", k.icon, k.scale, partName).
		AddSolutionLine("%s has %d whole %ss: %[2]d × %[4]d = {%d}.", k.names[index], wholeCount, k.icon, k.scale, count-remainder).IllustrateLine(marked).
		AddSolutionLine("The last picture is %s a %s, and %[1]s %[3]d is {%d}.", partName, k.icon, k.scale, remainder).
		IllustrateLine(marked.WithTotal(index, fmt.Sprintf("%d + %d", count-remainder, remainder))).
		AddSolutionLine("Altogether, %d + %d = {%d}.", count-remainder, remainder, count).IllustrateLine(display.illustrate(index))
}

// sampleWholeIcons returns data that needs no part icon.
func sampleWholeIcons(g *generator.Sampler) keyedData {
	return sampleKeyedData(g, g.Pick(g.SelectByLevel([]int{2, 5, 10}, []int{3, 4, 5}, []int{6, 7, 8, 9, 25})...), 1)
}

func generatePictureCount(g *generator.Sampler) *generator.Draft {
	k := sampleWholeIcons(g)
	index := k.sampleIndex(g)
	count, empty := k.counts[index], k.buildGraph().WithCount(index, 0).Mark(index)
	if count < 3*k.scale {
		return nil
	}
	return g.NewTyped(generator.FormatWholeNumber(count/k.scale), "%d %s. How many %ss go in the empty row?", count, k.formatCounted(index), k.icon).SetDiagram(empty).
		AddBuggyAnswer(IgnoresKey, generator.FormatWholeNumber(countPictures(count, 1))).
		SetFeedback(IgnoresKey, "That would be one %s each. The key says that one %[1]s stands for %d %s.", k.icon, k.scale, k.unit).
		SetHint("Each %s stands for %d. Count by %[2]ds until you reach %d.", k.icon, k.scale, count).
		SetScaffold(generator.FormatWholeNumber(2*k.scale), "How many %s do two %ss stand for?", k.unit, k.icon).
		AddSolutionLine("The key says that one %s stands for {%d}.", k.icon, k.scale).IllustrateLine(empty.WithCount(index, k.scale).CountRows(index)).
		AddSolutionLine("Draw one for each group of %d: %d ÷ %[1]d = {%[3]d}.", k.scale, count, count/k.scale).IllustrateLine(k.display().illustrate(index))
}

func generateMissingKey(g *generator.Sampler) *generator.Draft {
	k := sampleWholeIcons(g)
	pair := g.SampleDistinct(2, 0, len(k.counts)-1)
	given, asked := pair[0], pair[1]
	graph := k.buildGraph().WithTotal(given, generator.FormatWholeNumber(k.counts[given])).WithTotal(asked, diagram.Unknown)
	hidden, givenIcons, askedIcons := graph.HideScale(), k.counts[given]/k.scale, k.counts[asked]/k.scale
	return g.NewTyped(generator.FormatWholeNumber(k.counts[asked]), "The key is missing a number. %d %s. %s", k.counts[given], k.formatCounted(given), k.formatCountQuestion(asked)).SetDiagram(hidden).
		AddBuggyAnswer(IgnoresKey, generator.FormatWholeNumber(countPictures(k.counts[asked], k.scale))).
		SetFeedback(IgnoresKey, "That counts the pictures. But %s stand for %d, so each is worth more than one.", k.formatIcons(givenIcons), k.counts[given]).
		SetHint("In the %s row, %s stand for %d. Find what one stands for.", k.names[given], k.formatIcons(givenIcons), k.counts[given]).
		SetScaffold(generator.FormatWholeNumber(k.scale), "Share %d equally among %s. What is %[1]d ÷ %[3]d?", k.counts[given], k.formatIcons(givenIcons), givenIcons).
		AddSolutionLine("%s has %s, so each stands for %d ÷ %d = {%d}.", k.names[given], k.formatIcons(givenIcons), k.counts[given], givenIcons, k.scale).IllustrateLine(graph.Mark(given).CountRows(given)).
		AddSolutionLine("%s has %s: %d × %d = {%d}.", k.names[asked], k.formatIcons(askedIcons), askedIcons, k.scale, k.counts[asked]).
		IllustrateLine(graph.WithTotal(asked, generator.FormatWholeNumber(k.counts[asked])).Mark(asked).CountRows(asked))
}

func declareScaledPictographLesson(l *generator.LessonDraft) {
	data := sampleTopicData(l.Sampler, []int{20, 8, 14})
	buildView := func(scale int, caption string) item.ModelView {
		return generator.NewView(fmt.Sprintf("1 circle for %d", scale), keyedData{data, diagram.CircleIcon, scale}.buildGraph().CountRows(0, 1, 2), "%s", caption)
	}
	meaning := l.AddMeaning("One picture can stand for many things.").
		Explore("Change the key. The rows always show 20, 8 and 14.",
			buildView(2, "Count by 2s. It takes 10 circles to show 20."),
			buildView(4, "Count by 4s. Half a circle stands for 2."),
			buildView(8, "Count by 8s. Now half a circle stands for 4.")).
		AddLine("The key tells you what one picture stands for. Always read it first.")
	asked := sampleKeyedData(l.Sampler, 5, 1)
	dataset.AskNumber(meaning, asked.buildGraph(), asked.counts[0], asked.formatCountQuestion(0), "Read the key, then count along the row.").
		AddLine("Each %s is 5, and %d × 5 = %d.", asked.icon, asked.counts[0]/5, asked.counts[0]).Illustrate(asked.display().illustrate(0))
	generateHalves := func(g *generator.Sampler) *generator.Draft { return samplePictograph(g).generateReading(g) }
	contrasted := sampleKeyedData(l.Sampler, l.Pick(3, 4, 10), 1)
	l.Level = 2
	l.AddWorkedExample(generateHalves)

	count, iconCount := contrasted.counts[0], contrasted.counts[0]/contrasted.scale
	l.AddMisconception(IgnoresKey, "%s", contrasted.formatCountQuestion(0)).
		Contrast(
			generator.NewClaim(contrasted.display().illustrate(0), "I counted by %ds. It is %d.", contrasted.scale, count),
			generator.NewClaim(diagram.AsMistake(contrasted.buildGraph().Mark(0).WithTotal(0, generator.FormatWholeNumber(iconCount))), "I counted the %ss. It is %d.", contrasted.icon, iconCount)).
		AddLine("There are %s, but the key says that each stands for %d.", contrasted.formatIcons(iconCount), contrasted.scale).
		AddLine("%d × %d = %d %s.", iconCount, contrasted.scale, count, contrasted.unit)
	l.AddFadedExamples(generateHalves)
}
