package algebra

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineCollectLikeTerms() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "collect-like-terms", Name: "Collecting like terms", Topic: item.AlgebraicExpressions, Year: 8,
		Description:    "Recognises like terms, and simplifies an expression by adding and subtracting them.",
		Prerequisites:  []item.SkillID{"letters-for-numbers", "subtract-integers"},
		Codes:          generator.ParseCodes("AC9M8A01", "7.EE.A.1", "6.EE.A.3"),
		Misconceptions: []item.MisconceptionID{JoinsUnlikeTerms, IgnoresSignOfTerm},
		HomeActivity: "Call a fork’s length x and a teaspoon’s length y. Lay a mixed line of them along the table, and write its length in order, then in " +
			"the shortest way. Rearrange the line: does its length change? Why can’t 3x + 2y be made shorter?",
		GenerateLesson: generator.NewLesson(declareCollectLikeTermsLesson),
	},
		generator.NewTemplate("simplify", "simplifying an expression", generateCollection).WithWeight(3),
		generator.NewTemplate("like", "recognising like terms", generateLikeTermSelection),
		generator.NewTemplate("perimeter", "writing a perimeter in simplest form", generatePerimeter),
		generator.NewTemplate("missing", "finding a missing term", generateMissingTerm),
	)
}

// sampleTerms returns two terms of each of two kinds, in alternation.
func sampleTerms(g *generator.Sampler) []generator.Term {
	letter, otherLetter := sampleLetterPair(g)
	kinds := []string{letter, g.SelectByLevel("", g.Pick("", otherLetter), g.Pick("", otherLetter, letter+"²", letter+otherLetter))}
	terms := make([]generator.Term, 4)
	for index := range terms {
		terms[index] = generator.NewTerm(g.SampleInt(1, g.SelectByLevel(5, 6, 9)), kinds[index%2])
	}
	switch g.Level {
	case 2:
		index := g.SampleInt(2, 3)
		terms[index-2].Coefficient = g.SampleInt(3, 7)
		terms[index].Coefficient = -g.SampleInt(1, terms[index-2].Coefficient-1)
	case item.MaxLevel:
		terms[1], terms[2], terms[3] = terms[1].ScaleBy(-1), terms[2].ScaleBy(-1), terms[3].ScaleBy(sampleSign(g))
	}
	return terms
}

func generateCollection(g *generator.Sampler) *generator.Draft {
	terms := sampleTerms(g)
	if hasZeroTerm(collectTerms(terms)) {
		return nil
	}
	return draftCollection(g, terms, "Simplify this expression.").SetDisplay("%s", generator.FormatTerms(terms...))
}

// draftCollection returns a question whose key is the sum of terms. They are of two kinds, of which neither cancels.
func draftCollection(g *generator.Sampler, terms []generator.Term, prompt string) *generator.Draft {
	collected, firstKind := collectTerms(terms), selectLikeTerms(terms, listLetterParts(terms)[0])
	d := g.NewTyped(generator.FormatTerms(collected...), "%s", prompt).SetFormat(answer.SimplifiedFormat).
		SetHint("%s are like terms, so collect them first. Each term keeps the sign in front of it.", english.FormatList(generator.FormatStringers(firstKind)...)).
		SetScaffold(collected[0].String(), "Start with the %s. What is %s?", formatTermKind(collected[0].Letters), generator.FormatTerms(firstKind...))
	// IgnoresSignOfTerm changes only a total of like terms with opposite signs, so its feedback names one of those.
	hasPositiveLikeTerm := func(t generator.Term) bool {
		return slices.ContainsFunc(selectLikeTerms(terms, t.Letters), func(like generator.Term) bool { return like.Coefficient > 0 })
	}
	if index := slices.IndexFunc(terms, func(t generator.Term) bool { return t.Coefficient < 0 && hasPositiveLikeTerm(t) }); index >= 0 {
		d.AddBuggyAnswer(IgnoresSignOfTerm, generator.FormatTerms(collectIgnoringSigns(terms)...)).
			SetFeedback(IgnoresSignOfTerm, "Look at the sign in front of each term. The minus sign before %s belongs to that term, and to no other.", terms[index].Abs())
	}
	if canShowAsTiles(1, terms...) {
		d.SetModel(buildTiles(1, terms...))
	}
	figures := listCollectionFigures(terms)
	d.AddSolutionLine("Put like terms together, each with its sign: %s.", generator.FormatTerms(groupTerms(terms)...)).IllustrateLine(figures[0])
	for index, total := range collected {
		if like := selectLikeTerms(terms, total.Letters); len(like) > 1 {
			d.AddSolutionLine("Collect the %s: %s = {%s}.", formatTermKind(total.Letters), generator.FormatTerms(like...), total).IllustrateLine(figures[index+1])
		}
	}
	return addJoinedAnswer(d, collected...).AddSolutionLine("Unlike terms stay apart, so the answer is %s.", d.Key()).IllustrateLine(figures[3])
}

