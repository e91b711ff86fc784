package item

import "slices"

// Topic groups skills on pages. A custom skill stores its value.
type Topic string

// The built-in topics.
const (
	PlaceValue     Topic = "Place value"
	AddSubtract    Topic = "Adding and subtracting"
	MultiplyDivide Topic = "Multiplying and dividing"
	Factors        Topic = "Factors and primes"
	Fractions      Topic = "Fractions"
	Decimals       Topic = "Decimals"
	Percentages    Topic = "Percentages"
	Ratio          Topic = "Ratio"
	Integers       Topic = "Integers"
	Expressions    Topic = "Order of operations"
	WordProblems   Topic = "Word and money problems"
	PowersAndRoots Topic = "Index laws and real numbers"

	Patterns             Topic = "Patterns and rules"
	AlgebraicExpressions Topic = "Algebraic expressions"
	Equations            Topic = "Equations"
	LinearGraphs         Topic = "Graphs of rules"

	Time             Topic = "Time"
	Measures         Topic = "Length, mass and capacity"
	Angles           Topic = "Angles"
	PerimeterAndArea Topic = "Perimeter and area"
	Volume           Topic = "Volume"
	Circles          Topic = "Circles and Pythagoras"
	Rates            Topic = "Rates and scale"

	Shapes          Topic = "Shapes"
	Solids          Topic = "Solids"
	Position        Topic = "Maps and coordinates"
	Transformations Topic = "Symmetry and transformations"

	DataDisplays Topic = "Tables and graphs"
	Averages     Topic = "Averages and spread"
	Sampling     Topic = "Surveys and samples"

	Chance Topic = "Chance"
)

// CustomTopic holds a school's skills that fit no built-in topic.
const CustomTopic Topic = "Our own questions"

// Strand is a group of topics in which a pupil has one working level. Its value is stored, and is shown on pages.
type Strand string

// The strands of the Australian Curriculum.
const (
	Number      Strand = "Number"
	Algebra     Strand = "Algebra"
	Measurement Strand = "Measurement"
	Space       Strand = "Space"
	Statistics  Strand = "Statistics"
	Probability Strand = "Probability"
)

// ListStrands returns the strands in the order in which pages show them.
func ListStrands() []Strand {
	return []Strand{Number, Algebra, Measurement, Space, Statistics, Probability}
}

var topicsByStrand = map[Strand][]Topic{
	Number: {
		PlaceValue, AddSubtract, MultiplyDivide, Factors, Fractions, Decimals, Percentages, Ratio, Integers, Expressions, WordProblems,
		PowersAndRoots,
	},
	Algebra:     {Patterns, AlgebraicExpressions, Equations, LinearGraphs},
	Measurement: {Time, Measures, Angles, PerimeterAndArea, Volume, Circles, Rates},
	Space:       {Shapes, Solids, Position, Transformations},
	Statistics:  {DataDisplays, Averages, Sampling},
	Probability: {Chance},
}

// Strand returns the strand of a built-in topic, or "" for any other topic.
func (t Topic) Strand() Strand {
	for strand, topics := range topicsByStrand {
		if slices.Contains(topics, t) {
			return strand
		}
	}
	return ""
}

// CompareTopics orders the built-in topics by strand and then as declared. Any other topic comes after them.
func CompareTopics(a, b Topic) int { return a.computeRank() - b.computeRank() }

func (t Topic) computeRank() (rank int) {
	for _, strand := range ListStrands() {
		if index := slices.Index(topicsByStrand[strand], t); index >= 0 {
			return rank + index
		}
		rank += len(topicsByStrand[strand])
	}
	return rank
}
