package algebra

import (
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
)

// formula is an everyday formula. In equation, ① and ② stand for sampled constants. In request, each # stands for the
// value of the next input.
type formula struct {
	level                         int
	definition, equation, request string
	// unit is that of the result. "$" makes it money.
	unit              string
	inputs, constants []valueRange
}

// valueRange is the multiples of step from low to high. letter is "" for a constant.
type valueRange struct {
	letter          string
	low, high, step int
}

func (r valueRange) sample(g *generator.Sampler) int {
	return r.step * g.SampleInt(r.low/r.step, r.high/r.step)
}

var oneInputFormulas = []formula{
	{1, "W is the pay in dollars for t hours of work.", "W = ①t", "What is the pay for # hours?", "$", []valueRange{{"t", 2, 8, 1}}, []valueRange{{"", 15, 30, 5}}},
	{1, "P is the perimeter of a square with sides of x centimetres.", "P = 4x", "Find the perimeter when the sides are # cm.", "cm", []valueRange{{"x", 5, 25, 1}}, nil},
	{1, "C is the cost in dollars of going to a fair and having n rides.", "C = ①n + ②", "What is the cost with # rides?", "$", []valueRange{{"n", 2, 9, 1}}, []valueRange{{"", 3, 8, 1}, {"", 10, 20, 5}}},
	{1, "F is the taxi fare in dollars for a trip of d kilometres.", "F = ①d + ②", "What is the fare for # km?", "$", []valueRange{{"d", 4, 12, 1}}, []valueRange{{"", 2, 3, 1}, {"", 4, 6, 1}}},
	{2, "C is a plumber’s charge in dollars for a job of t hours.", "C = ①t + ②", "What is the charge for # hours?", "$", []valueRange{{"t", 2, 7, 1}}, []valueRange{{"", 80, 120, 10}, {"", 45, 75, 15}}},
	{2, "T is the time in minutes to roast k kilograms of lamb.", "T = ①k + ②", "How long does # kg take?", "minutes", []valueRange{{"k", 2, 4, 1}}, []valueRange{{"", 40, 50, 5}, {"", 15, 30, 5}}},
	{2, "D estimates how many kilometres away lightning is, when the thunder takes t seconds.", "D = t/3", "How far away is it if the thunder takes # seconds?", "km", []valueRange{{"t", 6, 36, 3}}, nil},
	{2, "V is the number of litres left in a tank after it drains for t minutes.", "V = ② − ①t", "How much is left after # minutes?", "L", []valueRange{{"t", 3, 12, 1}}, []valueRange{{"", 15, 30, 5}, {"", 400, 900, 100}}},
	{3, "D estimates how many metres a dropped stone falls in t seconds.", "D = 5t²", "How far does it fall in # seconds?", "m", []valueRange{{"t", 3, 6, 1}}, nil},
	{3, "S is the surface area of a cube with edges of x centimetres.", "S = 6x²", "Find the surface area when the edges are # cm.", "cm²", []valueRange{{"x", 3, 12, 1}}, nil},
	{3, "G is the number of games when n teams all play each other once.", "G = n(n − 1)/2", "How many games are there with # teams?", "", []valueRange{{"n", 5, 16, 1}}, nil},
	{3, "M estimates the mass in kilograms of a child who is y years old.", "M = 2(y + 4)", "Estimate the mass of a child who is # years old.", "kg", []valueRange{{"y", 3, 9, 1}}, nil},
	{3, "C is the cost in dollars of hiring a kayak for t hours.", "C = ①(t − 1) + ②", "What is the cost for # hours?", "$", []valueRange{{"t", 3, 8, 1}}, []valueRange{{"", 8, 15, 1}, {"", 20, 35, 5}}},
}

