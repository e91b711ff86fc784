package decimals

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func declareMultiplyByWholeLesson(l *generator.LessonDraft) {
	products := l.Shuffle(listProductsCarryingOne()...)
	method := products[0].newMultiplicationMethod()
	l.AddMeaning("Multiply the tenths, then the ones.").
		Explore("A flat is one whole, and a rod is one tenth. Join the equal rows.",
			listTenthsCarryingViews(method, fmt.Sprintf("%s is %d rows of %s.", method.Calculation, products[0].count, products[0].groupSize))...).
		AddLine("Multiply each place, and trade every 10 tenths for 1 one.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			product := equalGroups{number{g.SampleInt(6, 9), 1}, 2}
			return newTenthsBuilding(g, fmt.Sprintf("%s × %d", product.groupSize, product.count), product.total().units)
		}).
		AddLine("Tenths times a whole number make tenths. So the point stays between the ones and the tenths.")

	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return generateProductWithWhole(g, products[1]) })

	tenths := equalGroups{number{l.SampleInt(4, 6), 1}, 3}
	size, total := tenths.groupSize, tenths.total()
	l.AddMisconception(buggyrules.SeparateNumbers, "What is %s × %d?", size, tenths.count).
		Contrast(
			generator.NewClaim(buildRepeatedGrid(10*size.units, tenths.count), "It is %s, which is %s.", total.formatInUnits(), total),
			generator.NewClaim(buildRepeatedGrid(size.units, tenths.count).WithWholeCount(2), "I wrote %d after the point. It is 0.%[1]d.", total.units)).
		AddLine("0.%d is only %[1]d hundredths. That is less than one lot of %s.", total.units, size).
		AddLine("Trade 10 of the tenths for 1 one: %s × %d = %s.", size, tenths.count, total)

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return generateProductWithWhole(g, products[2]) }, 1)
	l.Level = item.MaxLevel
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		return generateProductWithWhole(g, equalGroups{number{100*g.SampleInt(1, 2) + 10*g.SampleInt(4, 9) + g.SampleInt(4, 9), 2}, 3})
	}, 2)
}

// listProductsCarryingOne returns the products below 10 whose tenths total 11 to 19.
func listProductsCarryingOne() (products []equalGroups) {
	for count := 2; count <= 3; count++ {
		for units := 11; units < 30; units++ {
			if tenthsCount := units % 10 * count; tenthsCount > 10 && tenthsCount < 20 {
				products = append(products, equalGroups{number{units, 1}, count})
			}
		}
	}
	return products
}

func declareMultiplyDecimalsLesson(l *generator.LessonDraft) {
	width := number{l.Pick(4, 6, 7, 8), 1}
	views := []item.ModelView{generator.NewView("Start", buildProductSquare(width, number{0, 1}), "The large square is one whole, and %s of it is shaded.", width)}
	for _, height := range []number{{2, 1}, {3, 1}, {9, 1}} {
		product := number{width.units * height.units, 2}
		views = append(views, generator.NewView(fmt.Sprintf("Take %s of it", height), buildProductSquare(width, height),
			"The overlap is %d of the 100 small squares. %s × %s = %s", product.units, width, height, product))
	}
	l.AddMeaning("Multiplying by tenths takes part of an amount.").
		Explore("Take part of the shaded amount. Count the small squares in the overlap.", views...).
		AddLine("The overlap is the product. Columns times rows gives its number of small squares.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewExpression("0.1 × 0.1", "0.01").SetDiagram(buildProductSquare(number{1, 1}, number{1, 1})).
				SetHint("The overlap is 1 of the 100 small squares. Write that as a decimal.")
		}).
		AddLine("A tenth of a tenth is a hundredth. So tenths times tenths make hundredths.").
		AddLine("In the same way, tenths times hundredths make thousandths.")

	generateExample := func(g *generator.Sampler) *generator.Draft {
		pair := sampleFactors(g)
		if product := pair[0].units * pair[1].units; product < 10 || product%10 == 0 || pair[0] == pair[1] {
			return nil
		}
		return generateDecimalProduct(g, pair)
	}
	l.AddWorkedExample(generateExample)

	factors := l.Shuffle(number{2, 1}, number{l.SampleInt(3, 4), 1})
	a, b := factors[0], factors[1]
	product := number{a.units * b.units, 2}
	incorrect := number{product.units, 1}
	l.AddMisconception(buggyrules.PointStraightDown, "What is %s × %s?", a, b).
		Contrast(
			generator.NewClaim(buildProductSquare(a, b), "It is %s, which is %s.", product.formatInUnits(), product),
			generator.NewClaim(buildProductSquare(incorrect, number{0, 1}), "I kept the point in line. It is %s.", incorrect)).
		AddLine("Part of %s must be less than %[1]s, but %s is more.", a, incorrect).
		AddLine("Tenths times tenths make hundredths: %s × %s = %s.", a, b, product)

	l.AddFadedExample(generateExample, 1)
	l.Level = 2
	l.AddFadedExample(generateExample, 2)
}
