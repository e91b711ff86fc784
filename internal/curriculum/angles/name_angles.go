package angles

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineNameAngles() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "name-angles", Name: "Acute, obtuse and reflex angles", Topic: item.Angles, Year: 4,
		Description:    "Names acute, right, obtuse, straight and reflex angles and revolutions, by comparing them with right angles.",
		Prerequisites:  []item.SkillID{"compare-with-right-angle"},
		Codes:          generator.ParseCodes("AC9M4M04", "4.G.A.1"),
		Misconceptions: []item.MisconceptionID{swapsAcuteAndObtuse, ignoresReflexArc},
		HomeActivity: "Hold two pencils together at one end. Call out acute, right, obtuse, straight or reflex, and have your child " +
			"turn one pencil to make it. Then look at the hands of a clock and name both of the angles between them.",
		GenerateLesson: generator.NewLesson(declareNameAnglesLesson),
	},
		generator.NewTemplate("name", "naming an angle", generateAngleName).WithWeight(2),
		generator.NewTemplate("pick", "finding an angle from its name", generateNamedAngleSearch),
		generator.NewTemplate("match", "naming several angles at once", generateAngleMatch).AtLevels(2, 3),
		generator.NewTemplate("story", "naming the angle of a turn in a story", generateTurnStory),
	)
}

var angleClasses = []angleClass{acute, right, obtuse, straight, reflex, revolution}

// classDefinitions complete "An acute angle is ...".
var classDefinitions = map[angleClass]string{
	acute: "less than a quarter turn", right: "exactly a quarter turn", obtuse: "between a quarter turn and a half turn",
	straight: "exactly a half turn", reflex: "between a half turn and a full turn", revolution: "exactly a full turn",
}

func sampleClass(g *generator.Sampler) angleClass {
	return g.Pick(g.SelectByLevel(
		[]angleClass{acute, acute, right, obtuse, obtuse, straight},
		[]angleClass{acute, acute, right, obtuse, obtuse, straight, reflex, reflex, revolution},
		[]angleClass{acute, acute, right, obtuse, obtuse, straight, reflex, reflex, reflex})...)
}

// sampleClassOptions returns four classes, with key first. They include acute and obtuse, which misconceptions give.
func sampleClassOptions(g *generator.Sampler, key angleClass) []angleClass {
	others := g.SelectByLevel([]angleClass{right, straight}, g.Shuffle(right, straight, reflex, revolution), g.Shuffle(right, straight, reflex))
	return generator.ListKeyFirst(key, append([]angleClass{acute, obtuse}, others...)...)[:4]
}

// listDefinitions returns the definition of each of classes.
func listDefinitions(classes []angleClass) (definitions []string) {
	for _, class := range classes {
		definitions = append(definitions, classDefinitions[class])
	}
	return definitions
}

// addNameBugs adds the names that misconceptions give to an angle of degrees.
func addNameBugs(d *generator.Draft, degrees int) *generator.Draft {
	class := classifyAngle(degrees)
	if swapped := swapAcuteAndObtuse(class); swapped != class {
		d.AddBuggyAnswer(swapsAcuteAndObtuse, swapped.String()).
			SetFeedback(swapsAcuteAndObtuse, "Every %s is %s. Check this one against a square corner.", swapped, classDefinitions[swapped])
	}
	if class == reflex {
		d.AddBuggyAnswer(ignoresReflexArc, classifyAngle(readInsideAngle(degrees)).String()).
			SetFeedback(ignoresReflexArc, "That is the small gap between the arms. This angle goes the long way round.")
	}
	return d
}

// addQuarterGuides returns fan with a dashed ray at each quarter turn, up to the first beyond its angle.
func addQuarterGuides(fan *diagram.AngleFan) *diagram.AngleFan {
	return fan.WithGuides(false, []int{90, 180, 270}[:min(3, fan.Angles[0].Degrees/rightAngle+1)]...)
}

