package illustration

import "fmt"

// A mountain has FootholdsPerMountain footholds, with a camp at every footholdsPerCamp below its summit.
const FootholdsPerMountain, footholdsPerCamp = 20, 5

// mountainNames repeat. Each has a palette, .mountain-INDEX, in static/css/43-mountain.css.
var mountainNames = []string{"Wattle Peak", "Ochre Ridge", "Snowgum Spire", "Waratah Bluff"}

// Climb is a pupil's position on the mountains: their number of footholds.
type Climb int

// MountainNumber returns the 1-based number of the present mountain. A pupil stays on a summit until their next foothold.
func (c Climb) MountainNumber() int { return max(0, int(c)-1)/FootholdsPerMountain + 1 }

// MountainName returns the name of the present mountain.
func (c Climb) MountainName() string { return mountainNames[c.paletteIndex()] }

func (c Climb) paletteIndex() int { return (c.MountainNumber() - 1) % len(mountainNames) }

// countBelow returns the number of footholds on the earlier mountains.
func (c Climb) countBelow() int { return (c.MountainNumber() - 1) * FootholdsPerMountain }

// trailIndex returns the pupil's index in trailPoints.
func (c Climb) trailIndex() int { return int(c) - c.countBelow() }

// IsAtSummit reports whether the pupil is on top of the present mountain.
func (c Climb) IsAtSummit() bool { return c.trailIndex() == FootholdsPerMountain }

// FindNextStop returns how many more footholds reach the next camp or, if isSummit, the summit.
func (c Climb) FindNextStop() (remainingCount int, isSummit bool) {
	remainingCount = footholdsPerCamp - int(c)%footholdsPerCamp
	return remainingCount, (int(c)+remainingCount)%FootholdsPerMountain == 0
}

// point is a position in the view box of Mountain.
type point struct{ x, y int }

func (p point) formatTranslation() string { return fmt.Sprintf("translate(%d %d)", p.x, p.y) }

// trailPoints are the start of the trail, then each foothold of one mountain.
var trailPoints = [FootholdsPerMountain + 1]point{
	{120, 492},
	{205, 486}, {290, 476}, {375, 470}, {458, 456}, {540, 432},
	{478, 392}, {410, 380}, {342, 372}, {276, 358}, {212, 332},
	{270, 298}, {322, 288}, {374, 282}, {424, 270}, {472, 246},
	{424, 216}, {376, 208}, {332, 188}, {366, 156}, {384, 112},
}

// formatTrail returns the SVG points of the trail from its start to lastIndex.
func formatTrail(lastIndex int) (points string) {
	for _, p := range trailPoints[:lastIndex+1] {
		points += fmt.Sprintf("%d,%d ", p.x, p.y)
	}
	return points
}

// formatClimberTransform stands the mascot on the pupil's foothold, facing the next one.
func (c Climb) formatClimberTransform() string {
	index, scaleX := c.trailIndex(), .5
	if index < FootholdsPerMountain && trailPoints[index+1].x < trailPoints[index].x {
		scaleX = -scaleX
	}
	return fmt.Sprintf("%s scale(%g .5) translate(-108 -204)", trailPoints[index].formatTranslation(), scaleX)
}

// campPoints are where the tents stand, beside each camp's foothold.
var campPoints = []point{{596, 436}, {154, 340}, {526, 256}}

// distantSummits are the tops of the background peaks. Each has a flag once that many mountains are complete.
var distantSummits = []point{{110, 190}, {620, 150}, {215, 150}, {30, 250}, {690, 240}}