// listCollectionFigures shows terms, which are of two kinds, grouped, with each kind collected, and then simplified.
func listCollectionFigures(terms []generator.Term) []diagram.Source {
	grouped, collected := groupTerms(terms), collectTerms(terms)
	if !canShowAsTiles(1, terms...) {
		firstKind, secondKind := selectLikeTerms(terms, collected[0].Letters), selectLikeTerms(terms, collected[1].Letters)
		rest := strings.TrimPrefix(generator.FormatTerms(grouped...), generator.FormatTerms(firstKind...)+" ")
		steps := diagram.NewSteps(fmt.Sprintf("[%s] %s", generator.FormatTerms(firstKind...), rest),
			fmt.Sprintf("%s [%s]", collected[0], rest), generator.FormatTerms(collected...))
		if len(secondKind) == 1 {
			steps = diagram.NewSteps(steps.Lines[0], steps.Lines[2])
		}
		return []diagram.Source{steps.AskLine(1), steps.AskLine(2), steps, diagram.NewSteps(generator.FormatTerms(terms...), generator.FormatTerms(collected...))}
	}
	tiles := buildTiles(1, grouped...)
	figures := []diagram.Source{tiles}
	for _, total := range collected {
		tiles = cancelZeroPairs(tiles, total)
		figures = append(figures, tiles.HighlightLetter(total.Letters))
	}
	return append(figures, buildLabelledTiles(1, collected...))
}

// cancelZeroPairs crosses out equal numbers of positive and negative tiles of the kind of total, to leave total.
func cancelZeroPairs(tiles *diagram.AlgebraTiles, total generator.Term) *diagram.AlgebraTiles {
	tileCount := 0
	for _, group := range tiles.Groups {
		if group.Letter == total.Letters {
			tileCount += group.CountTiles()
		}
	}
	pairCount := (tileCount - total.Abs().Coefficient) / 2
	remainingByIsNegative := map[bool]int{false: pairCount, true: pairCount}
	for index, group := range slices.Backward(tiles.Groups) {
		if group.Letter == total.Letters {
			removedCount := min(group.CountTiles(), remainingByIsNegative[group.Count < 0])
			remainingByIsNegative[group.Count < 0] -= removedCount
			tiles = tiles.RemoveTiles(index, removedCount)
		}
	}
	return tiles
}

