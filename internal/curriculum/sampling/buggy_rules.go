package sampling

// computeValueFromHeights is the rule of HeightsShowRatio: the value of a column that is heightRatio times as tall as
// the one for shorterValue, wherever the axis starts.
func computeValueFromHeights(shorterValue, heightRatio int) int { return shorterValue * heightRatio }

// trustsIgnoringSize is the rule of SmallSampleIsEnough: whether a sample is taken to represent its population.
func trustsIgnoringSize(s sampleDesign) bool { return s.isRandom }

// trustsIgnoringBias is the rule of SizeCuresBias: whether a sample is taken to represent its population.
func trustsIgnoringBias(s sampleDesign) bool { return s.size >= minUsefulSize }

// classifyBySize is the rule of LargeSampleIsCensus: the method of a survey that asks askedCount people.
func classifyBySize(askedCount int) collectionMethod {
	if askedCount >= 100 {
		return census
	}
	return sampleSurvey
}

// estimateWithoutScaling is the rule of SampleCountIsEstimate.
func estimateWithoutScaling(sampleCount int) int { return sampleCount }

// predictIdenticalSample is the rule of SamplesMatchExactly: the count in a second sample.
func predictIdenticalSample(firstCount int) int { return firstCount }
