package equations

import (
	"fmt"

	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func declareInequalitiesLesson(l *generator.LessonDraft) {
	boundary := l.SampleInt(2, 7)
	var views []item.ModelView
	for _, sign := range []symbolic.Sign{symbolic.Greater, symbolic.AtLeast, symbolic.Less, symbolic.AtMost} {
		circle := fmt.Sprintf("The open circle leaves %d out.", boundary)
		if sign.IsInclusive() {
			circle = fmt.Sprintf("The filled circle includes %d.", boundary)
		}
		views = append(views, generator.NewView(fmt.Sprintf("x %s %d", sign, boundary), diagram.NewInequalityLine(sign, boundary, diagram.InequalityTickCount/2), "x is %s %d. %s", wordsBySign[sign], boundary, circle))
	}
	l.AddMeaning("An inequality has a whole range of solutions.").
		Explore("Choose a sign. Every number under the arrow makes it true.", views...).
		AddLine("To solve an inequality, do the same to both sides, as with an equation.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return generateGraphReading(g).SetHint("Look at the direction of the arrow, and at whether the circle is filled.")
		}).
		AddLine("Fractions and decimals under the arrow are solutions too.")

	generateExample := func(g *generator.Sampler) *generator.Draft { return sampleInequality(g).generateInequalitySolving(g) }
	l.AddWorkedExample(generateExample)

	divisor, size := l.SampleInt(2, 5), l.SampleInt(2, 3)
	l.AddMisconception(KeepsInequalitySign, "Solve −%dx < %d.", divisor, divisor*size).
		Contrast(
			generator.NewClaim(diagram.NewInequalityLine(symbolic.Greater, -size, 4), "I divided by −%d and reversed the sign: x > −%d.", divisor, size),
			generator.NewClaim(diagram.NewInequalityLine(symbolic.Less, -size, 4), "I divided by −%d and kept the sign: x < −%d.", divisor, size)).
		AddLine("Test x = 0. It gives 0 < %d, which is true, so 0 must be a solution.", divisor*size).
		AddLine("Multiplying or dividing by a negative reverses the order: 2 < 5, but −2 > −5.")

	l.Level = 2
	l.AddFadedExample(generateExample, 1)
	l.Level = item.MaxLevel
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		if e := sampleInequality(g); e.left.coefficient < 0 {
			return e.generateInequalitySolving(g)
		}
		return nil
	}, 2)
}
