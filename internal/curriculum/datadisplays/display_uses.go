package datadisplays

import "foothold/internal/curriculum/item/diagram"

// displayType is a kind of display, as an option names it.
type displayType string

const (
	tallyTable  displayType = "Tally table"
	columnGraph displayType = "Column graph"
	lineGraph   displayType = "Line graph"
	pieChart    displayType = "Pie chart"
)

// displayUse is the job that a display does best. Each of its seven purposes completes "Mia wants to ...", and the later
// ones name the job less plainly.
type displayUse struct {
	display  displayType
	job      string
	example  diagram.Source
	purposes []string
}

var displayUses = []displayUse{
	{tallyTable, "Keep count as things happen", diagram.NewTallyTable("Vehicle", []string{"Cars", "Buses", "Trucks"}, []int{12, 3, 6}).WithIcons(), []string{
		"keep count of cars, buses and trucks as they drive past",
		"keep count of votes as they are read out",
		"keep count of heads and tails while tossing a coin",
		"record each bird quickly as it lands in the yard",
		"record each goal quickly during a netball game",
		"record answers quickly while walking around the class",
		"note each colour as beads are pulled from a bag",
	}},
	{columnGraph, "Compare separate groups", diagram.NewColumnGraph("Favourite fruit", diagram.NewGraphAxis("Children", 10, 2), []string{"Apple", "Mango", "Pear"}, []int{6, 10, 4}), []string{
		"compare how many cans four teams collected",
		"compare the heights of five different trees",
		"compare the top speeds of six animals",
		"show which of five rivers is longest, and by how much",
		"show how many more goals one player scored than three others",
		"show which of four towns had the most rain last year",
		"show the masses of a koala, a wombat and an emu next to each other",
	}},
	{lineGraph, "Show change over time", diagram.NewLineGraph("Height of a bean plant", diagram.NewGraphAxis("Week", 4, 1), diagram.NewGraphAxis("Height (cm)", 20, 5)).AddValues("", 0, 5, 8, 15, 20), []string{
		"show how the temperature changed during a day",
		"show how a puppy's mass changed month by month",
		"show how the height of a plant changed over six weeks",
		"show a cup of tea cooling, minute by minute",
		"show when the river was rising and falling during a wet week",
		"show how fast a baby grew in its first year",
		"show the water level in a bath as it fills and drains",
	}},
	{pieChart, "Show parts of one whole", diagram.NewPieChart("How our class gets to school", []string{"Walk", "Bus", "Car"}, []int{2, 1, 1}), []string{
		"show what fraction of the whole class walks to school",
		"show what part of a whole day is spent asleep",
		"show how one whole garden is shared among four crops",
		"show that half of all the votes went to one person",
		"show that a quarter of the class rubbish is paper",
		"show what share of all the pocket money is saved",
		"show that more than half of the Earth is covered by water",
	}},
}