var twoInputFormulas = []formula{
	{1, "A is the area of a rectangle that is l metres long and w metres wide.", "A = lw", "Find the area when it is # m long and # m wide.", "m²", []valueRange{{"l", 7, 12, 1}, {"w", 3, 6, 1}}, nil},
	{1, "S is an Australian football team’s score from n goals and b behinds.", "S = 6n + b", "What is the score from # goals and # behinds?", "", []valueRange{{"n", 3, 12, 1}, {"b", 2, 9, 1}}, nil},
	{2, "D is the distance travelled at v kilometres per hour for t hours.", "D = vt", "How far does a car go at # km/h for # hours?", "km", []valueRange{{"v", 60, 110, 5}, {"t", 2, 6, 1}}, nil},
	{2, "P is the perimeter of a rectangle that is l metres long and w metres wide.", "P = 2(l + w)", "Find the perimeter when it is # m long and # m wide.", "m", []valueRange{{"l", 10, 25, 1}, {"w", 3, 9, 1}}, nil},
	{2, "S is a rugby league team’s score from t tries and n goals.", "S = 4t + 2n", "What is the score from # tries and # goals?", "", []valueRange{{"t", 5, 9, 1}, {"n", 2, 5, 1}}, nil},
	{3, "C is the cost in dollars of zoo tickets for x adults and y children.", "C = ①x + ②y", "What is the cost for # adults and # children?", "$", []valueRange{{"x", 2, 4, 1}, {"y", 3, 9, 1}}, []valueRange{{"", 35, 50, 5}, {"", 18, 25, 1}}},
	{3, "A is the area of a triangle with a base of b centimetres and a height of h centimetres.", "A = bh/2", "Find the area for a base of # cm and a height of # cm.", "cm²", []valueRange{{"b", 6, 18, 2}, {"h", 3, 13, 1}}, nil},
	{3, "V is the volume of a box with a square base of side x centimetres, and a height of h centimetres.", "V = x²h", "Find the volume for a side of # cm and a height of # cm.", "cm³", []valueRange{{"x", 3, 9, 1}, {"h", 4, 12, 1}}, nil},
	{3, "M is the average of two test marks, of x points and y points.", "M = (x + y)/2", "Find the average of # points and # points.", "", []valueRange{{"x", 51, 75, 1}, {"y", 76, 98, 1}}, nil},
}

// sampleFormula returns one of formulas for the level, with its constants and the values of its inputs filled in.
func sampleFormula(g *generator.Sampler, formulas []formula) (f formula, bindings []binding) {
	f = formulas[g.SampleMatching(0, len(formulas)-1, func(index int) bool { return formulas[index].level == g.Level })]
	for index, constant := range f.constants {
		f.equation = strings.Replace(f.equation, string('①'+rune(index)), strconv.Itoa(constant.sample(g)), 1)
	}
	for _, input := range f.inputs {
		bindings = append(bindings, binding{input.letter, input.sample(g)})
		f.request = strings.Replace(f.request, "#", strconv.Itoa(bindings[len(bindings)-1].value), 1)
	}
	return f, bindings
}

// rateContext is a quantity with a starting amount and a steady rate. In description, ① is the rate and ② the start.
type rateContext struct {
	description, subject, letter string
	// counted is the unit of letter, in the singular.
	counted     string
	rate, start valueRange
	isFalling   bool
}

var rateContexts = []rateContext{
	{"Bike hire costs $②, plus $① for each hour. Write a formula for C, the cost in dollars of t hours.", "C", "t", "hour", valueRange{"", 4, 9, 1}, valueRange{"", 10, 20, 2}, false},
	{"A club charges $② to join and $① for each visit. Write a formula for C, the cost in dollars of n visits.", "C", "n", "visit", valueRange{"", 5, 12, 1}, valueRange{"", 20, 60, 5}, false},
	{"A bamboo shoot is ② cm tall and grows ① cm each day. Write a formula for H, its height in centimetres after d days.", "H", "d", "day", valueRange{"", 3, 9, 1}, valueRange{"", 12, 40, 1}, false},
	{"A jar holds $②, and $① is added each week. Write a formula for S, the savings in dollars after w weeks.", "S", "w", "week", valueRange{"", 4, 15, 1}, valueRange{"", 20, 80, 5}, false},
	{"A candle is ② cm tall and burns down ① cm each hour. Write a formula for H, its height in centimetres after t hours.", "H", "t", "hour", valueRange{"", 2, 3, 1}, valueRange{"", 18, 30, 1}, true},
	{"A travel card holds $②, and each trip costs $①. Write a formula for B, the balance in dollars after n trips.", "B", "n", "trip", valueRange{"", 2, 6, 1}, valueRange{"", 30, 80, 5}, true},
	{"A tank holds ② L, and ① L is used each day. Write a formula for V, the litres left after d days.", "V", "d", "day", valueRange{"", 20, 60, 5}, valueRange{"", 500, 900, 50}, true},
}
