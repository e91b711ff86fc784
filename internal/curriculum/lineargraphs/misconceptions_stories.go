package lineargraphs

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const storyGraphsFamily item.Family = "the story of a graph"

var singlePointCause = item.Cause{Name: "reads the height of a graph where its change is needed", Prior: 0.3}

// drawExampleTrip returns a travel graph with one of distances, in kilometres, for each hour from 0.
func drawExampleTrip(distances ...int) *diagram.LineGraph {
	return diagram.NewLineGraph("A walk", diagram.NewGraphAxis("Time (hours)", len(distances)-1, 1), diagram.NewGraphAxis("Distance from camp (km)", 10, 1)).AddValues("", distances...)
}

func drawExampleTank(volumes ...int) *diagram.LineGraph {
	return diagram.NewLineGraph("Water in a tank", diagram.NewGraphAxis("Time (minutes)", len(volumes)-1, 1), diagram.NewGraphAxis("Water (L)", 100, 10)).AddValues("", volumes...)
}

func defineReadsGraphAsPicture() item.Misconception {
	const prompt = "What is the walker doing?"
	options := []string{"Walking away from camp", "Resting", "Walking towards camp"}
	return item.Misconception{
		ID: ReadsGraphAsPicture, Name: "Reads a graph as a picture of the route", Family: storyGraphsFamily, Prior: 0.35,
		ParentDescription: "a graph is a picture of the ground, so a rising line on a distance graph means going uphill",
		DefaultFeedback:   "The graph shows distance from home, not the shape of the ground. Check what happens to that distance.",
		ReteachSteps: generator.FormatReteachSteps("a tape measure and grid paper.",
			"Walk away from a wall, stop, and return, while pupils graph your distance each second. The graph looks like a hill. Was there a hill?",
			"Read the axis titles. Turn three points into sentences: after 2 seconds, I was 3 m from the wall.",
			"Walk a partner's graph: rising (move away), flat (stand still), falling (come back).", "What does a flat part of a distance graph show? (no movement)"),
		Examples: generator.ListExamples(
			generator.NewExample("Arlo", "Describe the walk from 2 to 3 hours.", prompt).WithDiagram(drawExampleTrip(0, 3, 6, 6, 3)).
				WithSteps("I find the part from 2 to 3 hours.", "It is flat.", "!So the walker is crossing flat ground.").
				WithExplanation("Flat means that the distance is not changing.", "Flat means walking at top speed.", "Flat means that the walker has arrived back at camp.").
				WithOptions(options...).WithCorrection(options[1], "The distance stays at 6 km, so the walker is resting."),
			generator.NewExample("Indi", "Describe the walk from 3 to 5 hours.", prompt).WithDiagram(drawExampleTrip(0, 4, 8, 8, 4, 0)).
				WithSteps("!The graph shows the shape of a mountain.", "This part slopes down.", "So the walker is going downhill.").
				WithExplanation("The graph shows distance from camp, not height.", "The graph shows the walker’s speed.", "The graph is a map of the track, as it is seen from above.").
				WithOptions(options...).WithCorrection(options[2], "The distance drops from 8 km to 0 km, so the walker is walking towards camp."),
		),
	}
}

func defineConfusesHeightAndSteepness() item.Misconception {
	return item.Misconception{
		ID: ConfusesHeightAndSteepness, Name: "Takes the highest part of a graph as the fastest", Family: storyGraphsFamily, Prior: 0.35, Causes: []item.Cause{singlePointCause},
		ParentDescription: "a quantity is changing fastest where its graph is highest",
		DefaultFeedback:   "That part is the highest, which shows the most. The fastest change is where the graph is steepest.",
		ReteachSteps: generator.FormatReteachSteps("a jug, a clear glass and grid paper.",
			"Pour quickly, then trickle until the glass is nearly full. Graph the depth. The graph is highest at the end. Was that the fastest pouring?",
			"Draw a step under each part, one second across. The tallest step is under the steepest part.",
			"Depths each second are 0, 5, 7, 8. Find the fastest second (the first), and the greatest depth (8).", "Depths each second are 1, 2, 6, 7. Which second is fastest? (the second)"),
		Examples: generator.ListExamples(
			generator.NewExample("Wren", "In which minute does the tank fill fastest?", "Which minute is fastest?").WithDiagram(drawExampleTank(0, 60, 80, 90)).
				WithSteps("The graph rises in every minute.", "!The fastest part is the highest part.", "So it is the third minute.").
				WithExplanation("The fastest part is the steepest part.", "The fastest part is the flattest.", "The tank fills at the same speed in every minute.").
				WithOptions("First", "Second", "Third").WithCorrection("First", "The tank gains 60 L, then 20 L, then 10 L. The first minute is fastest."),
			generator.NewExample("Tully", "In which hour is the walker fastest?", "Which hour is fastest?").WithDiagram(drawExampleTrip(0, 2, 7, 8)).
				WithSteps("The graph is highest in the third hour.", "It reaches 8 km there.", "!So the walker is fastest then.").
				WithExplanation("8 km tells how far from camp, not how fast.", "The graph reaches only 7 km.", "A walker is always fastest at the start of a walk.").
				WithOptions("First", "Second", "Third").WithCorrection("Second", "The walker covers 2 km, then 5 km, then 1 km. The second hour is fastest."),
		),
	}
}

func defineReadsValueAsChange() item.Misconception {
	return item.Misconception{
		ID: ReadsValueAsChange, Name: "Gives the final value on a graph as the change", Family: storyGraphsFamily, Prior: 0.3, Causes: []item.Cause{singlePointCause},
		ParentDescription: "one reading gives a change, so a graph that goes from 30 L to 80 L shows an increase of 80 L",
		DefaultFeedback:   "A change needs two readings. Read the start and the end, then find the difference.",
		ReteachSteps: generator.FormatReteachSteps("a measuring jug, water and grid paper.",
			"Start with 300 mL in the jug, and top it up to 500 mL. Did you pour in 500 mL?",
			"Graph both readings. Draw across from the first point, then up to the second. Only that upright part was added.",
			"Find each change on a graph: 20 to 70 (up 50), 90 to 60 (down 30), 40 to 40 (none).", "A graph goes from 30 L to 80 L. What is the increase? (50 L)"),
		Examples: generator.ListExamples(
			generator.NewExample("Indi", "How much water is added from 1 to 3 minutes?", "How many litres are added?").WithDiagram(drawExampleTank(10, 30, 60, 80, 80)).
				WithSteps("I find 3 minutes on the time axis.", "The graph reads 80 L there.", "!So 80 L is added.").
				WithExplanation("30 L was already there at 1 minute.", "The graph reads 60 L at 3 minutes.", "The two readings should be added.").
				WithCorrection("50", "The graph goes from 30 L to 80 L.", "80 − 30 = 50."),
			generator.NewExample("Arlo", "How far does the walker go from 1 to 2 hours?", "How many kilometres is it?").WithDiagram(drawExampleTrip(0, 4, 7, 9)).
				WithSteps("!I need only the reading at 2 hours.", "That is 7 km.", "So the walker goes 7 km.").
				WithExplanation("A change needs both readings.", "Only the reading at 1 hour is needed.", "The reading should be doubled.").
				WithCorrection("3", "The graph goes from 4 km to 7 km.", "7 − 4 = 3."),
		),
	}
}
