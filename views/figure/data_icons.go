package figure

import (
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"foothold/internal/curriculum/item/diagram"
)

// iconOutline is an icon in a square from −10 to 10. Its paths have absolute M, L, Q, C and Z commands, and O for a
// circle with a centre and a radius, all separated by spaces.
type iconOutline struct {
	tone diagram.Tone
	// body is filled, and details are drawn over it.
	body, details string
}

var iconOutlines = map[diagram.Icon]iconOutline{
	"circle":   {diagram.Primary, "O 0 0 9", ""},
	"square":   {diagram.Secondary, "M -8 -8 L 8 -8 8 8 -8 8 Z", ""},
	"triangle": {diagram.Tertiary, "M 0 -9 L 9.5 8 -9.5 8 Z", ""},
	"star":     {diagram.Secondary, "M 0 -10 L 2.9 -3.4 10 -2.7 4.6 2.1 6.2 9.2 0 5.5 -6.2 9.2 -4.6 2.1 -10 -2.7 -2.9 -3.4 Z", ""},
	"heart":    {diagram.Tertiary, "M 0 9 C -17 -3 -6 -14 0 -4 C 6 -14 17 -3 0 9 Z", ""},
	"apple":    {diagram.Secondary, "M 0 -4 C 11 -10 12 12 0 9 C -12 12 -11 -10 0 -4 Z", "M 0 -4 Q 0 -8 3 -10"},
	"banana":   {diagram.Highlighted, "M 5 -10 L 8 -9 C 12 4 2 13 -10 6 L -10 4 C 0 5 6 0 5 -10 Z", "M -5 6.5 Q 6 6 7 -3"},
	"pear":     {diagram.Primary, "M 0 -7 C 4 -7 3 -2 5 0 C 10 6 5 10 0 10 C -5 10 -10 6 -5 0 C -3 -2 -4 -7 0 -7 Z", "M 0 -7 L 1.5 -10"},
	"cherry":   {diagram.Tertiary, "O 0 4 5.5", "M 0 -1.5 Q 0 -7 5 -10 M 2 -7 Q -2 -10 -6 -7 Q -2 -4.5 2 -7"},
	"car":      {diagram.Primary, "M -10 4 L -10 0 -6 -1 -3 -6 3 -6 6 -1 10 0 10 4 Z", "O -5 5 2.3 O 5 5 2.3 M -6 -1 L 6 -1 M 0 -6 L 0 -1"},
	"bus":      {diagram.Secondary, "M -10 -7 L 8 -7 10 -2 10 5 -10 5 Z", "O -5 6 2.3 O 5 6 2.3 M -10 -1 L 10 -1 M -5 -7 L -5 -1 M 0 -7 L 0 -1 M 5 -7 L 5 -1"},
	"boat":     {diagram.Tertiary, "M -10 4 L 10 4 6 9 -6 9 Z M 0 -10 L 8 2 0 2 Z M -2 -6 L -2 2 -7 2 Z", "M 0 2 L 0 4"},
	"truck":    {diagram.Tertiary, "M -10 -7 L 3 -7 3 -3 7 -3 10 1 10 5 -10 5 Z", "O -6 6 2.3 O 6 6 2.3 M 3 -3 L 3 5"},
	"cat":      {diagram.Secondary, "M -8 -9 L -3 -5 3 -5 8 -9 8.5 1 C 8 11 -8 11 -8.5 1 Z", "O -3.5 0 .7 O 3.5 0 .7 M -2 5 L 0 3 2 5 M -10 4 L -5 4 M 10 4 L 5 4"},
	"fish":     {diagram.Primary, "M -10 0 Q -2 -11 6 -1 L 10 -6 10 6 6 1 Q -2 11 -10 0 Z", "O -5.5 -1 .7 M -2 -3 Q 0 0 -2 3"},
	"bird":     {diagram.Tertiary, "M -10 -4 L -7 -6 C -5 -11 1 -8 0 -2 L 10 -4 C 8 9 -9 9 -7 -3 Z", "O -4.2 -5.2 .6 M -2 1 Q 2 4 5 0 M -2 6 L -2 10 M 2 6 L 2 10"},
	"rabbit":   {diagram.Blank, "M -4 -1 C -10 -13 0 -13 -1 -2 L 1 -2 C 0 -13 10 -13 4 -1 C 11 4 6 10 0 10 C -6 10 -11 4 -4 -1 Z", "O -2.5 3 .6 O 2.5 3 .6 M -1.5 7.5 L 0 6 1.5 7.5"},
	"leaf":     {diagram.Primary, "M -7 7 C -11 -4 -1 -9 9 -9 C 9 1 4 11 -7 7 Z", "M -10 10 L 4 -4 M -3 3 L -3 -2 M -3 3 L 2 3"},
	"flower":   {diagram.Tertiary, "M -2.4 -3.2 C -7 -12 7 -12 2.4 -3.2 C 10 -10 14 3 3.8 1.2 C 13 6 1 14 0 4 C -1 14 -13 6 -3.8 1.2 C -14 3 -10 -10 -2.4 -3.2 Z", "O 0 0 2"},
	"tree":     {diagram.Primary, "M 0 -10 L 6 -2 3 -2 9 6 2 6 2 10 -2 10 -2 6 -9 6 -3 -2 -6 -2 Z", ""},
	"shell":    {diagram.Secondary, "M -3 6 L -10 -1 C -8 -11 8 -11 10 -1 L 3 6 4 9 -4 9 Z", "M 0 6 L 0 -8 M -1.5 6 L -6 -6 M 1.5 6 L 6 -6"},
	"kite":     {diagram.Tertiary, "M 0 -10 L 7 -4 0 7 -7 -4 Z", "M -7 -4 L 7 -4 M 0 -10 L 0 7 Q 2 11 7 9"},
	"ball":     {diagram.Secondary, "O 0 0 9", "M -6 -6.7 Q -1 0 -6 6.7 M 6 -6.7 Q 1 0 6 6.7"},
	"drum":     {diagram.Primary, "M -8 -3 Q 0 -7 8 -3 L 8 7 Q 0 11 -8 7 Z", "M -8 -3 Q 0 1 8 -3 M -8 -2 L -4 8 0 -1 4 8 8 -2 M 1 -4 L 8 -10"},
	"book":     {diagram.Secondary, "M 0 -5 Q 5 -9 10 -7 L 10 6 Q 5 4 0 8 Q -5 4 -10 6 L -10 -7 Q -5 -9 0 -5 Z", "M 0 -5 L 0 8"},
}

