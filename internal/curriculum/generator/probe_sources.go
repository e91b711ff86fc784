package generator

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"

	"foothold/internal/curriculum/item"
)

const (
	// Each part is sampled at each level in rounds of roundSampleCount, until every misconception has a source with a
	// mean power of sufficientMeanPower, or for maxRoundCount rounds.
	roundSampleCount, maxRoundCount = 5, 6
	sufficientMeanPower             = .6
	// Another source is listed beside the best if its mean power is minRelativeMeanPower of the best's, and the mean over only its
	// detecting questions is minRelativeDetectingPower of the best's.
	minRelativeMeanPower, minRelativeDetectingPower = .3, .7
)

// probeIndex lists the probe sources of each of a skill's misconceptions, best first.
type probeIndex map[item.MisconceptionID][]item.ProbeSource

// newProbeSourceLister returns a skill's ListProbeSources. It samples parts on its first call, with a fixed seed.
func newProbeSourceLister(parts []item.Part, misconceptions []item.MisconceptionID) func(item.MisconceptionID) []item.ProbeSource {
	loadIndex := sync.OnceValue(func() probeIndex { return buildProbeIndex(parts, misconceptions) })
	return func(id item.MisconceptionID) []item.ProbeSource { return loadIndex()[id] }
}

// sourceSample is the distinct questions sampled from one part at one level.
type sourceSample struct {
	partIndex, level int
	texts            []string
	// powers has an element for each of the skill's misconceptions.
	powers []powerSum
}

// powerSum adds up the positive results of item.Question.ComputeDetectionPower.
type powerSum struct {
	sum   float64
	count int
}

func (p powerSum) computeMean() float64 { return p.sum / float64(max(p.count, 1)) }

func buildProbeIndex(parts []item.Part, misconceptions []item.MisconceptionID) probeIndex {
	var samples []*sourceSample
	for partIndex, part := range parts {
		for level := part.MinLevel; level <= part.Level; level++ {
			samples = append(samples, &sourceSample{partIndex: partIndex, level: level, powers: make([]powerSum, len(misconceptions))})
		}
	}
	r, index := rand.New(rand.NewPCG(1, 1)), probeIndex{}
	isWeak := func(id item.MisconceptionID) bool {
		return len(index[id]) == 0 || index[id][0].MeanPower < sufficientMeanPower
	}
	for round := 1; round <= maxRoundCount && slices.ContainsFunc(misconceptions, isWeak); round++ {
		for _, sample := range samples {
			for range roundSampleCount {
				sample.addQuestion(parts[sample.partIndex].Generate(r, sample.level), misconceptions)
			}
		}
		for i, id := range misconceptions {
			index[id] = listBestSources(samples, i, round*roundSampleCount)
		}
	}
	return index
}

func (s *sourceSample) addQuestion(q item.Question, misconceptions []item.MisconceptionID) {
	if len(q.BuggyAnswers) == 0 {
		return
	}
	if text := q.Body.Text(); !slices.Contains(s.texts, text) {
		s.texts = append(s.texts, text)
		for i, id := range misconceptions {
			if power := q.ComputeDetectionPower(id); power > 0 {
				s.powers[i] = powerSum{s.powers[i].sum + power, s.powers[i].count + 1}
			}
		}
	}
}

// listBestSources returns the sources of the misconception at misconceptionIndex, from samples of sampleCount questions.
func listBestSources(samples []*sourceSample, misconceptionIndex, sampleCount int) (sources []item.ProbeSource) {
	samples = slices.SortedStableFunc(slices.Values(samples), func(a, b *sourceSample) int {
		return cmp.Compare(b.powers[misconceptionIndex].sum, a.powers[misconceptionIndex].sum)
	})
	for _, sample := range samples {
		power, best := sample.powers[misconceptionIndex], samples[0].powers[misconceptionIndex]
		if power.sum > minRelativeMeanPower*best.sum && power.computeMean() >= minRelativeDetectingPower*best.computeMean() {
			sources = append(sources, item.ProbeSource{PartIndex: sample.partIndex, Level: sample.level, MeanPower: power.sum / float64(sampleCount)})
		}
	}
	return sources
}
