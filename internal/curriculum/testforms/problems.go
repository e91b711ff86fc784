package testforms

// listProblemGroups returns the problems grouped by misconception. Each has numbers for sets A, B, C and Spare.
func listProblemGroups() [][]problem {
	return [][]problem{
		{ // Longer is larger
			{skillCompare, 1, kindComparison, variants{"0.8 0.75", "0.7 0.65", "0.9 0.85", "0.6 0.55"}},
			{skillOrder, 2, kindLargest, variants{"0.6 0.48 0.215", "0.8 0.57 0.324", "0.7 0.39 0.146", "0.9 0.68 0.435"}},
			{skillCompare, 2, kindComparison, variants{"4.63 4.8", "5.42 5.7", "2.34 2.6", "7.51 7.9"}},
			{skillOrder, 2, kindSmallest, variants{"3.7 3.41 3.162", "6.8 6.52 6.273", "4.9 4.63 4.381", "8.6 8.34 8.125"}},
			{skillOrder, 3, kindOrder, variants{"0.5 0.175 0.62", "0.6 0.285 0.73", "0.4 0.195 0.56", "0.7 0.365 0.84"}},
			{skillOrder, 3, kindLargest, variants{"1.3 1.64 1.215", "2.4 2.75 2.326", "3.5 3.86 3.437", "5.2 5.53 5.148"}},
		},
		{ // Two separate numbers
			{skillAdd, 1, kindExpression, variants{"0.7 + 0.6", "0.8 + 0.5", "0.9 + 0.4", "0.6 + 0.8"}},
			{skillAdd, 1, kindExpression, variants{"2.8 + 3.6", "3.7 + 4.5", "1.9 + 5.6", "4.6 + 2.7"}},
			{skillMultiplyByWhole, 1, kindExpression, variants{"2.4 × 3", "3.6 × 2", "1.3 × 4", "2.7 × 2"}},
			{skillAdd, 1, kindExpression, variants{"6.9 + 8.5", "7.6 + 5.8", "8.7 + 4.9", "9.5 + 3.8"}},
			{skillAdd, 2, kindExpression, variants{"1.75 + 2.48", "2.65 + 3.57", "3.85 + 1.39", "4.55 + 2.68"}},
			{skillMultiplyByWhole, 2, kindExpression, variants{"3.7 × 4", "4.8 × 3", "2.9 × 6", "5.6 × 4"}},
		},
		{ // Below one is negative
			{skillTenths, 1, kindComparison, variants{"0.6 0", "0.7 0", "0.4 0", "0.8 0"}},
			{skillTenths, 2, kindSmallest, variants{"0.3 0 1", "0.5 0 1", "0.2 0 1", "0.9 0 1"}},
			{skillHundredths, 1, kindComparison, variants{"0 0.22", "0 0.33", "0 0.44", "0 0.11"}},
			{skillCompare, 2, kindOrder, variants{"0.4 0 2", "0.8 0 3", "0.6 0 4", "0.7 0 5"}},
			{skillHundredths, 2, kindLargest, variants{"0 0.26 0.61", "0 0.37 0.72", "0 0.18 0.53", "0 0.49 0.84"}},
			{skillHundredths, 2, kindComparison, variants{"0.04 0", "0.03 0", "0.06 0", "0.02 0"}},
		},
		{ // Multiplying makes bigger
			{skillSizeOfAnswers, 1, kindExpressionOnLeft, variants{"14 × 0.5", "18 × 0.5", "16 × 0.5", "12 × 0.5"}},
			{skillMultiplyByWhole, 1, kindExpression, variants{"24 × 0.5", "26 × 0.5", "22 × 0.5", "28 × 0.5"}},
			{skillSizeOfAnswers, 2, kindExpressionOnRight, variants{"36 × 0.8", "28 × 0.8", "44 × 0.8", "52 × 0.8"}},
			{skillSizeOfAnswers, 2, kindExpressionOnLeft, variants{"63 × 0.25", "57 × 0.25", "71 × 0.25", "49 × 0.25"}},
			{skillMultiplyByWhole, 2, kindExpression, variants{"30 × 0.2", "40 × 0.2", "20 × 0.2", "60 × 0.2"}},
			{skillSizeOfAnswers, 2, kindExpressionOnRight, variants{"7.3 × 0.4", "6.7 × 0.4", "8.3 × 0.4", "9.1 × 0.4"}},
		},
		{ // Shorter is larger
			{skillCompare, 1, kindComparison, variants{"0.4 0.45", "0.3 0.35", "0.6 0.65", "0.2 0.25"}},
			{skillOrder, 2, kindLargest, variants{"0.3 0.64 0.875", "0.2 0.53 0.764", "0.4 0.71 0.982", "0.1 0.42 0.653"}},
			{skillOrder, 2, kindComparison, variants{"5.736 5.62", "3.847 3.51", "6.925 6.74", "2.658 2.43"}},
			{skillOrder, 3, kindSmallest, variants{"7.3 7.36 7.368", "4.6 4.62 4.627", "9.4 9.45 9.453", "1.8 1.83 1.834"}},
			{skillOrder, 3, kindOrder, variants{"2.3 2.14 2.586", "5.4 5.23 5.697", "8.5 8.31 8.742", "3.6 3.42 3.819"}},
			{skillOrder, 3, kindSmallest, variants{"0.4 0.27 0.815", "0.5 0.38 0.926", "0.3 0.16 0.734", "0.6 0.45 0.871"}},
		},
		{ // Zeros misread
			{skillZeros, 1, kindComparison, variants{"0.07 0.7", "0.06 0.6", "0.09 0.9", "0.04 0.4"}},
			{skillZeros, 2, kindLargest, variants{"0.08 0.53 0.31", "0.07 0.46 0.24", "0.09 0.62 0.43", "0.06 0.35 0.17"}},
			{skillZeros, 1, kindComparison, variants{"0.50 0.5", "0.30 0.3", "0.80 0.8", "0.20 0.2"}},
			{skillZeros, 2, kindComparison, variants{"3.24 3.09", "5.31 5.08", "6.15 6.07", "4.23 4.06"}},
			{skillZeros, 2, kindSmallest, variants{"1.06 1.41 1.29", "2.08 2.52 2.37", "4.05 4.33 4.18", "7.09 7.64 7.46"}},
			{skillZeros, 2, kindComparison, variants{"2.5 2.05", "4.3 4.03", "7.2 7.02", "6.8 6.08"}},
		},
		{ // Dividing makes smaller
			{skillSizeOfAnswers, 1, kindExpressionOnLeft, variants{"14 ÷ 0.5", "18 ÷ 0.5", "16 ÷ 0.5", "12 ÷ 0.5"}},
			{skillDivide, 1, kindExpression, variants{"8 ÷ 0.5", "6 ÷ 0.5", "4 ÷ 0.5", "2 ÷ 0.5"}},
			{skillSizeOfAnswers, 2, kindExpressionOnRight, variants{"27 ÷ 0.9", "45 ÷ 0.9", "36 ÷ 0.9", "54 ÷ 0.9"}},
			{skillSizeOfAnswers, 2, kindExpressionOnLeft, variants{"63 ÷ 0.25", "57 ÷ 0.25", "71 ÷ 0.25", "49 ÷ 0.25"}},
			{skillDivide, 2, kindExpression, variants{"3 ÷ 0.1", "5 ÷ 0.1", "7 ÷ 0.1", "9 ÷ 0.1"}},
			{skillSizeOfAnswers, 2, kindExpressionOnRight, variants{"7.2 ÷ 0.4", "6.8 ÷ 0.4", "8.4 ÷ 0.4", "9.2 ÷ 0.4"}},
		},
	}
}