func generateLikeTermSelection(g *generator.Sampler) *generator.Draft {
	x, y := sampleLetterPair(g)
	letters := g.SelectByLevel(x, g.Pick(x+y, x+"²"), g.Pick(x+"²"+y, x+y+"²"))
	otherKinds := slices.DeleteFunc(g.SelectByLevel([]string{"", y, x + y}, []string{x, y, x + y, x + "²"}, []string{x + y, x + "²", x + "²" + y, x + y + "²"}),
		func(kind string) bool { return kind == letters })
	numbers := g.SampleDistinct(4, 2, 12)
	target := generator.NewTerm(numbers[0], letters)
	like := []generator.Term{generator.NewTerm(numbers[1], letters), generator.NewTerm(g.Pick(1, -numbers[2]), letters), generator.NewTerm(numbers[3], letters)}[:g.SampleInt(2, 3)]
	var unlike []generator.Term
	for index, kind := range otherKinds {
		unlike = append(unlike, generator.NewTerm(numbers[index], kind))
	}
	correct, incorrect := generator.FormatStringers(like), generator.FormatStringers(unlike)
	table := diagram.NewTable("term|letters")
	for _, t := range slices.Concat(like, unlike) {
		table = table.AddRow("%s|%s", t, cmp.Or(t.Letters, "none"))
	}
	sorted := table
	for index := range like {
		sorted = sorted.WithRowTone(index+1, diagram.Highlighted)
	}
	return g.NewSelectAll(correct, incorrect, "Tick every term that is like %s.", target).
		SetHint("Cover up the %d in %s. A like term has exactly the same letters, with the same powers.", target.Coefficient, target).
		SetChoiceScaffold(generator.ListOptions("The letters and their powers", "The number in front", "The sign in front"), "What must be the same in two like terms?").
		AddSolutionLine("Ignore the numbers and signs, and look for exactly %s.", letters).IllustrateLine(table).
		AddSolutionLine("The like terms are %s.", english.FormatList(correct...)).IllustrateLine(sorted)
}

func generatePerimeter(g *generator.Sampler) *generator.Draft {
	letter, coefficients, constants := g.SampleLetter(), g.SampleDistinct(2, 1, g.SelectByLevel(2, 3, 5)), g.SampleDistinct(2, 1, g.SelectByLevel(4, 5, 9))
	first := []generator.Term{generator.NewTerm(coefficients[0], letter), generator.NewTerm(constants[0], "")}
	second := []generator.Term{generator.NewTerm(coefficients[1], letter), generator.NewTerm(constants[1]*g.SelectByLevel(1, sampleSign(g), -1), "")}
	firstText, secondText := generator.FormatTerms(first...), generator.FormatTerms(second...)
	prompt, terms := fmt.Sprintf("A rectangle has sides of %s and %s.", firstText, secondText), slices.Concat(first, second, first, second)
	if g.Level == 1 || g.Level == 2 && g.SampleOneIn(2) {
		third := generator.NewTerm(max(coefficients[0], coefficients[1]), letter)
		prompt, terms = fmt.Sprintf("A triangle has sides of %s, %s and %s.", firstText, secondText, third), slices.Concat(first, second, []generator.Term{third})
	}
	if hasZeroTerm(collectTerms(terms)) {
		return nil
	}
	return draftCollection(g, terms, prompt+" Write its perimeter in simplest form.").
		SetHint("Add all the sides: %s. Then collect the like terms.", generator.FormatTerms(terms...))
}

func generateMissingTerm(g *generator.Sampler) *generator.Draft {
	terms := sampleTerms(g)
	collected := collectTerms(terms)
	missing, given, total := terms[2], terms[0], collected[0]
	if hasZeroTerm(collected) || missing.Abs() == given {
		return nil
	}
	steps := diagram.NewSteps(fmt.Sprintf("%s + ? = %s", given, total), fmt.Sprintf("%s + %s = %s", given, missing.FormatFactor(), total))
	return g.NewTyped(missing.String(), "What term goes in the box?").SetFormat(answer.SimplifiedFormat).
		SetDisplay("%s + □ %s = %s", generator.FormatTerms(terms[:2]...), terms[3].FormatSigned(), generator.FormatTerms(collected...)).
		SetHint("Compare the %s on the two sides. The left has %s so far, and the right has %s.", formatTermKind(given.Letters), given, total).
		SetScaffold(generator.FormatWholeNumber(missing.Coefficient), "Look at the numbers in front of %s. What goes in the box? %d + □ = %s", given.Letters, given.Coefficient, generator.FormatWholeNumber(total.Coefficient)).
		AddSolutionLine("The %s already agree: %s = %s.", formatTermKind(collected[1].Letters), generator.FormatTerms(terms[1], terms[3]), collected[1]).
		AddSolutionLine("The box must turn %s into %s.", given, total).IllustrateLine(steps.RevealLines(1)).
		AddSolutionLine("Subtract to find it: %s − %s = {%s}.", total, given, missing).IllustrateLine(steps)
}
