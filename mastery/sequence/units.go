package sequence

import "foothold/internal/calendar"

// unitsByYear is the scope and sequence: for each year level, the units of each term in teaching order. A term has up
// to ten steps. Every built-in skill is here once, in its own year and after its prerequisites.
var unitsByYear = map[int][calendar.TermsPerYear][]unit{
	2: {
		{
			{"Place value", []step{{"count-to-hundred"}}},
			{"Number facts", []step{{"bonds-to-ten"}, {"facts-to-twenty"}}},
			{"Shapes", []step{{"sides-and-corners"}, {"name-shapes"}}},
			{"Patterns", []step{{"step-patterns"}}},
			{"The calendar", []step{{"read-calendar"}}},
			{"Collecting data", []step{{"tally-tables"}}},
		},
		{
			{"Place value", []step{{"numbers-to-thousand"}, {"order-to-thousand"}, {"partition-numbers"}}},
			{"Length", []step{{"informal-lengths"}}},
			{"Adding and subtracting", []step{{"add-to-hundred"}, {"subtract-to-hundred"}}},
			{"Time", []step{{"oclock-and-half-past"}}},
		},
		{
			{"Parts and wholes", []step{{"regroup-tens-and-ones"}, {"parts-and-wholes"}}},
			{"Mass and capacity", []step{{"compare-mass-capacity"}}},
			{"Groups and sharing", []step{{"groups-and-rows"}, {"fair-shares"}, {"doubles-and-halves"}}},
			{"Graphs", []step{{"picture-graphs"}}},
		},
		{
			{"Halves and quarters", []step{{"halves-quarters-eighths"}, {"quarter-turns"}, {"quarter-hours"}}},
			{"Maps", []step{{"find-on-a-map"}, {"follow-directions"}}},
			{"Money and stories", []step{{"count-coins"}, {"first-stories"}}},
			{"Patterns", []step{{"shape-patterns"}}},
		},
	},
	3: {
		{
			{"Place value", []step{{"place-value"}, {"numbers-in-words"}, {"compare-whole", "number-line-whole"}}},
			{"Time", []step{{"five-minute-times"}}},
			{"Mental strategies", []step{{"addition-facts"}, {"add-mentally"}, {"related-facts"}}},
			{"Data", []step{{"frequency-tables"}, {"column-graphs"}}},
		},
		{
			{"Place value", []step{{"rename-numbers"}, {"more-and-less"}}},
			{"Measuring", []step{{"choose-metric-units"}, {"read-a-ruler"}}},
			{"Multiplying and dividing", []step{{"equal-groups"}, {"sharing"}, {"first-tables"}}},
			{"Solids", []step{{"name-solids"}, {"faces-edges-vertices"}}},
		},
		{
			{"Written methods", []step{{"add-regroup"}, {"subtract-regroup"}, {"estimate-sums"}}},
			{"Time", []step{{"time-to-the-minute"}, {"units-of-time"}}},
			{"Fractions", []step{{"unit-fractions"}, {"name-fractions"}, {"make-a-whole"}}},
			{"Angles", []step{{"compare-with-right-angle"}}},
		},
		{
			{"Patterns and unknowns", []step{{"number-patterns"}, {"missing-numbers"}}},
			{"Mass and capacity", []step{{"read-scales-and-jugs"}}},
			{"Stories and money", []step{{"add-subtract-stories"}, {"dollars-and-cents"}, {"money-and-change"}}},
			{"Maps", []step{{"read-a-plan"}}},
			{"Chance", []step{{"chance-words"}, {"chance-experiments"}}},
		},
	},
	4: {
		{
			{"Place value", []step{{"large-numbers"}, {"round-whole"}}},
			{"Adding and subtracting", []step{{"odd-and-even"}, {"add-large"}, {"subtract-large"}}},
			{"Time", []step{{"am-and-pm"}, {"elapsed-time"}}},
			{"Times tables", []step{{"times-tables"}, {"division-facts"}}},
		},
		{
			{"Multiplying by tens", []step{{"multiply-by-tens"}, {"multiply-round-numbers"}}},
			{"Graphs", []step{{"scaled-pictographs"}, {"scaled-column-graphs", "choose-a-graph"}}},
			{"Fractions", []step{{"equivalent-fractions"}, {"fractions-on-line"}, {"mixed-numerals"}, {"count-by-fractions"}}},
			{"Maps", []step{{"grid-references", "compass-directions"}}},
		},
		{
			{"Multiplying and dividing", []step{{"multiply-one-digit"}, {"multiply-divide-stories"}}},
			{"Perimeter and area", []step{{"perimeter-of-shapes"}, {"area-by-counting"}}},
			{"Decimals", []step{{"tenths"}, {"hundredths"}, {"decimals-on-line"}, {"compare-decimals"}}},
			{"Measuring", []step{{"read-between-marks"}}},
		},
		{
			{"Equality and rules", []step{{"equals-sign", "balance-puzzles"}, {"follow-rules"}}},
			{"Angles, shapes and symmetry", []step{{"name-angles"}, {"combine-shapes"}, {"line-symmetry"}, {"rotational-symmetry"}}},
			{"Problem solving", []step{{"two-step-problems"}}},
			{"Chance", []step{{"order-chances"}, {"dependent-events"}}},
		},
	},
	5: {
		{
			{"Factors and multiples", []step{{"multiples"}, {"find-factors"}, {"divisibility"}}},
			{"Time", []step{{"twenty-four-hour-time"}}},
			{"Decimals", []step{{"thousandths"}, {"decimal-zeros"}, {"order-decimals"}}},
			{"Data", []step{{"dot-plots"}, {"line-graphs"}}},
		},
		{
			{"Multiplication", []step{{"multiply-two-digit"}, {"estimate-products"}}},
			{"Angles", []step{{"measure-angles", "estimate-angles"}}},
			{"Division", []step{{"fact-families", "divide-one-digit"}, {"zeros-in-division"}, {"remainders"}, {"interpret-remainders"}}},
			{"Length, perimeter and area", []step{{"mixed-metric-units"}, {"perimeter-problems", "compare-area-perimeter"}}},
		},
		{
			{"Comparing fractions", []step{{"compare-fractions"}, {"simplify-fractions"}}},
			{"Coordinates and transformations", []step{{"first-quadrant"}, {"translate-shapes"}, {"reflect-shapes"}, {"rotate-shapes"}}},
			{"Calculating with fractions", []step{{"add-like-fractions"}, {"add-related-fractions"}, {"fraction-of-quantity"}}},
		},
		{
			{"Fractions, decimals and percentages", []step{{"fractions-as-decimals"}, {"percent-meaning"}, {"percents-and-decimals"}}},
			{"Chance", []step{{"equally-likely-outcomes", "chance-from-results"}}},
			{"Equations and rules", []step{{"balance-products"}, {"rules-with-decisions"}}},
			{"Solids and volume", []step{{"nets-of-solids"}, {"count-cubes"}}},
			{"Money", []step{{"budgets"}}},
		},
	},
	6: {
		{
			{"Primes and squares", []step{{"primes"}, {"square-numbers"}}},
			{"Angles", []step{{"angles-on-a-line"}, {"angles-at-a-point"}}},
			{"Adding and subtracting decimals", []step{{"round-decimals"}, {"add-decimals"}, {"subtract-decimals"}}},
			{"Data", []step{{"side-by-side-graphs"}, {"mode-and-range"}}},
		},
		{
			{"Operations", []step{{"divide-two-digit"}, {"order-of-operations", "brackets"}}},
			{"Time", []step{{"timetables"}}},
			{"Multiplying and dividing decimals", []step{{"decimals-powers-of-ten"}, {"multiply-decimal-by-whole"}, {"divide-decimal-by-whole"}}},
			{"Metric units and area", []step{{"convert-lengths", "convert-mass-capacity"}, {"area-of-rectangles"}, {"rectilinear-areas"}}},
		},
		{
			{"Fractions", []step{{"order-fractions"}, {"add-unlike-fractions"}, {"add-mixed-numerals"}}},
			{"Shapes and solids", []step{{"tessellations", "cross-sections"}}},
			{"Percentages", []step{{"percents-and-fractions"}, {"percent-of-quantity"}, {"discounts"}}},
			{"Chance", []step{{"probability-scale"}, {"long-run-frequency"}}},
		},
		{
			{"Integers and coordinates", []step{{"integers-on-line"}, {"compare-integers"}, {"coordinates", "four-quadrants"}}},
			{"Patterns and rules", []step{{"growing-patterns"}, {"fraction-decimal-patterns"}, {"function-machines"}}},
			{"Problem solving", []step{{"fraction-problems"}}},
			{"Data", []step{{"pie-charts"}, {"misleading-graphs"}}},
		},
	},
	7: {
		{
			{"Powers and primes", []step{
				{"powers", "expanded-notation"}, {"square-roots", "powers-in-expressions"},
				{"prime-factors"}, {"highest-common-factor", "lowest-common-multiple"},
			}},
			{"Angles", []step{{"angles-in-parallel-lines"}, {"angles-in-triangles", "angles-in-polygons"}}},
			{"Integers", []step{{"add-integers"}, {"subtract-integers"}, {"negative-rationals"}}},
			{"Probability", []step{{"single-event-probability", "expected-frequency"}}},
		},
		{
			{"Fractions", []step{{"multiply-fraction-by-whole", "multiply-fractions"}, {"divide-fractions"}}},
			{"Classifying shapes", []step{{"classify-triangles", "classify-quadrilaterals"}, {"shape-flowcharts"}}},
			{"Decimals", []step{{"multiply-decimals", "size-of-answers"}, {"divide-by-decimals"}}},
			{"Algebra", []step{{"letters-for-numbers", "write-expressions"}, {"substitute-values"}, {"use-formulas", "vary-a-formula"}}},
		},
		{
			{"Percentages", []step{{"quantity-as-percent"}, {"percent-change", "profit-and-loss"}}},
			{"Area and volume", []step{{"area-of-parallelograms", "area-of-triangles"}, {"views-of-solids", "volume-of-boxes"}, {"volume-of-prisms"}}},
			{"Equations", []step{{"one-step-equations"}, {"two-step-equations"}, {"write-equations"}}},
			{"Statistics", []step{{"find-the-mean", "find-the-median"}, {"stem-and-leaf-plots", "choose-an-average"}}},
		},
		{
			{"Ratio", []step{{"write-ratios", "equivalent-ratios"}, {"share-in-ratio"}, {"scale-with-ratios", "scale-drawings"}, {"best-buys"}}},
			{"Circles", []step{{"parts-of-a-circle", "pi-and-circumference"}}},
			{"Rules and graphs", []step{{"rules-for-patterns"}, {"tables-of-values"}, {"story-graphs"}}},
			{"Transformations", []step{{"transform-coordinates", "rotate-coordinates"}}},
		},
	},
	8: {
		{
			{"Integers", []step{{"multiply-divide-integers"}, {"integer-expressions"}, {"add-signed-rationals", "multiply-signed-rationals"}}},
			{"Area and volume", []step{{"trapeziums-and-kites"}, {"composite-shapes"}, {"convert-areas", "volume-and-capacity"}}},
			{"Rates and time", []step{{"unit-rates"}, {"speed-distance-time", "rate-problems"}, {"time-zones"}}},
		},
		{
			{"Index laws", []step{{"index-laws"}, {"powers-of-powers"}}},
			{"Probability", []step{{"complementary-events"}, {"two-step-chance"}, {"venn-and-two-way-tables"}}},
			{"Algebra", []step{{"collect-like-terms"}, {"multiply-terms"}, {"expand-brackets"}, {"factorise-expressions"}}},
		},
		{
			{"Real numbers", []step{{"recurring-decimals", "irrational-numbers"}}},
			{"Pythagoras", []step{{"find-the-hypotenuse"}, {"find-a-shorter-side"}}},
			{"Equations", []step{{"equations-both-sides"}, {"equations-with-brackets"}, {"linear-inequalities"}}},
			{"Circles", []step{{"area-of-circles"}, {"arcs-and-sectors"}}},
			{"Position in space", []step{{"three-coordinates"}}},
		},
		{
			{"Linear graphs", []step{{"graph-straight-lines"}, {"gradient-and-intercept"}, {"solve-with-graphs", "linear-models"}}},
			{"Percentages", []step{{"reverse-percentages"}}},
			{"Congruence and similarity", []step{{"congruent-triangles"}, {"quadrilateral-properties"}, {"similar-shapes"}}},
			{"Sampling", []step{{"census-or-sample", "fair-samples"}, {"sample-variation"}}},
		},
	},
}
