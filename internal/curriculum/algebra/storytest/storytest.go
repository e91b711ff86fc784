// Package storytest translates the words of algebra questions into expressions, for the solvers of the algebra and
// equations tests. It reads only the text, and shares nothing with the generators.
package storytest

import (
	"regexp"
	"strings"
)

var commandPattern = regexp.MustCompile(`(?i)(add|subtract|multiply by|divide by) (\d+)`)

var signByVerb = map[string]string{"add": "+", "subtract": "−", "multiply by": "×", "divide by": "÷"}

// TranslateCommands applies each command of text, such as "add 3", to start in turn.
func TranslateCommands(start, text string) string {
	for _, command := range commandPattern.FindAllStringSubmatch(text, -1) {
		start = "(" + start + " " + signByVerb[strings.ToLower(command[1])] + " " + command[2] + ")"
	}
	return start
}

// storyReadings pair the wording of a story, in which @ is its letter and # a number, with its expression.
var storyReadings = [][2]string{
	{`has # packs with @ cards.* # loose`, "$1 × $2 + $3"},
	{`orders # pizzas at @ .* adds #`, "$1 × $2 + $3"},
	{`entry is # .* ride is # .* has @ rides`, "$1 + $2 × $3"},
	{`# (?:trays with|books at|rows of) @ .* # (?:muffins are eaten|dollars off|seats are empty)`, "$1 × $2 − $3"},
	{`of @ .* (?:among|makes) # .* # (?:dollars more|visitors join)`, "$1 ÷ $2 + $3"},
	{`of @ .* (?:among|into) # .* (?:eats|cuts) #`, "$1 ÷ $2 − $3"},
	{`@ (?:lollies and|dollars, plus a booking fee of|laps of freestyle and) # .* # (?:bags|tickets|days)`, "($1 + $2) × $3"},
	{`@ .* (?:is now|takes) # .* (?:buys|There are) #`, "($1 − $2) × $3"},
	{`@ .*(?:plus|friend picks) #.* equally (?:among|into) #`, "($1 + $2) ÷ $3"},
	{`@ .*(?:keeps|trims off) #.* rest .*(?:among|into) #`, "($1 − $2) ÷ $3"},
	{`@ .* # (?:more|years older|centimetres since)`, "$1 + $2"},
	{`@ .* # (?:fewer|dollars less)`, "$1 − $2"},
	{`@ .* # (?:full boxes|days|tickets)`, "$1 × $2"},
	{`# rows, with @ `, "$1 × $2"},
	{`@ .* (?:equally among|cuts it into) #`, "$1 ÷ $2"},
}

var storyPatterns = func() (patterns []*regexp.Regexp) {
	for _, reading := range storyReadings {
		patterns = append(patterns, regexp.MustCompile(strings.NewReplacer("@", `\b([knpxy])\b`, "#", `(\d+)`).Replace(reading[0])))
	}
	return patterns
}()

// TranslateStory returns the expression that story describes, or "" if its wording is unknown.
func TranslateStory(story string) string {
	for index, pattern := range storyPatterns {
		if match := pattern.FindStringSubmatchIndex(story); match != nil {
			return string(pattern.ExpandString(nil, storyReadings[index][1], story, match))
		}
	}
	return ""
}
