package diagram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/english"
)

// Money is a Figure of Australian coins and notes, in groups one above another.
type Money struct {
	Groups []MoneyGroup `json:"groups"`
}

// MoneyGroup is one amount of Money.
type MoneyGroup struct {
	Label  string       `json:"label,omitempty"`
	Pieces []MoneyPiece `json:"pieces"`
}

// MoneyPiece is a coin or a note. Its Tone is drawn around it, so that it keeps its own colour.
type MoneyPiece struct {
	Cents int  `json:"c"`
	Tone  Tone `json:"tone,omitempty"`
}

// MinNoteCents is the value of the smallest note.
const MinNoteCents = 500

// A line holds at least 5 coins or 2 notes.
const maxMoneyLineCount, maxMoneyLabelLength = 6, 36

var denominations = []int{10000, 5000, 2000, 1000, 500, 200, 100, 50, 20, 10, 5}

// SplitMoney returns the fewest coins and notes that make cents, largest first.
// If cents is not a multiple of 5, the last element is the remainder, which Money.Validate rejects.
func SplitMoney(cents int) []int {
	var pieces []int
	for _, denomination := range denominations {
		for ; cents >= denomination; cents -= denomination {
			pieces = append(pieces, denomination)
		}
	}
	if cents != 0 {
		pieces = append(pieces, cents)
	}
	return pieces
}

// FormatDenomination returns the face value of a coin or note: "20c" or "$5".
func FormatDenomination(cents int) string {
	if cents < 100 {
		return strconv.Itoa(cents) + "c"
	}
	return "$" + strconv.Itoa(cents/100)
}

// NewMoney returns one unlabelled group with the fewest pieces for each of amounts, which are in cents.
func NewMoney(amounts ...int) Money { return Money{}.AddGroup("", amounts...) }

// AddGroup appends a group with the fewest pieces for each of amounts.
func (m Money) AddGroup(label string, amounts ...int) Money {
	group := MoneyGroup{Label: label}
	for _, amount := range amounts {
		for _, cents := range SplitMoney(amount) {
			group.Pieces = append(group.Pieces, MoneyPiece{Cents: cents})
		}
	}
	return Money{appendCopy(m.Groups, group)}
}

// WithLabels sets the captions of the first groups.
func (m Money) WithLabels(labels ...string) Money {
	m.Groups = slices.Clone(m.Groups)
	for index, label := range labels {
		m.Groups[index].Label = label
	}
	return m
}

// WithTone gives tone to count pieces of a group, starting at index start.
func (m Money) WithTone(tone Tone, group, start, count int) Money {
	m.Groups = slices.Clone(m.Groups)
	pieces := slices.Clone(m.Groups[group].Pieces)
	for index := range count {
		pieces[start+index].Tone = tone
	}
	m.Groups[group].Pieces = pieces
	return m
}

// HighlightValues highlights every piece that is worth from minCents to maxCents.
func (m Money) HighlightValues(minCents, maxCents int) Money {
	for groupIndex, group := range m.Groups {
		for index, piece := range group.Pieces {
			if minCents <= piece.Cents && piece.Cents <= maxCents {
				m = m.WithTone(Highlighted, groupIndex, index, 1)
			}
		}
	}
	return m
}

// Describe implements Figure.
func (m *Money) Describe() string {
	sentences := make([]string, len(m.Groups))
	for index, group := range m.Groups {
		phrases := make([]string, len(group.Pieces))
		for pieceIndex, piece := range group.Pieces {
			phrases[pieceIndex] = piece.describe()
		}
		if len(phrases) == 0 {
			phrases = []string{"none"}
		}
		sentences[index] = "Money" + describeRowLabel(group.Label) + ": " + english.FormatList(phrases...) + "."
	}
	return strings.Join(sentences, " ")
}

func (p MoneyPiece) describe() string {
	text := "a " + FormatDenomination(p.Cents) + " coin"
	if p.Cents >= MinNoteCents {
		text = "a " + FormatDenomination(p.Cents) + " note"
	}
	if p.Tone != Blank {
		text += " (" + describeCounterTone(p.Tone) + ")"
	}
	return text
}

// Validate implements Figure.
func (m *Money) Validate() error {
	if len(m.Groups) == 0 {
		return fmt.Errorf("money: Groups = %v, expected at least one", m.Groups)
	}
	for _, group := range m.Groups {
		for _, piece := range group.Pieces {
			if !slices.Contains(denominations, piece.Cents) {
				return fmt.Errorf("money: Cents = %d, expected one of %v", piece.Cents, denominations)
			}
		}
	}
	return nil
}

// ComputeValue returns the total in dollars of the pieces that are not removed.
func (m *Money) ComputeValue() string {
	var cents int64
	for _, group := range m.Groups {
		for _, piece := range group.Pieces {
			if piece.Tone != Removed {
				cents += int64(piece.Cents)
			}
		}
	}
	return answer.FormatScaled(cents, 2)
}

// Layout implements Figure.
func (m *Money) Layout() Layout {
	var labels []string
	lineCount := 0
	for _, group := range m.Groups {
		labels = append(labels, group.Label)
		coinWidthCount := 0
		for _, piece := range group.Pieces {
			labels, coinWidthCount = append(labels, FormatDenomination(piece.Cents)), coinWidthCount+1
			if piece.Cents >= MinNoteCents {
				coinWidthCount++
			}
		}
		lineCount += (coinWidthCount-1)/5 + 1
	}
	return Layout{IsTooLarge: lineCount > maxMoneyLineCount || hasLongLabel(maxMoneyLabelLength, labels...), Labels: labels}
}

// ToDiagram implements Source.
func (m Money) ToDiagram() Diagram { return New(&m) }
