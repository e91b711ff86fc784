package solids

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineViewsOfSolids() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "views-of-solids", Name: "Front, side and top views", Topic: item.Solids, Year: 7,
		Description:    "Links solids to their views and plans, and picks the drawing that suits a purpose.",
		Prerequisites:  []item.SkillID{"cross-sections", "count-cubes"},
		Codes:          generator.ParseCodes("AC9M7SP01", "7.G.A.3", "6.G.A.4"),
		Misconceptions: []item.MisconceptionID{ConfusesViews},
		HomeActivity: "Build a shape from six blocks or sugar cubes behind a book. Draw what you see from the front, the side and the top, " +
			"with your eye level with it. Can someone else build it from your drawings?",
		GenerateLesson: generator.NewLesson(declareViewsLesson),
	},
		generator.NewTemplate("choose-view", "picking a view from a drawing or a plan", generateViewChoice).WithWeight(2),
		generator.NewTemplate("count-squares", "counting the squares in a view", generateViewCount).WithWeight(2),
		generator.NewTemplate("from-views", "naming a solid from its views", generateSolidFromViews),
		generator.NewTemplate("best-drawing", "choosing the drawing that suits a purpose", generateBestDrawing).AtLevels(2, 3),
	)
}

func sampleViewedStack(g *generator.Sampler) (diagram.CubeStack, diagram.ViewDirection) {
	stack := SampleStack(g, g.SelectByLevel(3, 3, g.SampleInt(3, 4)), g.SelectByLevel(2, g.SampleInt(2, 3), 3), g.SelectByLevel(g.SampleInt(2, 3), 3, 4))
	return stack.WithDirections(), g.Pick(g.SelectByLevel(
		[]diagram.ViewDirection{diagram.FrontView, diagram.TopView},
		[]diagram.ViewDirection{diagram.FrontView, diagram.SideView, diagram.TopView},
		[]diagram.ViewDirection{diagram.FrontView, diagram.SideView})...)
}

// addViewHelp adds the hint, the scaffold and the solution lines that build the view of stack from direction.
func addViewHelp(d *generator.Draft, stack diagram.CubeStack, direction diagram.ViewDirection) *generator.Draft {
	counts, rule := listViewCounts(stack, direction), "you see the tallest tower in each line"
	if direction == diagram.TopView {
		rule = "you see one square for each tower"
	}
	return d.SetFeedback(ConfusesViews, "That fits the %s view. Imagine moving to look straight at the %s.", confuseDirection(direction), direction).
		SetHint("Look straight at the %s. From there, %s.", direction, rule).
		SetChoiceScaffold(listChoices(3, strconv.Itoa(len(counts)), "2", "3", "4"), "How many squares wide is the %s view?", direction).
		AddSolutionLine("From the %s, %s. The view is {%d} squares wide.", direction, rule, len(counts)).IllustrateLine(stack.MarkView(direction)).
		AddSolutionLine("From the left, its columns have these squares: %s.", strings.Join(counts, ", ")).IllustrateLine(buildView(stack, direction).WithNote("%s view", direction))
}

func generateViewCount(g *generator.Sampler) *generator.Draft {
	stack, direction := sampleViewedStack(g)
	key := len(buildView(stack, direction).ListCells())
	d := g.NewTyped(strconv.Itoa(key), "You draw the %s view of these cubes. How many squares does it have?", direction).SetDiagram(stack).
		AddBuggyAnswer(ConfusesViews, strconv.Itoa(len(buildView(stack, confuseDirection(direction)).ListCells()))).RequireDiagnostic()
	return addViewHelp(d, stack, direction).AddSolutionLine("%s = {%d} squares.", strings.Join(listViewCounts(stack, direction), " + "), key)
}

// generateViewChoice shows the stack or, at the highest level, sometimes only its plan.
func generateViewChoice(g *generator.Sampler) *generator.Draft {
	stack, direction := sampleViewedStack(g)
	view, confused := buildView(stack, direction), buildView(stack, confuseDirection(direction))
	other := buildView(SampleStack(g, len(stack.Heights[0]), len(stack.Heights), stack.MaxHeight()), direction)
	if slices.Equal(view.Rows, confused.Rows) || slices.Equal(other.Rows, view.Rows) || slices.Equal(other.Rows, confused.Rows) {
		return nil
	}
	panels := g.ShufflePanels(view.AsPanel(), confused.AsPanel(), other.AsPanel())
	d, subject := g.NewPanelChoice(panels, "Which is the %s view of these cubes?", direction), diagram.Panel{Diagram: stack.AsPanel().ToDiagram(), Caption: "Cubes"}
	if g.Level == item.MaxLevel && direction == diagram.FrontView {
		subject = diagram.Panel{Diagram: buildPlan(stack).AsPanel().WithNote("front").ToDiagram(), Caption: "Plan"}
		d.SetPrompt("The plan shows how many cubes are in each tower. Which is the front view?")
	}
	d.SetDiagram(&diagram.Composite{Panels: append([]diagram.Panel{subject}, panels.Composite.Panels...)}).AddBuggyAnswer(ConfusesViews, panels.Letters[1])
	return addViewHelp(d, stack, direction).AddSolutionLine("That is view %s.", panels.Letters[0])
}

