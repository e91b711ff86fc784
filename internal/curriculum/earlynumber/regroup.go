package earlynumber

import (
	"strconv"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineRegroupTensAndOnes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "regroup-tens-and-ones", Name: "One number, grouped in different ways", Topic: item.PlaceValue, Year: 2,
		Description:    "Swaps ten ones for a ten and back, so 47 is also 3 tens and 17 ones, and 230 is 23 tens.",
		Prerequisites:  []item.SkillID{"partition-numbers"},
		Codes:          generator.ParseCodes("AC9M2N02", "2.NBT.A.1", "1.NBT.B.2"),
		Misconceptions: []item.MisconceptionID{IgnoresTrade, buggyrules.WritesWholeColumn},
		HomeActivity: "Bundle straws or sticks in tens with rubber bands, and make 34. Undo one bundle. How many bundles and loose ones are " +
			"there now? Is it still 34? Find every way to show it.",
		GenerateLesson: generator.NewLesson(declareRegroupLesson),
	},
		generator.NewTemplateFrom("count", "counting more than ten in one place", sampleRegrouping, regrouping.generateCount),
		generator.NewTemplateFrom("rename", "renaming a number after one swap", sampleRegrouping, regrouping.generateRenaming),
		generator.NewTemplate("all-tens", "counting all the tens in a number", generateTensCount),
	)
}

// regrouping is a number with largeCount pieces in the place above exponent, and smallCount, 11 to 19, at exponent.
type regrouping struct{ largeCount, smallCount, exponent int }

// sampleRegrouping has tens and ones. At level 3 it may have hundreds and tens.
func sampleRegrouping(g *generator.Sampler) regrouping {
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		return regrouping{g.SampleInt(1, 4), g.SampleInt(11, 19), 1}
	}
	return regrouping{g.SampleInt(g.SelectByLevel(1, 3, 5), g.SelectByLevel(3, 6, 8)), g.SampleInt(11, 19), 0}
}

func (r regrouping) computeTotal() int {
	return (10*r.largeCount + r.smallCount) * generator.Pow10(r.exponent)
}

func (r regrouping) buildTradedBlocks() diagram.Blocks {
	return diagram.NewBlocks(r.computeTotal()).TradeDown(0, r.exponent+1)
}

func (r regrouping) generateCount(g *generator.Sampler) *generator.Draft {
	total, blocks := r.computeTotal(), r.buildTradedBlocks().ClearMarks()
	smallName, largeName := digits.FormatColumnName(r.exponent), english.FormatPlaceName(r.exponent+1)
	return g.NewTyped(strconv.Itoa(total), "What number is this?").SetDiagram(blocks).
		AddBuggyAnswer(buggyrules.WritesWholeColumn, strconv.Itoa((100*r.largeCount+r.smallCount)*generator.Pow10(r.exponent))).
		SetFeedback(buggyrules.WritesWholeColumn, "%d %s do not fit in one place. Swap ten of them first.", r.smallCount, smallName).
		SetHint("Swap 10 %s for 1 %s.", smallName, largeName).IllustrateHint(blocks.Highlight(0, r.exponent, 10)).
		SetScaffold(strconv.Itoa(r.largeCount+1), "Swap 10 %s for 1 %s. How many %[2]ss are there now?", smallName, largeName).
		AddSolutionLine("There are %d %s. Ten of them make 1 %s.", r.smallCount, smallName, largeName).IllustrateLine(blocks.Highlight(0, r.exponent, 10)).
		AddSolutionLine("Swap them. Now there are {%d} %ss.", r.largeCount+1, largeName).IllustrateLine(blocks.TradeUp(0, r.exponent)).
		AddSolutionLine("%s + %s = {%d}", formatPlaceCount(r.largeCount+1, r.exponent+1), formatPlaceCount(r.smallCount-10, r.exponent), total).
		IllustrateLine(diagram.NewBlocks(total))
}

