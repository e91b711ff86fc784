package solids

import (
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// cubeNets are the eleven nets of a cube. falseNets have six squares, but two of them fold onto one face.
var (
	cubeNets = [][]string{
		{"#...", "####", "#..."}, {"#...", "####", ".#.."}, {"#...", "####", "..#."}, {"#...", "####", "...#"},
		{".#..", "####", ".#.."}, {".#..", "####", "..#."}, {"##..", ".###", ".#.."}, {"##..", ".###", "..#."},
		{"##..", ".###", "...#"}, {"##..", ".##.", "..##"}, {"###..", "..###"},
	}
	falseNets = [][]string{
		{"###", "###"}, {"##..", "####"}, {"#..#", "####"}, {".#...", "#####"}, {"#.#.", "####"}, {"..#..", "#####"},
		{"#...", "#...", "####"}, {".#..", ".#..", "####"}, {"###.", ".###"}, {"##.", "###", ".#."}, {"##..", ".#..", ".###"},
	}
)

// stripNetCount is the number of cubeNets, from the first, that have four squares in a row.
const stripNetCount = 6

// sampleOrientation returns the pattern of rows, reflected at random.
func sampleOrientation(g *generator.Sampler, rows []string) diagram.SquarePattern {
	rows = slices.Clone(rows)
	if g.SampleOneIn(2) {
		slices.Reverse(rows)
	}
	if g.SampleOneIn(2) {
		for index, row := range rows {
			cells := []byte(row)
			slices.Reverse(cells)
			rows[index] = string(cells)
		}
	}
	return diagram.NewSquarePattern(rows...)
}

func sampleCubeNet(g *generator.Sampler) []string {
	return g.Pick(g.SelectByLevel(cubeNets[:stripNetCount], cubeNets[1:stripNetCount+3], cubeNets[stripNetCount:])...)
}

// cubeOrientation names the faces of a cube by where they are now, as it rolls over a net.
type cubeOrientation struct{ down, up, north, south, west, east string }

// foldSquares returns the face that each square of pattern becomes, if the one at baseIndex is the base.
func foldSquares(pattern diagram.SquarePattern, baseIndex int) []string {
	cells := pattern.ListCells()
	faces := make([]string, len(cells))
	var roll func(row, column int, c cubeOrientation)
	roll = func(row, column int, c cubeOrientation) {
		index := slices.Index(cells, diagram.PatternCell{Row: row, Column: column})
		if index < 0 || faces[index] != "" {
			return
		}
		faces[index] = c.down
		roll(row-1, column, cubeOrientation{c.north, c.south, c.up, c.down, c.west, c.east})
		roll(row+1, column, cubeOrientation{c.south, c.north, c.down, c.up, c.west, c.east})
		roll(row, column-1, cubeOrientation{c.west, c.east, c.north, c.south, c.up, c.down})
		roll(row, column+1, cubeOrientation{c.east, c.west, c.north, c.south, c.down, c.up})
	}
	roll(cells[baseIndex].Row, cells[baseIndex].Column, cubeOrientation{"base", "top", "back", "front", "left", "right"})
	return faces
}

// findCentralSquare returns the index of a square in the middle of pattern, which is the easiest base to fold from.
func findCentralSquare(pattern diagram.SquarePattern) int { return len(pattern.ListCells()) / 2 }

// labelFaces returns pattern with the face of each square, and marks the squares that land on the same face.
func labelFaces(pattern diagram.SquarePattern) diagram.SquarePattern {
	faces := foldSquares(pattern, findCentralSquare(pattern))
	var clashes []int
	for index, face := range faces {
		if slices.Contains(faces[:index], face) || slices.Contains(faces[index+1:], face) {
			clashes = append(clashes, index)
		}
	}
	return pattern.WithLabels(faces...).Mark(clashes...)
}

func generateCubeNetSelection(g *generator.Sampler) *generator.Draft {
	first, second := sampleCubeNet(g), sampleCubeNet(g)
	if slices.Equal(first, second) {
		return nil
	}
	failures := g.Shuffle(g.SelectByLevel(falseNets[:4], falseNets[2:], falseNets[4:])...)
	var sources []diagram.Source
	var patterns []diagram.SquarePattern
	for _, rows := range [][]string{first, second, failures[0], failures[1]} {
		pattern := sampleOrientation(g, rows)
		patterns, sources = append(patterns, pattern), append(sources, pattern.WithoutMargin())
	}
	panels := g.ShufflePanels(sources...)
	var accepted []string
	for index, pattern := range patterns {
		if hasSixSquares(pattern) {
			accepted = append(accepted, panels.Letters[index])
		}
	}
	compare := func(start int) diagram.Source {
		return diagram.NewSideBySide(labelFaces(patterns[start]).WithoutMargin(), labelFaces(patterns[start+1]).WithoutMargin()).WithCaptions(panels.Letters[start : start+2]...)
	}
	return g.NewPanelSelection(panels, 2, "Tick every pattern that folds into a cube.").
		AddBuggySelection(AnySixSquares, accepted...).SetFeedback(AnySixSquares, "They all have six squares, but on some, two squares fold onto the same face.").
		SetHint("Hold one middle square still as the base, and fold up the others. Every square must become its own face.").
		SetChoiceScaffold(generator.ListYesNo(true), "Fold pattern %s in your head. Do two squares land on the same face?", panels.Letters[2]).
		AddSolutionLine("Hold a middle square as the base, and name the face that each square becomes.").
		AddSolutionLine("In %s, squares land on the same face.", formatLetters(panels.Letters[2:])).IllustrateLine(compare(2)).
		AddSolutionLine("%s make six different faces.", formatLetters(panels.Letters[:2])).IllustrateLine(compare(0))
}

func generateOppositeFace(g *generator.Sampler) *generator.Draft {
	letters, baseIndex := g.Shuffle("P", "Q", "R", "S", "T", "U"), g.SampleInt(0, 5)
	net := sampleOrientation(g, sampleCubeNet(g)).WithLabels(letters...)
	faces := foldSquares(net, baseIndex)
	topIndex := slices.Index(faces, "top")
	var wallIndexes []int
	var wallLetters []string
	for index, letter := range letters {
		if index != baseIndex && index != topIndex {
			wallIndexes, wallLetters = append(wallIndexes, index), append(wallLetters, letter)
		}
	}
	neighbourCount, base := 0, net.ListCells()[baseIndex]
	for _, cell := range net.ListCells() {
		if max(cell.Row-base.Row, base.Row-cell.Row)+max(cell.Column-base.Column, base.Column-cell.Column) == 1 {
			neighbourCount++
		}
	}
	withWalls, choices := slices.Clone(faces), append([]string{letters[topIndex]}, wallLetters...)
	withWalls[topIndex] = letters[topIndex]
	return g.NewChoice(choices, "This net is folded into a cube. Which face is opposite %s?", letters[baseIndex]).SetDiagram(net).
		AddBuggyAnswer(FarthestIsOpposite, letters[findFarthestSquare(net, baseIndex)]).
		SetFeedback(FarthestIsOpposite, "That square is far from %s on the flat net, but it folds round to touch it.", letters[baseIndex]).
		SetHint("Hold %s still as the base. Fold up the four walls. Which square is left for the top?", letters[baseIndex]).IllustrateHint(net.Mark(baseIndex)).
		SetScaffold(strconv.Itoa(neighbourCount), "How many squares share a side with %s on the net?", letters[baseIndex]).
		AddSolutionLine("Hold %s as the base. Count the squares joined to it: {%d}.", letters[baseIndex], neighbourCount).IllustrateLine(net.Mark(baseIndex)).
		AddSolutionLine("Fold one square at a time. Four of them become the walls.").IllustrateLine(net.WithLabels(withWalls...).Mark(wallIndexes...)).
		AddSolutionLine("The top is opposite the base. It is %s.", letters[topIndex]).IllustrateLine(net.Mark(baseIndex, topIndex)).RequireDiagnostic()
}