func generateSolidFromViews(g *generator.Sampler) *generator.Draft {
	pool := []solidType{cylinder, cone, sphere, cube, squarePyramid, triangularPrism, newPrism(6), newPyramid(6)}
	t := g.Pick(g.SelectByLevel(pool[:4], pool[1:6], pool[4:])...)
	if t == squarePyramid { // A triangular prism on its side can have the same two outlines.
		pool = slices.DeleteFunc(pool, func(other solidType) bool { return other == triangularPrism })
	}
	types := sampleOthers(g, 4, pool, t, t.swapFamily())
	sideways := "goes straight up"
	if t == sphere {
		sideways = "is curved all over"
	} else if t.isPointed() {
		sideways = "narrows to a point"
	}
	return g.NewChoice(generator.FormatStringers(types), "%s draws a solid. Its outline is %s from the top, and %s from the front. Which solid is it?", g.SampleName(), addArticle(t.baseName()), addArticle(t.outlineName())).
		SetHint("The top view shows how it spreads over the table. The front view shows whether it narrows.").
		SetChoiceScaffold(generator.ListYesNo(t.isPointed()), "Does the front view show that it narrows to a point?").
		AddSolutionLine("From above it is %s, so that is its shape across.", addArticle(t.baseName())).IllustrateLine(t.build().Slice(2).WithSections()).
		AddSolutionLine("From the front it is %s, so it %s.", addArticle(t.outlineName()), sideways).IllustrateLine(t.build()).
		AddSolutionLine("It is %s.", t.formatWithArticle())
}

// drawingKind is a way to show a solid on paper, with its strength, its weakness and purposes that it suits best.
type drawingKind struct {
	name, strength, weakness string
	example                  diagram.Source
	purposes                 []string
}

var exampleStack = diagram.NewCubeStack([]int{3, 2, 1}, []int{1, 1, 0})

var drawingKinds = []drawingKind{
	{"A net", "It shows every face at its true size, joined ready to fold.", "It does not look like the finished object.", box.build().Unfold(), []string{
		"cut out one piece of card and fold it into a gift box", "print a pattern that folds up into a die", "see all six faces of a carton joined in one flat piece",
	}},
	{"A top view", "It shows where things are on the ground, to scale.", "It does not show how tall anything is.", buildView(exampleStack, diagram.TopView).WithNote("top view"), []string{
		"plan where the furniture goes on a bedroom floor", "show the paths between the school buildings", "work out how much ground a shed covers",
	}},
	{"A front view", "It shows true heights and widths on one side.", "It does not show how far back the object goes.", buildView(exampleStack, diagram.FrontView).WithNote("front view"), []string{
		"measure the heights of the windows that face the street", "mark how high each shelf of a bookcase is", "check the true height and width of a garage door",
	}},
	{"A 3D drawing", "It shows three sides at once, so it looks solid.", "Some of its angles and lengths are not true.", exampleStack, []string{
		"show in one picture how a finished cubby house will look", "show the top, front and side of a model in one picture", "make a stack of blocks look solid on a poster",
	}},
}

func generateBestDrawing(g *generator.Sampler) *generator.Draft {
	kinds := g.Shuffle(drawingKinds...)
	var names, strengths []string
	for _, kind := range kinds {
		names, strengths = append(names, kind.name), append(strengths, strings.TrimSuffix(kind.strength, "."))
	}
	return g.NewChoice(names, "%s wants to %s. Which kind of drawing suits that best?", g.SampleName(), g.Pick(kinds[0].purposes...)).
		SetHint("Every kind of drawing hides something. Decide what this job must show.").
		SetChoiceScaffold(strengths, "What must be true of the drawing?").
		AddSolutionLine("Choose the drawing by what the job needs. %s", kinds[0].strength).IllustrateLine(kinds[0].example).
		AddSolutionLine("%s That does not matter here.", kinds[0].weakness).
		AddSolutionLine("%s is best.", kinds[0].name)
}

func declareViewsLesson(l *generator.LessonDraft) {
	stack := diagram.NewCubeStack([]int{3, l.Pick(1, 2), 1}, []int{l.Pick(1, 2), 0, 0}).WithDirections()
	show := func(direction diagram.ViewDirection) diagram.Source {
		return diagram.NewSideBySide(stack.MarkView(direction).AsPanel(), buildView(stack, direction).AsPanel())
	}
	l.AddMeaning("A view is what you see when you look straight at a solid.").
		Explore("Look from each direction. The highlighted faces make the view.",
			generator.NewView("Front", show(diagram.FrontView), "Near and far faces flatten into one picture."),
			generator.NewView("Side", show(diagram.SideView), "From the side, the front row is on your left."),
			generator.NewView("Top", show(diagram.TopView), "From above, each tower is just one square."),
			generator.NewView("Plan", diagram.NewSideBySide(stack.AsPanel(), buildPlan(stack).AsPanel()), "A plan adds the height of each tower to the top view.")).
		AddLine("Each view is flat, and hides one direction. So we often need all three.").
		Ask(generateViewChoice).
		AddLine("Check a view one column at a time.")
	l.AddWorkedExample(generateViewCount)
	l.AddMisconception(ConfusesViews, "What is the side view of these cubes?").
		Contrast(
			generator.NewClaim(show(diagram.SideView), "I move round to the side. It is 2 squares wide."),
			generator.NewClaim(show(diagram.FrontView), "I draw the side that faces me. It is 3 squares wide.")).
		AddLine("The faces that point at you make the front view.").
		AddLine("For the side view, follow the side arrow.")
	l.AddFadedExamples(generateViewCount)
}
