package algebra

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

func declareCollectLikeTermsLesson(l *generator.LessonDraft) {
	counts := l.SampleDistinct(4, 1, 5)
	terms := []generator.Term{generator.NewTerm(counts[0], "x"), generator.NewTerm(counts[1], ""), generator.NewTerm(counts[2], "x"), generator.NewTerm(counts[3], "")}
	grouped, collected := groupTerms(terms), collectTerms(terms)
	l.AddMeaning("Tiles of the same size can be counted together.").
		Explore("Each long tile is x, and each small one is 1. Tidy them up.",
			generator.NewView("As written", buildLabelledTiles(1, terms...), "%s has four parts, called terms.", generator.FormatTerms(terms...)),
			generator.NewView("Sorted", buildLabelledTiles(1, grouped...), "Moving the tiles does not change the total: %s.", generator.FormatTerms(grouped...)),
			generator.NewView("Counted", buildLabelledTiles(1, collected...), "The same tiles now make just two terms: %s.", generator.FormatTerms(collected...))).
		AddLine("Terms with exactly the same letters are called like terms.").
		AddLine("Counting them together is called collecting like terms, or simplifying.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			first := g.SampleInt(5, 8)
			second := g.SampleInt(2, first-2)
			return g.NewTyped(generator.NewTerm(first-second, "x").String(), "Simplify this. A tile marked −x cancels a tile marked x.").SetDisplay("%dx − %dx", first, second).
				SetFormat(answer.SimplifiedFormat).SetDiagram(diagram.NewTiles(1).AddTiles(first, "x").AddTiles(-second, "x")).SetHint("Cross out pairs, and count the tiles that are left.")
		}).
		AddLine("Only the number in front changes. That number is called the coefficient.")

	l.Level = 2
	l.AddWorkedExample(generateCollection)

	apart := []generator.Term{generator.NewTerm(l.SampleInt(2, 4), "x"), generator.NewTerm(l.SampleInt(2, 5), "")}
	joined, sum := joinTerms(apart...), generator.FormatTerms(apart...)
	l.AddMisconception(JoinsUnlikeTerms, "Can %s be made simpler?", sum).
		Contrast(
			generator.NewClaim(buildLabelledTiles(1, apart...), "No. The terms are unlike, so it stays %s.", sum),
			generator.NewClaim(buildLabelledTiles(1, joined), "Yes. I added the numbers to get %s.", joined)).
		AddLine("Writing %s turns each small tile into a long one.", joined).
		AddLine("Test it with x = 10: %s is %d, but %s is %d.", sum, 10*apart[0].Coefficient+apart[1].Coefficient, joined, 10*joined.Coefficient)

	l.Level = 1
	l.AddFadedExample(generateCollection, 1)
	l.Level = 2
	l.AddFadedExample(generateCollection, 2)
}