// listSpareProblems returns the further problems of Spare, which has all four variants of each. A guess rarely matches
// their buggy answers. In the orderings, each misconception about size gives its own order, which is at least two swaps
// from the key.
func listSpareProblems() []problem {
	return []problem{
		{skillOrder, 3, kindOrder, variants{"0 0.072 0.3 0.45 0.618", "0 0.085 0.2 0.36 0.547", "0 0.091 0.4 0.58 0.763", "0 0.064 0.1 0.27 0.439"}},
		{skillOrder, 3, kindOrder, variants{"0 0.083 0.5 0.61 0.724", "0 0.096 0.6 0.72 0.851", "0 0.057 0.2 0.34 0.416", "0 0.078 0.1 0.43 0.592"}},
		{skillOrder, 3, kindOrder, variants{"3.081 3.2 3.47 3.615", "6.094 6.5 6.63 6.728", "1.075 1.3 1.52 1.649", "8.062 8.1 8.35 8.483"}},
		{skillMultiplyByWhole, 1, kindExpression, variants{"8 × 0.5", "6 × 0.5", "20 × 0.1", "50 × 0.1"}},
		{skillMultiplyByWhole, 2, kindExpression, variants{"12 × 0.25", "15 × 0.2", "32 × 0.5", "35 × 0.2"}},
		{skillDivide, 1, kindExpression, variants{"10 ÷ 0.5", "20 ÷ 0.5", "4 ÷ 0.1", "6 ÷ 0.1"}},
		{skillDivide, 2, kindExpression, variants{"6 ÷ 0.2", "8 ÷ 0.4", "4 ÷ 0.25", "9 ÷ 0.3"}},
	}
}
