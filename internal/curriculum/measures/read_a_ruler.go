package measures

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineReadARuler() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "read-a-ruler", Name: "Measuring with a ruler", Topic: item.Measures, Year: 3,
		Description:    "Measures and compares lengths in centimetres, even when the object does not start at zero.",
		Prerequisites:  []item.SkillID{"informal-lengths", "facts-to-twenty"},
		Codes:          generator.ParseCodes("AC9M3M02", "2.MD.A.1", "2.MD.A.4"),
		Misconceptions: []item.MisconceptionID{ReadsFarEnd, CountsMarks},
		HomeActivity: "Estimate, then measure, five small things in centimetres. Now cover the first 3 cm of the ruler with tape and pretend that it has " +
			"snapped. Measure them again. Ask why the number at the far end changes, but the length does not.",
		GenerateLesson: generator.NewLesson(declareRulerLesson),
	},
		generator.NewTemplateFrom("measure", "measuring in centimetres", sampleRulerReading, rulerReading.generateLength).WithWeight(2),
		generator.NewTemplateFrom("compare", "comparing two lengths", sampleRulerReading, rulerReading.generateDifference),
		generator.NewTemplateFrom("end", "finding where a length will end", sampleRulerReading, rulerReading.generateEndMark).AtLevels(2, 3),
	)
}

// millimetresPerCentimetre converts the centimetres of a question to the positions of a diagram.Ruler.
const millimetresPerCentimetre = 10

// rulerReading is an object on a ruler that is numbered from rulerStart to rulerEnd. All are in centimetres.
type rulerReading struct {
	object                              diagram.LongObject
	start, length, rulerStart, rulerEnd int
}

// sampleRulerReading starts at zero at level 1, further along at level 2, and on a broken ruler at level 3.
func sampleRulerReading(g *generator.Sampler) rulerReading {
	r := rulerReading{object: sampleObject(g), length: g.SampleInt(4, g.SelectByLevel(11, 8, 9)), rulerStart: g.SelectByLevel(0, 0, g.SampleInt(3, 9))}
	r.start, r.rulerEnd = r.rulerStart+g.SelectByLevel(0, g.SampleInt(1, 3), g.SampleInt(1, 2)), r.rulerStart+12
	return r
}

func (r rulerReading) end() int { return r.start + r.length }

func (r rulerReading) buildBareRuler() diagram.Ruler {
	return diagram.Ruler{Start: r.rulerStart * millimetresPerCentimetre, End: r.rulerEnd * millimetresPerCentimetre}
}

func (r rulerReading) addTo(ruler diagram.Ruler) diagram.Ruler {
	return ruler.AddObject(r.object, r.start*millimetresPerCentimetre, r.end()*millimetresPerCentimetre)
}

func (r rulerReading) buildRuler() diagram.Ruler { return r.addTo(r.buildBareRuler()) }

func (r rulerReading) countOn(ruler diagram.Ruler) diagram.Ruler {
	return ruler.Count(r.start*millimetresPerCentimetre, r.end()*millimetresPerCentimetre)
}

func (r rulerReading) generateLength(g *generator.Sampler) *generator.Draft {
	ruler := r.buildRuler()
	d := g.NewTyped(strconv.Itoa(r.length), "How long is the %s?", r.object).SetUnit(centimetre.symbol).SetDiagram(ruler).
		AddBuggyAnswer(CountsMarks, strconv.Itoa(countRulerMarks(r.length))).SetFeedback(CountsMarks, "Count the spaces between the marks. The mark at %d is only the start.", r.start).
		SetHint("The %s starts at %d. Count the centimetre spaces from there.", r.object, r.start).
		IllustrateHint(ruler.Count(r.start*millimetresPerCentimetre, (r.start+1)*millimetresPerCentimetre)).
		SetScaffold(strconv.Itoa(r.start), "At which number does the %s start?", r.object)
	if r.start > 0 {
		d.AddBuggyAnswer(ReadsFarEnd, strconv.Itoa(readFarEnd(r.start, r.length))).SetFeedback(ReadsFarEnd, "The %s ends at %d, but it does not start at 0.", r.object, r.end())
	}
	return d.AddSolutionLine("The %s starts at %d and ends at {%d}.", r.object, r.start, r.end()).IllustrateLine(ruler.PointAt(r.start*millimetresPerCentimetre, r.end()*millimetresPerCentimetre)).
		AddSolutionLine("Count the spaces from %d to %d. It is {%d} cm long.", r.start, r.end(), r.length).IllustrateLine(r.countOn(ruler))
}