func generateAngleName(g *generator.Sampler) *generator.Draft {
	classes := sampleClassOptions(g, sampleClass(g))
	degrees := classes[0].sampleSize(g)
	fan, names := sampleFan(g, degrees).WithArmLength(g.Pick(0, 60, 80)), generator.FormatStringers(classes)
	var namesWithArticles []string
	for _, class := range classes {
		namesWithArticles = append(namesWithArticles, class.formatWithArticle())
	}
	return addNameBugs(g.NewChoice(names, "What is the shaded angle called?"), degrees).SetDiagram(fan).
		SetHint("Follow the shading from one arm to the other. Compare it with a quarter turn, then with a half turn.").IllustrateHint(addQuarterGuides(fan)).
		SetChoiceScaffold(listDefinitions(classes), "How far round does the shading go?").IllustrateScaffold(addQuarterGuides(fan)).
		AddSolutionLine("Start at one arm, and mark off quarter turns.").IllustrateLine(addQuarterGuides(fan)).
		AddSolutionLine("The shading is %s.", generator.FormatChoiceBlank(listDefinitions(classes[:3])...)).
		IllustrateLine(addQuarterGuides(fan).WithAngle(0, "", diagram.Highlighted)).
		AddSolutionLine("So it is %s.", generator.FormatChoiceBlank(namesWithArticles...))
}

// sampleClassPanels returns a lettered angle of each of classes, and their sizes.
func sampleClassPanels(g *generator.Sampler, classes []angleClass) (panels generator.LetteredPanels, sizes []int) {
	var fans []*diagram.AngleFan
	for index, class := range classes {
		sizes = append(sizes, class.sampleSize(g))
		fans = append(fans, sampleFan(g, sizes[index]))
	}
	return shuffleFans(g, fans...), sizes
}

func generateNamedAngleSearch(g *generator.Sampler) *generator.Draft {
	classes := sampleClassOptions(g, sampleClass(g))
	panels, sizes := sampleClassPanels(g, classes)
	key := classes[0]
	d := g.NewPanelChoice(panels, "Which shaded angle is %s?", key.formatWithArticle())
	if swapped := swapAcuteAndObtuse(key); swapped != key {
		d.AddBuggyAnswer(swapsAcuteAndObtuse, panels.Letters[slices.Index(classes, swapped)]).
			SetFeedback(swapsAcuteAndObtuse, "That one is %s, so it is %s.", classDefinitions[swapped], swapped.formatWithArticle())
	}
	if index := slices.Index(classes, reflex); index > 0 && classifyAngle(readInsideAngle(sizes[index])) == key {
		d.AddBuggyAnswer(ignoresReflexArc, panels.Letters[index]).SetFeedback(ignoresReflexArc, "Follow the shading. In that one it goes the long way round, past a half turn.")
	}
	return d.SetHint("Think how %s compares with a quarter turn and a half turn. Then follow each shading.", key.formatWithArticle()).
		SetChoiceScaffold(listDefinitions(classes), "How much of a turn is %s?", key.formatWithArticle()).
		AddSolutionLine("Look for %s, which is %s.", key.formatWithArticle(), classDefinitions[key]).IllustrateLine(changeFans(panels, (*diagram.AngleFan).WithCorner)).
		AddSolutionLine("Only %s is that size.", panels.Letters[0]).IllustrateLine(changeFans(panels, highlightSize(sizes[0])))
}

func generateAngleMatch(g *generator.Sampler) *generator.Draft {
	classes := sampleClassOptions(g, g.SelectByLevel(right, sampleClass(g), reflex))
	panels, sizes := sampleClassPanels(g, classes)
	stems := slices.Sorted(slices.Values(panels.Letters))
	var names, swappedNames []string
	for _, letter := range stems {
		class := classes[slices.Index(panels.Letters, letter)]
		names, swappedNames = append(names, class.String()), append(swappedNames, swapAcuteAndObtuse(class).String())
	}
	d := g.NewMatch(stems, names, "Match each shaded angle to its name.").SetDiagram(panels.Composite).
		AddBuggyMatch(swapsAcuteAndObtuse, swappedNames...).SetFeedback(swapsAcuteAndObtuse, "Two names are swapped. Acute means sharp, like the point of a pencil.").
		SetHint("Compare each shading with a quarter turn, then with a half turn. Start with the smallest.").
		SetChoiceScaffold(listDefinitions(classes), "How far round does the shading of %s go?", panels.Letters[0])
	for _, letter := range stems {
		index := slices.Index(panels.Letters, letter)
		d.AddSolutionLine("%s is %s: %s.", letter, classDefinitions[classes[index]], classes[index]).IllustrateLine(changeFans(panels, highlightSize(sizes[index])))
	}
	return d
}

