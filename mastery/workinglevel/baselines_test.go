package workinglevel_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/workinglevel"
)

func newStrandScales(strands ...item.Strand) workinglevel.Scales {
	var skills []*item.Skill
	for _, strand := range strands {
		skills = append(skills, &item.Skill{Strand: strand, Year: item.FirstYear}, &item.Skill{Strand: strand, Year: item.LastYear})
	}
	return workinglevel.NewScales(skills)
}

func TestAnswersInOneStrandMoveTheOthersLess(t *testing.T) {
	scales, onlyNumber := newStrandScales(item.ListStrands()...), newStrandScales(item.Number)
	baselines, alone, prior := scales.ComputePriors(4), onlyNumber.ComputePriors(4), scales[0].ComputePrior(4)
	for range 8 {
		o := workinglevel.Observation{SkillYear: 5, Correct: true}
		baselines.ApplyObservation(scales, scales.Find(item.Number), o)
		alone.ApplyObservation(onlyNumber, onlyNumber[0], o)
	}
	number, space := *baselines.Find(item.Number), *baselines.Find(item.Space)
	if number != *alone.Find(item.Number) {
		t.Errorf("Number baseline = %+v, expected %+v as if there were no other strand", number, *alone.Find(item.Number))
	}
	if space.Mean < prior.Mean+1 || space.Mean >= number.Mean || space.StandardDeviation <= number.StandardDeviation {
		t.Errorf("Space baseline = %+v, expected it well above %+v, and lower and less certain than %+v", space, prior, number)
	}
}

func TestBaselinesStayValidAfterAnyHistory(t *testing.T) {
	scales, random := newStrandScales(item.ListStrands()...), rand.New(rand.NewPCG(1, 1))
	for trial := range 200 {
		baselines, correctProbabilities := scales.ComputePriors(trial%10), make([]float64, len(scales))
		for index := range correctProbabilities {
			correctProbabilities[index] = float64(random.IntN(3)) / 2
		}
		for range 400 {
			index := random.IntN(1 + trial%len(scales))
			baselines.ApplyObservation(scales, scales[index], workinglevel.Observation{
				SkillYear: item.FirstYear + random.IntN(7), Correct: random.Float64() < correctProbabilities[index],
				Elapsed: time.Duration(random.IntN(1+trial%3*2000)) * time.Hour,
			})
		}
		for index, entry := range baselines {
			if !(entry.StandardDeviation > 0) || math.IsNaN(entry.Mean) {
				t.Fatalf("trial %d: baseline = %+v, expected a mean and a positive standard deviation", trial, entry)
			}
			for other, covariance := range entry.Covariances {
				if correlation := covariance / entry.StandardDeviation / baselines[other].StandardDeviation; !(math.Abs(correlation) < 1) {
					t.Fatalf("trial %d: correlation of entries %d and %d = %v, expected it between -1 and 1", trial, index, other, correlation)
				}
			}
		}
	}
}
