package diagram

// Tone is the fill of one element of a figure. Tones differ in lightness and outline as well as in hue.
type Tone string

// The tones. They are stored with each diagram.
const (
	// Blank is an unshaded element.
	Blank Tone = ""
	// Primary, Secondary and Tertiary distinguish the first, second and third quantity.
	Primary   Tone = "a"
	Secondary Tone = "b"
	Tertiary  Tone = "c"
	// Highlighted marks what the current line of working changes or refers to.
	Highlighted Tone = "mark"
	// Removed marks what has been taken away, traded or ruled out.
	Removed Tone = "gone"
)