// turnStories take a name and an amount of turn. Each can turn all the way round.
var turnStories = []string{
	"%s turns a dial through %s.", "%s spins on a skateboard through %s.", "%s twists a jar lid through %s.", "%s turns a steering wheel through %s.",
	"%s spins a chair through %s.", "%s pushes the clothes line round through %s.", "%s turns a screwdriver through %s.",
}

// turnAmounts are the turns of turnStories. Each is offered from minLevel.
var turnAmounts = []struct {
	text              string
	degrees, minLevel int
}{
	{"a little less than a quarter turn", 70, 1}, {"a quarter turn", 90, 1}, {"a little more than a quarter turn", 110, 1}, {"a half turn", 180, 1},
	{"a little less than a half turn", 160, 2}, {"a little more than a half turn", 200, 2}, {"a three-quarter turn", 270, 2}, {"a full turn", 360, 2},
	{"half of a right angle", 45, 3}, {"one and a half right angles", 135, 3}, {"two right angles", 180, 3}, {"two and a half right angles", 225, 3},
	{"three right angles", 270, 3}, {"four right angles", 360, 3},
}

func generateTurnStory(g *generator.Sampler) *generator.Draft {
	amount := g.Pick(turnAmounts...)
	if amount.minLevel != g.Level {
		return nil
	}
	classes := sampleClassOptions(g, classifyAngle(amount.degrees))
	fan := addQuarterGuides(diagram.NewAngle(0, amount.degrees))
	return addNameBugs(g.NewChoice(generator.FormatStringers(classes), "%s What is that angle called?", fmt.Sprintf(g.Pick(turnStories...), g.SampleName(), amount.text)), amount.degrees).
		SetFeedback(ignoresReflexArc, "That is the part of the circle left over. Follow the whole turn from its start.").SetModel(fan).
		SetHint("Picture the turn. Compare it with a quarter turn, then with a half turn.").
		SetChoiceScaffold(listComparisons(amount.degrees, rightAngle), "Compare it with one square corner. How big is this angle?").
		AddSolutionLine("The angle is %s.", classDefinitions[classes[0]]).IllustrateLine(fan.WithAngle(0, "", diagram.Highlighted)).
		AddSolutionLine("So it is %s.", classes[0].formatWithArticle())
}

func declareNameAnglesLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for index, class := range angleClasses {
		label := []string{"Acute", "Right", "Obtuse", "Straight", "Reflex", "Revolution"}[index]
		views = append(views, generator.NewView(label, diagram.NewAngle(0, class.sampleSize(l.Sampler)).WithGuides(false, 90, 180, 270),
			"This is %s. It is %s.", class.formatWithArticle(), classDefinitions[class]))
	}
	l.AddMeaning("An angle's name tells you its size.").Explore("Open the angle wider. The dashed lines mark quarter turns.", views...).
		AddLine("Acute means sharp, and obtuse means blunt. Reflex angles bend back past a straight line.").
		Ask(generateNamedAngleSearch).AddLine("To name an angle, compare it with a quarter turn and a half turn.")
	l.AddWorkedExample(generateAngleName)

	degrees := sampleMultiple(l.Sampler, 220, 250, 5)
	fan := diagram.NewAngle(0, degrees)
	l.AddMisconception(ignoresReflexArc, "Name the shaded angle.").
		Contrast(
			generator.NewClaim(addQuarterGuides(fan), "The shading goes past a half turn. It is reflex."),
			generator.NewClaim(fan.AddAngle(fullTurn-degrees, diagram.Unknown, diagram.Blank), "I looked at the gap between the arms. It is obtuse.")).
		AddLine("Two arms always make two angles. The shading shows which one to name.")
	l.Level = 2
	l.AddFadedExamples(generateAngleName)
}
