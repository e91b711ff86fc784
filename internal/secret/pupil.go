package secret

import (
	"fmt"
	"strings"
)

// pupilWords are short, easy to spell, and no use for teasing.
const pupilWords = `acorn apple badge beach bell bike boat book boot brick bridge brush bus cabin cake camp
candle canoe cape card cave chair chess cliff clock cloud coast coat comet coral corn crab creek crown cup
desk dingo dolphin door dragon drum eagle emu farm fern field flag flute forest fork fox frog garden gate
gecko glove gold grape grass hat hawk hill honey house jam jet jungle kite kiwi koala ladder lake lamp leaf
lemon lime lion magnet mango map marble mint moon nest ocean olive orbit otter owl paint panda paper park
pasta pencil piano pizza planet plum pond puzzle rabbit rain reef rice river robin robot rocket rope sand
seed shell ship silver sky snow sock spoon star stone storm sun tent tiger train tree zebra`

// GeneratePupilSecret returns a secret that a pupil can type, such as "tiger 472": one of about 115,000.
func GeneratePupilSecret() string {
	words := strings.Fields(pupilWords)
	return fmt.Sprintf("%s %d", words[sampleIntN(len(words))], 100+sampleIntN(900))
}
