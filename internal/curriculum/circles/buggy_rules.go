package circles

import (
	"math"

	"foothold/internal/curriculum/area"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/mensuration"
)

// misreadCircle is the rule of SwapsRadiusAndDiameter: the length that c gives is taken to be the other one. compute finds
// the answer from a circle.
func misreadCircle(c circle, compute func(circle) float64) mensuration.BuggyValue {
	if c.isDiameterGiven {
		return mensuration.NewBuggyValue(SwapsRadiusAndDiameter, compute(circle{radius: c.diameter()}), "That treats %s as the radius. It goes right across, so it is the diameter.", c.formatGiven())
	}
	return mensuration.NewBuggyValue(SwapsRadiusAndDiameter, compute(circle{radius: c.radius / 2}), "That treats %s as the diameter. It goes only from the centre to the edge.", c.formatGiven())
}

// computeOtherLength is the rule of SwapsRadiusAndDiameter for a question that asks for the radius of c, or else its diameter.
func computeOtherLength(c circle, isRadiusAsked bool) mensuration.BuggyValue {
	if isRadiusAsked {
		return mensuration.NewBuggyValue(SwapsRadiusAndDiameter, c.diameter(), "%s is the distance right across. The radius goes only from the centre to the edge.", c.unit.FormatLength(c.diameter()))
	}
	return mensuration.NewBuggyValue(SwapsRadiusAndDiameter, c.radius, "%s is the distance from the centre to the edge. The diameter goes right across.", c.unit.FormatLength(c.radius))
}

// misnamePart is the rule of SwapsRadiusAndDiameter and of TakesChordAsDiameter for naming a part. id is "" if neither applies.
func misnamePart(name string) (id item.MisconceptionID, buggyName string) {
	switch name {
	case "radius":
		return SwapsRadiusAndDiameter, "diameter"
	case "diameter":
		return SwapsRadiusAndDiameter, "radius"
	case "chord":
		return TakesChordAsDiameter, "diameter"
	}
	return "", ""
}

// useCircumferenceFormula is the rule of SwapsCircleFormulas for an area, which is factor times the square of c's radius.
func useCircumferenceFormula(c circle, factor float64) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(SwapsCircleFormulas, factor*c.diameter(), "That uses 2 × %s, as for the distance around. An area needs the radius squared: %[1]s × %[1]s.", mensuration.FormatNumber(c.radius))
}

// useAreaFormula is the rule of SwapsCircleFormulas for a curved length, which is factor times c's diameter.
func useAreaFormula(c circle, factor float64) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(SwapsCircleFormulas, factor*c.radius*c.radius, "Squaring %s gives an area. A distance around the edge comes from π times the diameter.", mensuration.FormatNumber(c.radius))
}

// ignoreSectorAngle is the rule of UsesWholeCircle. wholeValue is the answer if s were a full circle.
func ignoreSectorAngle(s sector, wholeValue float64) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(UsesWholeCircle, wholeValue, "That uses the whole circle. This sector has only %d° of the 360°.", s.degrees)
}

// combineWithoutSquaring is the rule of AddsWithoutSquaring.
func combineWithoutSquaring(t rightTriangle) mensuration.BuggyValue {
	first, second := t.listKnownSides()
	value := first + second
	if t.isLegUnknown {
		value = first - second
	}
	return mensuration.NewBuggyValue(AddsWithoutSquaring, value, "The theorem links the squares of the sides. Square %s and %s first.", mensuration.FormatNumber(first), mensuration.FormatNumber(second))
}

// omitSquareRoot is the rule of OmitsSquareRoot.
func omitSquareRoot(t rightTriangle) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(OmitsSquareRoot, t.unknownSquare(), "%s is the area of the square on that side. Take its square root to find the length.", mensuration.FormatNumber(t.unknownSquare()))
}

// addKnownSquares is the rule of AlwaysAddsSquares, to one decimal place.
func addKnownSquares(t rightTriangle) mensuration.BuggyValue {
	first, second := t.listKnownSides()
	return mensuration.NewBuggyValue(AlwaysAddsSquares, roundToTenths(math.Hypot(first, second)), "The hypotenuse is %s, so the missing side must be shorter. Subtract the squares.", t.unit.FormatLength(first))
}

// reverseDoubling is the rule of SwapsRadiusAndDiameter for converting the length that c gives: a radius is halved, and a
// diameter doubled.
func reverseDoubling(c circle) mensuration.BuggyValue {
	if c.isDiameterGiven {
		return mensuration.NewBuggyValue(SwapsRadiusAndDiameter, 2*c.diameter(), "A radius reaches only halfway across, so it is shorter than %s.", c.formatGiven())
	}
	return mensuration.NewBuggyValue(SwapsRadiusAndDiameter, c.radius/2, "A diameter reaches right across, so it is longer than %s.", c.formatGiven())
}

// halveInsteadOfRooting is the rule of SwapsCircleFormulas for the radius of c, whose area is read as a circumference.
func halveInsteadOfRooting(c circle) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(SwapsCircleFormulas, c.radius*c.radius/2, "In an area the radius is squared, not doubled. Find the square root of %v.", c.radius*c.radius)
}

// useCircumferenceFormulaOnRing is the rule of SwapsCircleFormulas for the multiple of π between outer and inner.
func useCircumferenceFormulaOnRing(outer, inner circle) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(SwapsCircleFormulas, outer.diameter()-inner.diameter(), "That doubles each radius, as for a circumference. For an area, square %v and %v.", outer.radius, inner.radius)
}

// omitRadii is the rule of area.OmitsUnlabelledSides for the perimeter of s, from which omittedCount radii are left out.
func omitRadii(s sector, omittedCount float64) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(area.OmitsUnlabelledSides, s.fraction()*s.circumference()+(2-omittedCount)*s.radius,
		"The perimeter goes right around: the arc, and two straight sides of %s.", s.formatGiven())
}