func (r regrouping) generateRenaming(g *generator.Sampler) *generator.Draft {
	total, smallName, largeName := r.computeTotal(), digits.FormatColumnName(r.exponent), english.FormatPlaceName(r.exponent+1)
	blocks, largePart := diagram.NewBlocks(total), formatPlaceCount(r.largeCount, r.exponent+1)
	return g.NewMissingNumber(strconv.Itoa(r.smallCount), "%d = %s + □ %s", total, largePart, smallName).SetModel(blocks).
		AddBuggyAnswer(IgnoresTrade, strconv.Itoa(computeUntradedDigit(total, r.exponent))).
		SetFeedback(IgnoresTrade, "That makes only %d. One %s has been swapped for %s.", total-generator.Pow10(r.exponent+1), largeName, smallName).
		SetHint("%d has %d %ss. Keep %d, and swap the other one.", total, r.largeCount+1, largeName, r.largeCount).
		SetScaffold("10", "How many %s do you get for 1 %s?", smallName, largeName).
		AddSolutionLine("%d has %d %ss. We keep only %d.", total, r.largeCount+1, largeName, r.largeCount).IllustrateLine(blocks.Highlight(0, r.exponent+1, 1)).
		AddSolutionLine("Swap the other %s for {10} %s.", largeName, smallName).IllustrateLine(r.buildTradedBlocks()).
		AddSolutionLine("Count all the %s: %d + 10 = {%d}.", smallName, r.smallCount-10, r.smallCount).IllustrateLine(r.buildTradedBlocks().ClearMarks())
}

func generateTensCount(g *generator.Sampler) *generator.Draft {
	hundreds, tens := g.SampleInt(g.SelectByLevel(1, 2, 3), g.SelectByLevel(1, 3, 5)), g.SampleInt(1, 9)
	total := 100*hundreds + 10*tens
	blocks := diagram.NewBlocks(total)
	traded := blocks.Remove(0, 2, hundreds).Add(0, 1, 10*hundreds)
	return g.NewMissingNumber(strconv.Itoa(total/10), "%d = □ tens", total).SetModel(blocks).
		AddBuggyAnswer(IgnoresTrade, strconv.Itoa(computeUntradedDigit(total, 1))).
		SetFeedback(IgnoresTrade, "That makes only %d. There are tens inside each hundred too.", 10*tens).
		SetHint("Swap each hundred in %d for tens.", total).
		SetScaffold(strconv.Itoa(10*hundreds), "How many tens make %d?", 100*hundreds).
		AddSolutionLine("Swap %s for {%d} tens.", formatPlaceCount(hundreds, 2), 10*hundreds).IllustrateLine(traded).
		AddSolutionLine("Count all the tens: %d + %d = {%d}.", 10*hundreds, tens, total/10).IllustrateLine(traded.ClearMarks())
}

func declareRegroupLesson(l *generator.LessonDraft) {
	total := 30 + l.SampleInt(2, 6)
	blocks := diagram.NewBlocks(total)
	views := []item.ModelView{generator.NewView("Start", blocks, "%s make %d.", numeral(total).formatPlaces(), total)}
	for swapCount := 1; swapCount <= 2; swapCount++ {
		blocks = blocks.ClearMarks().TradeDown(0, 1)
		views = append(views, generator.NewView(english.FormatCount(swapCount, "swap"), blocks,
			"%s and %d ones. It is still %d.", formatPlaceCount(3-swapCount, 1), total%10+10*swapCount, total))
	}
	generateCount := func(g *generator.Sampler) *generator.Draft { return sampleRegrouping(g).generateCount(g) }
	generateRenaming := func(g *generator.Sampler) *generator.Draft { return sampleRegrouping(g).generateRenaming(g) }
	l.AddMeaning("One ten is the same as ten ones.").
		Explore("Tap to swap a ten for ones.", views...).
		AddLine("A swap changes the blocks, but not the number.").
		AskAndConclude(generateCount)
	l.AddWorkedExample(generateRenaming)

	r := regrouping{l.SampleInt(2, 4), l.SampleInt(12, 17), 0}
	l.AddMisconception(IgnoresTrade, "%d is %d tens and how many ones?", r.computeTotal(), r.largeCount).
		Contrast(
			generator.NewClaim(r.buildTradedBlocks().ClearMarks(), "It is %d ones.", r.smallCount),
			generator.NewClaim(diagram.NewBlocks(r.computeTotal()-10), "It is %d ones.", r.smallCount-10)).
		AddLine("%d tens and %d ones make only %d.", r.largeCount, r.smallCount-10, r.computeTotal()-10).
		AddLine("The other ten is now ones: %d + %d = %d.", 10*r.largeCount, r.smallCount, r.computeTotal())
	l.AddFadedExample(generateRenaming, 1)
	l.AddFadedExample(generateCount, 2)
}
