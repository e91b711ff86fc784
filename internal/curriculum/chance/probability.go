package chance

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

// probability is favourable of total equally likely outcomes, or of total trials.
type probability struct{ favourable, total int }

// String returns the fraction without simplifying it.
func (p probability) String() string { return generator.FormatFraction(p.favourable, p.total) }

func (p probability) complement() probability { return probability{p.total - p.favourable, p.total} }

func (p probability) simplify() probability {
	factor := intmath.GCD(p.favourable, p.total)
	return probability{p.favourable / factor, p.total / factor}
}

// formatResult returns the simplest form as a blank, after the fraction itself if that differs.
func (p probability) formatResult() string {
	if simplest := p.simplify(); simplest != p {
		return fmt.Sprintf("%s = {%s}", p, simplest)
	}
	return fmt.Sprintf("{%s}", p)
}

// computeExpected returns the expected frequency in trialCount trials, rounded down.
func (p probability) computeExpected(trialCount int) int { return trialCount * p.favourable / p.total }

// buildScale returns the probability scale with a pointer at p.
func (p probability) buildScale() diagram.ChanceScale {
	return diagram.NewProbabilityScale(p.total).Mark(p.favourable, p.String())
}

// newProbabilityQuestion starts a question whose key is p, with the buggy answers that any such question has.
func newProbabilityQuestion(g *generator.Sampler, p probability, prompt string, args ...any) *generator.Draft {
	d := g.NewTyped(p.String(), prompt, args...).SetFormat(answer.ProbabilityFormat).
		AddBuggyAnswer(ComparesWithFailures, computeOdds(p).String()).
		SetFeedback(ComparesWithFailures, "That compares %d with the other %d. The denominator counts everything, including those %[1]d.", p.favourable, p.total-p.favourable)
	if p.total == 100 { // The count would be read as a percentage without its sign.
		return d
	}
	return d.AddBuggyAnswer(GivesCount, formatCountAsProbability(p)).
		SetFeedback(GivesCount, "%d is a count. A probability also says what that is out of, so write a fraction.", p.favourable)
}

// chanceWord is a position on the chance line, in quarters.
type chanceWord int

const (
	impossible chanceWord = iota
	unlikely
	evenChance
	likely
	certain
)

func listChanceWords() []chanceWord {
	return []chanceWord{impossible, unlikely, evenChance, likely, certain}
}

func (w chanceWord) String() string {
	return [...]string{"impossible", "unlikely", "even chance", "likely", "certain"}[w]
}

// formatStrict returns w with the words that rule out the extreme beside it.
func (w chanceWord) formatStrict() string {
	if extreme := exaggerateWord(w); extreme != w {
		return fmt.Sprintf("%s, but not %s", w, extreme)
	}
	return w.String()
}

// describeShare says what share of the outcomes has the chance w.
func (w chanceWord) describeShare() string {
	return [...]string{"none of them", "less than half", "exactly half", "more than half, but not all", "all of them"}[w]
}

// describeMeaning explains w to a child.
func (w chanceWord) describeMeaning() string {
	return [...]string{"It cannot happen", "It could happen, but probably will not", "It happens about half the time", "It will probably happen, but might not", "It must happen"}[w]
}

func (w chanceWord) buildScale(label string) diagram.ChanceScale {
	return diagram.NewChanceScale(int(certain)).Mark(int(w), label)
}

func (p probability) classify() chanceWord {
	switch p.favourable {
	case 0:
		return impossible
	case p.total:
		return certain
	}
	return evenChance + chanceWord(cmp.Compare(2*p.favourable, p.total))
}

// sampleProbability returns a probability out of total that word clearly describes. For evenChance, an odd total is
// reduced by 1.
func sampleProbability(g *generator.Sampler, word chanceWord, total int) probability {
	minority := g.SampleInt(1, total/3)
	if word == evenChance {
		total -= total % 2
	}
	return probability{[...]int{0, minority, total / 2, total - minority, total}[word], total}
}

// sampleFrequency simulates trialCount trials that each succeed with probability p. Beyond maxExactCount trials it
// uses a bell-shaped approximation that stays within two standard deviations.
func sampleFrequency(g *generator.Sampler, p probability, trialCount int) (successCount int) {
	const maxExactCount = 30
	if trialCount > maxExactCount {
		deviation := float64(g.SampleInt(-100, 100)+g.SampleInt(-100, 100)) / 100 * p.computeStandardDeviation(trialCount)
		return p.computeExpected(trialCount) + int(deviation)
	}
	for range trialCount {
		if g.SampleInt(1, p.total) <= p.favourable {
			successCount++
		}
	}
	return successCount
}

func (p probability) computeStandardDeviation(trialCount int) float64 {
	return math.Sqrt(float64(trialCount*p.favourable*(p.total-p.favourable))) / float64(p.total)
}

// sampleHalfComparison returns count probabilities, of which only the first is above a half. Above level 1 the totals
// differ, and the second usually has the most favourable outcomes.
func sampleHalfComparison(g *generator.Sampler, count, maxTotal int) []probability {
	total := g.SampleInt(maxTotal/4, maxTotal/2)
	if g.Level == 1 {
		total = g.SampleInt(maxTotal/2, 3*maxTotal/4)
	}
	best := probability{g.SampleInt(total/2+1, total-1), total}
	probabilities := []probability{best}
	for index := 1; index < count; index++ {
		if g.Level > 1 {
			total = g.SampleInt(maxTotal/2, maxTotal)
		}
		other := probability{g.SampleInt(1, total/2), total}
		if g.Level > 1 && index == 1 && !g.SampleOneIn(8) {
			other.favourable = g.SampleInt(best.favourable+1, maxTotal/2)
			other.total = g.SampleInt(2*other.favourable, maxTotal)
		}
		probabilities = append(probabilities, other)
	}
	return probabilities
}

// buildTrialBar shares trialCount trials among the outcomes of p, and shades the favourable ones.
func buildTrialBar(p probability, trialCount int) *diagram.BarModel {
	size, bar, shadedLabel := trialCount/p.total, diagram.NewBarModel(""), ""
	if p.favourable > 0 {
		bar, shadedLabel = bar.AddUnits(p.favourable, size, strconv.Itoa(size), diagram.Primary), strconv.Itoa(size*p.favourable)
	}
	return bar.AddUnits(p.total-p.favourable, size, strconv.Itoa(size), diagram.Blank).WithTotal(generator.FormatWholeNumber(trialCount)).AddBrace(0, 1, shadedLabel)
}

// percentage is a probability in hundredths.
type percentage int

// notation is a way to write a percentage.
type notation int

const (
	asFraction notation = iota
	asDecimal
	asPercent
)

func (p percentage) toFraction() probability { return probability{int(p), 100}.simplify() }

func (p percentage) format(n notation) string {
	switch n {
	case asDecimal:
		return generator.FormatDecimal(int(p), 2)
	case asPercent:
		return generator.FormatWholeNumber(int(p)) + "%"
	default:
		return generator.FormatSimplestFraction(int(p), 100)
	}
}

func sampleNotation(g *generator.Sampler) notation { return g.Pick(asFraction, asDecimal, asPercent) }
