package shapes

import (
	"slices"

	"foothold/internal/curriculum/generator"
)

// objectPart is a part of an everyday object, and the solid that it is closest to.
type objectPart struct{ name, clue, solid string }

// objects are each made of two different solids.
var objects = []struct {
	name  string
	parts [2]objectPart
}{
	{"a sharpened round pencil", [2]objectPart{{"body", "is round, like a can", "cylinder"}, {"tip", "is round and comes to a point", "cone"}}},
	{"a round scoop of ice cream in a pointed wafer", [2]objectPart{{"scoop", "is round like a ball", "sphere"}, {"wafer", "is round and comes to a point", "cone"}}},
	{"a ball-shaped lollipop on a round stick", [2]objectPart{{"lolly", "is round like a ball", "sphere"}, {"stick", "is round, like a thin can", "cylinder"}}},
	{"a round silo with a pointed roof", [2]objectPart{{"wall", "is round, like a can", "cylinder"}, {"roof", "is round and comes to a point", "cone"}}},
	{"a square tower with a pointed roof", [2]objectPart{{"tower", "is like a box", "prism"}, {"roof", "has triangles that meet at a point", "pyramid"}}},
	{"a letterbox with flat faces on a round post", [2]objectPart{{"box", "has flat faces and matching ends", "prism"}, {"post", "is round, like a can", "cylinder"}}},
	{"a soccer ball trophy on a block", [2]objectPart{{"ball", "is round all over", "sphere"}, {"block", "is like a box", "prism"}}},
	{"a pointed party hat with a pompom", [2]objectPart{{"hat", "is round and comes to a point", "cone"}, {"pompom", "is round like a ball", "sphere"}}},
}

func generateObjectSolids(g *generator.Sampler) *generator.Draft {
	object := g.Pick(objects...)
	first, second := object.parts[0], object.parts[1]
	others := slices.DeleteFunc(g.Shuffle("cylinder", "cone", "sphere", "prism", "pyramid"), func(solid string) bool { return solid == first.solid || solid == second.solid })
	options := []string{
		formatPieces([]string{first.solid, second.solid}), formatPieces([]string{first.solid, others[0]}),
		formatPieces([]string{others[1], second.solid}), formatPieces(others[:2]),
	}
	return g.NewChoice(options, "%s is making a model of %s. Which solids are best?", g.SampleName(), object.name).
		SetHint("Split it into 2 parts: the %s and the %s. Picture each on its own.", first.name, second.name).
		SetChoiceScaffold([]string{first.solid, others[0], others[1]}, "The %s %s. Which solid is that?", first.name, first.clue).
		AddSolutionLine("The %s %s, so it is a %s.", first.name, first.clue, first.solid).
		AddSolutionLine("The %s %s, so it is a %s.", second.name, second.clue, second.solid).
		AddSolutionLine("The model needs %s.", options[0])
}