// transformIconPath returns outline as path data, scaled and centred on (x, y).
func transformIconPath(outline string, x, y, scale float64) string {
	var path strings.Builder
	var command string
	var numbers []float64
	for token := range strings.FieldsSeq(outline) {
		number, err := strconv.ParseFloat(token, 64)
		if err != nil {
			if command = token; command != "O" {
				path.WriteString(command)
			}
			continue
		}
		switch numbers = append(numbers, number*scale); {
		case command == "O" && len(numbers) == 3:
			path.WriteString(formatCirclePath(x+numbers[0], y+numbers[1], numbers[2]))
			numbers = nil
		case command != "O" && len(numbers) == 2:
			path.WriteString(formatPath("# # ", x+numbers[0], y+numbers[1]))
			numbers = nil
		}
	}
	return path.String()
}

// addIcon adds icon in a square of side size, centred on (x, y).
func (b *pathBatch) addIcon(icon diagram.Icon, x, y, size float64) {
	outline := iconOutlines[icon]
	b.add(FormatToneClass(outline.tone)+" data-icon", transformIconPath(outline.body, x, y, size/20))
	if outline.details != "" {
		b.add("stroke-fine", transformIconPath(outline.details, x, y, size/20))
	}
}

// DataIcon renders icon on its own.
func DataIcon(icon diagram.Icon) templ.Component {
	const size = 24
	var batch pathBatch
	batch.addIcon(icon, size/2, size/2, size)
	d := &drawing{bounds: rectangle{0, 0, size, size}}
	d.addBatch(batch)
	return d
}
