package algebra

import (
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
)

// Story is a situation that a Rule describes. In storyTables, @ stands for the letter, ① and ② for the operands, and
// NAME for a character.
type Story struct {
	// Situation introduces the letter and the operations. Quantity names the value of the rule.
	Situation, Quantity string
	// MinInput and MaxInput bound the sensible values of the letter.
	MinInput, MaxInput int
}

// storyTable has the stories of the rules with one sequence of operators.
type storyTable struct {
	operators string
	stories   []Story
}

var storyTables = []storyTable{
	{"+", []Story{
		{"A bag holds @ marbles. NAME puts in ① more.", "the number of marbles in the bag now", 5, 40},
		{"NAME is @ years old. A cousin is ① years older.", "the cousin’s age in years", 7, 14},
		{"A seedling was @ centimetres tall. It has grown ① centimetres since then.", "its height now in centimetres", 5, 30},
		{"There are @ people on a tram. At the next stop, ① more get on.", "the number of people on the tram now", 8, 45},
	}},
	{"−", []Story{
		{"NAME has @ stickers. A friend has ① fewer than NAME.", "the number of stickers that the friend has", 21, 60},
		{"A helmet costs @ dollars. A bike lock costs ① dollars less than the helmet.", "the cost of the lock in dollars", 30, 60},
		{"The Swifts score @ goals. The Comets score ① fewer than the Swifts.", "the Comets’ number of goals", 25, 60},
	}},
	{"×", []Story{
		{"A box holds @ pencils. NAME has ① full boxes.", "the number of pencils that NAME has", 6, 24},
		{"NAME rides @ kilometres each day for ① days.", "the total distance in kilometres", 3, 12},
		{"A movie ticket costs @ dollars. NAME buys ① tickets.", "the total cost in dollars", 9, 22},
		{"A garden has ① rows, with @ lettuces in each row.", "the number of lettuces", 4, 15},
	}},
	{"÷", []Story{
		{"A bowl holds @ grapes. They are shared equally among ① children.", "the number of grapes that each child gets", 20, 90},
		{"A ribbon is @ centimetres long. NAME cuts it into ① equal pieces.", "the length of each piece in centimetres", 40, 180},
		{"A lunch bill of @ dollars is split equally among ① friends.", "each friend’s share in dollars", 40, 160},
	}},
	{"×+", []Story{
		{"NAME has ① packs with @ cards in each, and ② loose cards.", "the total number of cards", 5, 15},
		{"NAME orders ① pizzas at @ dollars each. Delivery adds ② dollars to the order.", "the total cost in dollars", 9, 19},
		{"At a fair, entry is ② dollars and each ride is ① dollars. NAME has @ rides.", "NAME’s total cost in dollars", 3, 11},
	}},
	{"×−", []Story{
		{"NAME bakes ① trays with @ muffins on each. Then ② muffins are eaten.", "the number of muffins left", 6, 16},
		{"NAME buys ① books at @ dollars each. A voucher takes ② dollars off the total.", "the amount paid in dollars", 8, 20},
		{"A hall has ① rows of @ seats. Only ② seats are empty.", "the number of people seated", 10, 25},
	}},
	{"÷+", []Story{
		{"A prize of @ dollars is shared equally among ① friends. NAME, who is one of them, then earns ② dollars more.", "NAME’s total in dollars", 20, 120},
		{"A class of @ pupils makes ① equal teams. Then ② visitors join the red team.", "the size of the red team", 18, 36},
	}},
	{"÷−", []Story{
		{"A box of @ cherries is shared equally among ① children. NAME then eats ② from one share.", "the number left in that share", 30, 120},
		{"A rope of @ metres is cut into ① equal pieces. NAME cuts ② metres off one piece.", "that piece’s new length in metres", 20, 100},
	}},
	{"+×", []Story{
		{"Each party bag has @ lollies and ① stickers. NAME fills ② bags.", "the total number of items", 3, 12},
		{"A concert ticket costs @ dollars, plus a booking fee of ① dollars each. NAME buys ② tickets.", "the total cost in dollars", 30, 60},
		{"Each day, NAME swims @ laps of freestyle and ① of backstroke. NAME does this for ② days.", "the total number of laps", 4, 20},
	}},
	{"−×", []Story{
		{"A T-shirt usually costs @ dollars, but is now ① dollars off. NAME buys ② of them.", "the total cost in dollars", 25, 45},
		{"Each crate holds @ mangoes. NAME takes ① out of each one. There are ② crates.", "the number of mangoes left in the crates", 24, 48},
	}},
	{"+÷", []Story{
		{"A meal costs @ dollars, plus ① dollars for delivery. The total is split equally among ② friends.", "each friend’s share in dollars", 40, 110},
		{"NAME picks @ plums and a friend picks ①. They pack them all equally into ② boxes.", "the number of plums in each box", 15, 70},
	}},
	{"−÷", []Story{
		{"NAME has @ beads and keeps ①. The rest are shared equally among ② friends.", "the number of beads that each friend gets", 30, 90},
		{"A plank is @ centimetres long. NAME trims off ① centimetres, and cuts the rest into ② equal pieces.", "the length of each piece in centimetres", 90, 240},
	}},
}

// SampleStory returns a story of r, with its letter and operands filled in.
func SampleStory(g *generator.Sampler, r Rule) (story Story) {
	operators, replacements := "", []string{"@", r.Letter, "NAME", g.SampleName()}
	for index, operation := range r.Operations {
		operators += string(operation.Operator)
		replacements = append(replacements, string('①'+rune(index)), strconv.Itoa(operation.Operand))
	}
	for _, table := range storyTables {
		if table.operators == operators {
			story = g.Pick(table.stories...)
		}
	}
	for index := 0; index < len(replacements); index += 2 {
		story.Situation = strings.ReplaceAll(story.Situation, replacements[index], replacements[index+1])
		story.Quantity = strings.ReplaceAll(story.Quantity, replacements[index], replacements[index+1])
	}
	return story
}
