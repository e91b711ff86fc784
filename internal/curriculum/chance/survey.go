package chance

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// surveyTopic is two things that students may do. verb is in the plural.
type surveyTopic struct {
	verb    string
	objects [2]string
}

var surveyTopics = []surveyTopic{
	{"play", [2]string{"netball", "soccer"}},
	{"play", [2]string{"chess", "tennis"}},
	{"like", [2]string{"sushi", "pizza"}},
	{"like", [2]string{"mango", "melon"}},
	{"learn", [2]string{"piano", "guitar"}},
	{"take", [2]string{"music", "drama"}},
	{"follow", [2]string{"cricket", "rugby"}},
	{"read", [2]string{"comics", "novels"}},
}

var allRegions = []diagram.VennRegion{diagram.LeftOnlyRegion, diagram.BothRegion, diagram.RightOnlyRegion, diagram.NeitherRegion}

// survey is the number of students in each diagram.VennRegion of a topic.
type survey struct {
	surveyTopic
	counts [4]int
}

func sampleSurvey(g *generator.Sampler) survey {
	return survey{g.Pick(surveyTopics...), [4]int(g.SampleDistinct(4, g.SelectByLevel(2, 3, 8), g.SelectByLevel(9, 15, 35)))}
}

func (s survey) total() int { return sumCounts(s.counts[:]...) }

// countSet returns the size of the circle at index, with the overlap.
func (s survey) countSet(index int) int { return s.counts[2*index] + s.counts[diagram.BothRegion] }

func (s survey) listCounts(regions ...diagram.VennRegion) (counts []int) {
	for _, region := range regions {
		counts = append(counts, s.counts[region])
	}
	return counts
}

// surveyEvent is a set of regions. predicate completes "the student".
type surveyEvent struct {
	predicate string
	regions   []diagram.VennRegion
}

func (s survey) sampleEvent(g *generator.Sampler) surveyEvent {
	const both, neither = diagram.BothRegion, diagram.NeitherRegion
	index := g.SampleInt(0, 1)
	only, otherOnly, object, other := diagram.VennRegion(2*index), diagram.VennRegion(2-2*index), s.objects[index], s.objects[1-index]
	newEvent := func(objects string, regions ...diagram.VennRegion) surveyEvent {
		return surveyEvent{s.verb + "s " + objects, regions}
	}
	whole, either := newEvent(object, only, both), newEvent(object+" or "+other+" or both", only, both, otherOnly)
	switch g.Level {
	case 1:
		return g.Pick(whole, whole, newEvent("both", both), newEvent("neither", neither))
	case 2:
		return g.Pick(whole, either, newEvent(object+" but not "+other, only))
	}
	return g.Pick(either, newEvent("at least one of the two", only, both, otherOnly), newEvent("exactly one of the two", only, otherOnly),
		surveyEvent{"does not " + s.verb + " " + object, []diagram.VennRegion{otherOnly, neither}})
}

func (s survey) buildVenn() diagram.CountVenn {
	return diagram.NewCountVenn([2]string{english.Capitalize(s.objects[0]), english.Capitalize(s.objects[1])}, s.counts)
}

// regionsByCell lays the regions out as a two-way table: the first object by rows, and the second by columns.
var regionsByCell = [2][2]diagram.VennRegion{{diagram.BothRegion, diagram.LeftOnlyRegion}, {diagram.RightOnlyRegion, diagram.NeitherRegion}}

func (s survey) listCells() [2][]int {
	return [2][]int{s.listCounts(regionsByCell[0][:]...), s.listCounts(regionsByCell[1][:]...)}
}

func (s survey) buildTable() *diagram.Table {
	cells := s.listCells()
	return diagram.NewTable(fmt.Sprintf("|%s|Not %s", english.Capitalize(s.objects[1]), s.objects[1])).WithRowHeadings().
		AddRow("%s|%d|%d", english.Capitalize(s.objects[0]), cells[0][0], cells[0][1]).AddRow("Not %s|%d|%d", s.objects[0], cells[1][0], cells[1][1])
}

func (s survey) buildTotalledTable() *diagram.Table {
	table := s.buildTable().AddRow("Total|%d|%d", s.countSet(1), s.total()-s.countSet(1))
	for row, label := range []string{"Total", strconv.Itoa(s.countSet(0)), strconv.Itoa(s.total() - s.countSet(0)), strconv.Itoa(s.total())} {
		table.Rows[row] = append(table.Rows[row], label)
	}
	return table
}

// markCells returns table with the cells of regions highlighted.
func markCells(table *diagram.Table, regions ...diagram.VennRegion) *diagram.Table {
	for row, rowRegions := range regionsByCell {
		for column, region := range rowRegions {
			if slices.Contains(regions, region) {
				table = table.WithTone(row+1, column+1, diagram.Highlighted)
			}
		}
	}
	return table
}
