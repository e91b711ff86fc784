package algebra

import (
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// sampleLetterPair returns two letters, in alphabetical order, whose product cannot be read as a word.
func sampleLetterPair(g *generator.Sampler) (first, second string) {
	pair := g.Pick("xy", "xy", "pq", "kn")
	return pair[:1], pair[1:]
}

// sampleSign returns 1 or −1.
func sampleSign(g *generator.Sampler) int { return g.Pick(1, -1) }

// splitLetters returns each factor of letters: x, x and y for "x²y".
func splitLetters(letters string) (factors []string) {
	for _, character := range letters {
		switch last := len(factors) - 1; character {
		case '²':
			factors = append(factors, factors[last])
		case '³':
			factors = append(factors, factors[last], factors[last])
		default:
			factors = append(factors, string(character))
		}
	}
	return factors
}

// multiplyLetters returns the product of a and b in alphabetical order: "x²y" for "xy" and "x".
func multiplyLetters(a, b string) (product string) {
	factors := strings.Join(slices.Sorted(slices.Values(splitLetters(a+b))), "")
	for factors != "" {
		count := strings.Count(factors, factors[:1])
		if product += factors[:1]; count > 1 {
			product += answer.FormatSuperscript(generator.FormatWholeNumber(count))
		}
		factors = factors[count:]
	}
	return product
}

func multiplyTerms(a, b generator.Term) generator.Term {
	return generator.NewTerm(a.Coefficient*b.Coefficient, multiplyLetters(a.Letters, b.Letters))
}

// listLetterParts returns the distinct Letters of terms in order of appearance, except that "" is last.
func listLetterParts(terms []generator.Term) (parts []string) {
	for _, t := range terms {
		if !slices.Contains(parts, t.Letters) {
			parts = append(parts, t.Letters)
		}
	}
	if index := slices.Index(parts, ""); index >= 0 {
		parts = append(slices.Delete(parts, index, index+1), "")
	}
	return parts
}

func selectLikeTerms(terms []generator.Term, letters string) []generator.Term {
	return slices.DeleteFunc(slices.Clone(terms), func(t generator.Term) bool { return t.Letters != letters })
}

// groupTerms returns terms with like terms adjacent.
func groupTerms(terms []generator.Term) (grouped []generator.Term) {
	for _, letters := range listLetterParts(terms) {
		grouped = append(grouped, selectLikeTerms(terms, letters)...)
	}
	return grouped
}

// collectTerms returns a term for each element of listLetterParts. Its coefficient may be zero.
func collectTerms(terms []generator.Term) (collected []generator.Term) {
	for _, t := range groupTerms(terms) {
		if last := len(collected) - 1; last >= 0 && collected[last].Letters == t.Letters {
			collected[last].Coefficient += t.Coefficient
		} else {
			collected = append(collected, t)
		}
	}
	return collected
}

func hasZeroTerm(terms []generator.Term) bool {
	return slices.ContainsFunc(terms, func(t generator.Term) bool { return t.Coefficient == 0 })
}

// formatTermKind names the terms that have letters: "x terms", or "numbers".
func formatTermKind(letters string) string {
	if letters == "" {
		return "numbers"
	}
	return letters + " terms"
}

// buildTiles returns a group of tiles for each of terms, in each of rowCount rows.
func buildTiles(rowCount int, terms ...generator.Term) *diagram.AlgebraTiles {
	tiles := diagram.NewTiles(rowCount)
	for _, t := range terms {
		tiles = tiles.AddTiles(t.Coefficient, t.Letters)
	}
	return tiles
}

// buildLabelledTiles is buildTiles with the total of each group beneath it. No term may be zero.
func buildLabelledTiles(rowCount int, terms ...generator.Term) *diagram.AlgebraTiles {
	tiles := buildTiles(rowCount, terms...)
	for index, t := range terms {
		tiles = tiles.WithLabel(index, t.ScaleBy(rowCount).String())
	}
	return tiles
}

// canShowAsTiles reports whether terms are linear, and few enough to draw.
func canShowAsTiles(rowCount int, terms ...generator.Term) bool {
	return !slices.ContainsFunc(terms, func(t generator.Term) bool { return len(t.Letters) > 1 }) && !buildTiles(rowCount, terms...).Layout().IsTooLarge
}

// addJoinedAnswer adds the answer of JoinsUnlikeTerms to a question whose key is the sum of terms, unless it would have a cube.
func addJoinedAnswer(d *generator.Draft, terms ...generator.Term) *generator.Draft {
	if joined := joinTerms(terms...); joined.Coefficient != 0 && !strings.ContainsAny(joined.Letters, "³⁴") {
		d.AddBuggyAnswer(JoinsUnlikeTerms, joined.String()).
			SetFeedback(JoinsUnlikeTerms, "The %s and the %s are unlike, so they cannot be joined into one term.", formatTermKind(terms[0].Letters), formatTermKind(terms[1].Letters))
	}
	return d
}