// generateDifference adds a shorter object, which starts further along at the highest level.
func (r rulerReading) generateDifference(g *generator.Sampler) *generator.Draft {
	short := r
	short.object, short.length = g.Pick(diagram.Ribbon, diagram.Straw), g.SampleInt(2, r.length-2)
	difference := r.length - short.length
	if short.object == r.object {
		return nil
	}
	short.start += g.SelectByLevel(0, 0, g.SampleInt(1, difference-1))
	ruler := r.addTo(short.buildRuler())
	d := g.NewTyped(strconv.Itoa(difference), "How much longer is the %s than the %s?", r.object, short.object).SetUnit(centimetre.symbol).SetDiagram(ruler).
		SetHint("Measure the %s first. Count the spaces from %d.", r.object, r.start).
		SetScaffold(strconv.Itoa(r.length), "How many centimetres long is the %s?", r.object)
	if short.start != r.start {
		d.AddBuggyAnswer(ReadsFarEnd, strconv.Itoa(readFarEnd(r.start, r.length)-readFarEnd(short.start, short.length))).
			SetFeedback(ReadsFarEnd, "One starts at %d and the other at %d. Measure each one.", r.start, short.start)
	}
	return d.AddSolutionLine("The %s goes from %d to %d, so it is {%d} cm.", r.object, r.start, r.end(), r.length).IllustrateLine(r.countOn(ruler)).
		AddSolutionLine("The %s goes from %d to %d, so it is {%d} cm.", short.object, short.start, short.end(), short.length).IllustrateLine(short.countOn(ruler)).
		AddSolutionLine("%d − %d = {%d} cm longer.", r.length, short.length, difference)
}

func (r rulerReading) generateEndMark(g *generator.Sampler) *generator.Draft {
	ruler := r.buildBareRuler().PointAt(r.start * millimetresPerCentimetre)
	return g.NewTyped(strconv.Itoa(r.end()), "A %s is %d cm long. It starts at the arrow. At which number does it end?", r.object, r.length).SetDiagram(ruler).
		AddBuggyAnswer(ReadsFarEnd, strconv.Itoa(endAtLength(r.length))).SetFeedback(ReadsFarEnd, "It would end at %d only if it started at 0.", r.length).
		AddBuggyAnswer(CountsMarks, strconv.Itoa(endAfterMarks(r.start, r.length))).SetFeedback(CountsMarks, "Count %d spaces, not marks. The first space ends at %d.", r.length, r.start+1).
		SetHint("Start at %d. Count on %d spaces.", r.start, r.length).
		SetScaffold(strconv.Itoa(r.start+1), "Start at %d. At which number does the first centimetre end?", r.start).
		AddSolutionLine("The first centimetre goes from %d to {%d}.", r.start, r.start+1).IllustrateLine(r.buildBareRuler().Count(r.start*millimetresPerCentimetre, (r.start+1)*millimetresPerCentimetre)).
		AddSolutionLine("Count on %d spaces in all: %d + %[1]d = {%[3]d}.", r.length, r.start, r.end()).IllustrateLine(r.countOn(r.buildRuler()))
}

func declareRulerLesson(l *generator.LessonDraft) {
	r := rulerReading{object: sampleObject(l.Sampler), length: l.SampleInt(4, 7), rulerEnd: 12}
	views := []item.ModelView{generator.NewView("1 centimetre", r.buildBareRuler().Count(0, millimetresPerCentimetre), "Each space is 1 centimetre, written 1 cm.")}
	for _, start := range []int{0, 2, 4} {
		r.start = start
		views = append(views, generator.NewView(fmt.Sprintf("Start at %d", start), r.countOn(r.buildRuler()), "It ends at %d. It covers %d spaces, so it is %[2]d cm long.", r.end(), r.length))
	}
	l.AddMeaning("A ruler is a row of centimetres.").
		Explore(fmt.Sprintf("Slide the %s along. Does its length change?", r.object), views...).
		AddLine("The length is the number of spaces that it covers.").
		AddLine("If it starts at 0, the number at its end counts them for you.").
		Ask(sampleRulerReading(l.Sampler).generateLength).
		AddLine("It starts at 0, so the number at its end is its length.")
	generateLength := func(g *generator.Sampler) *generator.Draft { return sampleRulerReading(g).generateLength(g) }
	l.Level = 2
	l.AddWorkedExample(generateLength)

	shown := sampleRulerReading(l.Sampler)
	l.AddMisconception(ReadsFarEnd, "Measure the %s.", shown.object).
		Contrast(
			generator.NewClaim(shown.countOn(shown.buildRuler()), "It covers %d spaces. It is %[1]d cm.", shown.length),
			generator.NewClaim(shown.buildRuler().PointAt(shown.end()*millimetresPerCentimetre), "It ends at %d. It is %[1]d cm.", readFarEnd(shown.start, shown.length))).
		AddLine("The ruler from 0 to %d is empty. That part does not count.", shown.start).
		AddLine("%d − %d = %d, so the %s is %[3]d cm long.", shown.end(), shown.start, shown.length, shown.object)
	l.AddFadedExample(generateLength, 1)
	l.Level = item.MaxLevel
	l.AddFadedExample(generateLength, 2)
}
