package solids

import "foothold/internal/curriculum/generator"

// solidObject is an everyday object, with the reason why its shape suits its use.
type solidObject struct {
	name  string
	solid solidType
	// need completes "It must", and fits no other solid among objectSolids.
	need string
}

var objectSolids = []solidType{sphere, cylinder, cone, cube, box, triangularPrism, squarePyramid}

var solidObjects = []solidObject{
	{"a basketball", sphere, "roll in every direction"},
	{"a marble", sphere, "have no flat face to stop on"},
	{"a tin of beans", cylinder, "be round, with flat ends for stacking"},
	{"a drum", cylinder, "have a flat circle at each end"},
	{"a rolling pin", cylinder, "roll straight, and be the same width all along"},
	{"a party hat", cone, "be round at the bottom and pointed at the top"},
	{"a funnel", cone, "be round, and narrow to a point"},
	{"a die", cube, "have six matching faces"},
	{"a brick", box, "be long, and stack with flat faces on every side"},
	{"a cereal box", box, "be tall and thin, with a rectangle on every side"},
	{"a simple tent", triangularPrism, "have a long ridge on top, and a triangle at each end"},
	{"a doorstop wedge", triangularPrism, "slope like a ramp, with just two triangles as its ends"},
	{"the pointed roof of a square tower", squarePyramid, "have four flat slopes that meet at a point"},
}

// generateObjectSolid names an object at level 1, and otherwise gives the features that it needs.
func generateObjectSolid(g *generator.Sampler) *generator.Draft {
	object := g.Pick(solidObjects...)
	t, flatName := object.solid, nameByOneFace(object.solid)
	choices := generator.FormatStringers(sampleOthers(g, 4, objectSolids, t, t.swapFamily()))
	d := g.NewChoice(append(choices, flatName), "Which solid is %s most like?", object.name).AddBuggyAnswer(UsesFlatName, flatName)
	if g.Level > 1 {
		d.SetPrompt("%s is making something that must %s. Which solid suits it?", g.SampleName(), object.need)
	}
	return t.addNamingHelp(d).SetChoiceScaffold(generator.ListYesNo(t.sideCount == 0), "Would it have a curved surface?").
		SetHint("Picture it in your hands. Would it have flat faces, a curved surface, or both?").
		AddSolutionLine("Think of %s. It must %s.", object.name, object.need).IllustrateLine(t.build()).
		AddSolutionLine("%s So it is %s.", t.describeFeatures(), t.formatWithArticle()).IllustrateLine(markEnds(t.build()))
}
