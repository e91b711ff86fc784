package item

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
)

// KindBuild is answered by making the key from any numbers of ItemBody.Pieces. It posts one field per piece, which holds
// the value of all those taken, and the answer is their sum.
const KindBuild Kind = "build"

// Pieces are the values of base-ten blocks ("100", "0.1") or of coins and notes ("$2", "$0.50"), largest first.
type Pieces []string

// MaxPieceCount is how many of each piece a pupil can take.
const MaxPieceCount = 20

// maxBlockTypeCount is the number of shapes of block. maxMoneyTypeCount fits a phone.
const maxBlockTypeCount, maxMoneyTypeCount = 4, 6

// IsMoney reports whether the pieces are coins and notes.
func (p Pieces) IsMoney() bool { return len(p) > 0 && strings.HasPrefix(p[0], "$") }

// ComputeCents returns the value in cents of the piece at index.
func (p Pieces) ComputeCents(index int) int { return int(p.multiply(index, 100).Num().Int64()) }

// ComputeExponent returns the power of ten that the block at index is worth.
func (p Pieces) ComputeExponent(index int) int {
	value := parseNumber(p[index])
	return len(value.Num().String()) - len(value.Denom().String())
}

// ComputeBlockShape returns the shape of the block at index, as diagram.Blocks draws it.
func (p Pieces) ComputeBlockShape(index int) diagram.BlockShape {
	blocks := diagram.Blocks{MinExponent: p.ComputeExponent(len(p) - 1)}
	return blocks.GetShape(len(p) - 1 - index)
}

func (p Pieces) multiply(index, count int) *big.Rat {
	return new(big.Rat).Mul(parseNumber(p[index]), big.NewRat(int64(count), 1))
}

// FormatField returns the field that count of the piece at index posts.
func (p Pieces) FormatField(index, count int) string {
	return answer.FormatDecimal(p.multiply(index, count))
}

func (p Pieces) formatFields(counts []int) (fields []string) {
	for index, count := range counts {
		fields = append(fields, p.FormatField(index, count))
	}
	return fields
}

// listUnits returns the value of each piece, and then of amount, in thousandths. It returns false if amount is not a
// positive whole number of them.
func (p Pieces) listUnits(amount string) (units []int64, ok bool) {
	for _, text := range append(slices.Clone(p), amount) {
		value := parseNumber(text)
		if value == nil || !value.Mul(value, big.NewRat(1000, 1)).IsInt() || value.Sign() <= 0 || !value.Num().IsInt64() {
			return nil, false
		}
		units = append(units, value.Num().Int64())
	}
	return units, true
}

// decompose returns how many of each piece make amount, with as many as possible of the largest, or nil if none do.
func (p Pieces) decompose(amount string) []int {
	units, ok := p.listUnits(amount)
	if !ok {
		return nil
	}
	type subproblem struct {
		index     int
		remainder int64
	}
	counts, isImpossible := make([]int, len(p)), map[subproblem]bool{}
	// Taking the largest first can fail: 60c is three 20c coins, but 50c leaves 10c.
	var search func(s subproblem) bool
	search = func(s subproblem) bool {
		if s.index == len(p) || isImpossible[s] {
			return s.remainder == 0
		}
		for count := min(s.remainder/units[s.index], MaxPieceCount); count >= 0; count-- {
			if counts[s.index] = int(count); search(subproblem{s.index + 1, s.remainder - count*units[s.index]}) {
				return true
			}
		}
		isImpossible[s] = true
		return false
	}
	if !search(subproblem{0, units[len(p)]}) {
		return nil
	}
	return counts
}

type buildInteraction struct{ amountInteraction }

func (buildInteraction) traits() Traits { return Traits{} }

func (buildInteraction) validateBody(body ItemBody) error {
	pieces, maxTypeCount := body.Pieces, maxBlockTypeCount
	if pieces.IsMoney() {
		maxTypeCount = maxMoneyTypeCount
	}
	if _, ok := pieces.listUnits("1"); !ok || len(pieces) < 2 || len(pieces) > maxTypeCount {
		return fmt.Errorf("kind %q has pieces %q, expected 2 to %d positive multiples of 0.001", body.Kind, pieces, maxTypeCount)
	}
	return nil
}

func (b buildInteraction) validateKey(q Question) error { return new(b.illustrateKey(q)).Validate() }

func (buildInteraction) parseAnswer(q Question, fields []string) string {
	return formatSum(q, fields, 1)
}

func (buildInteraction) formatFields(q Question, submitted string) []string {
	if counts := q.Body.Pieces.decompose(submitted); counts != nil {
		return q.Body.Pieces.formatFields(counts)
	}
	return []string{submitted}
}

func (buildInteraction) mark(q Question, submitted string) answer.Result {
	if q.Body.Pieces.decompose(submitted) == nil {
		return rejectAnswer("Add some pieces, then check.")
	}
	return newResult(answer.AreEquivalent(q.Key, submitted))
}

// countGuesses counts the multiples of the smallest piece up to five of every piece.
func (buildInteraction) countGuesses(body ItemBody) int {
	const guessedPieceCount = 5
	units, ok := body.Pieces.listUnits("1")
	if !ok || len(body.Pieces) == 0 {
		return 0
	}
	units, sum := units[:len(body.Pieces)], int64(0)
	for _, unit := range units {
		sum += unit
	}
	return int(guessedPieceCount * sum / slices.Min(units))
}

// listCandidateAnswers returns the key with one more or one fewer of each piece.
func (buildInteraction) listCandidateAnswers(q Question) (candidates []string, isExhaustive bool) {
	pieces := q.Body.Pieces
	key, _ := answer.Parse(q.Key)
	for index, count := range pieces.decompose(q.Key) {
		for _, change := range []int{1, -1} {
			if value := new(big.Rat).Add(key.Rat(), pieces.multiply(index, change)); count+change >= 0 && count+change <= MaxPieceCount && value.Sign() > 0 {
				candidates = append(candidates, formatInNotation(value, key, 1))
			}
		}
	}
	return candidates, false
}

func (buildInteraction) illustrateKey(q Question) diagram.Diagram {
	pieces := q.Body.Pieces
	counts := pieces.decompose(q.Key)
	if pieces.IsMoney() {
		var cents []int
		for index, count := range counts {
			cents = append(cents, slices.Repeat([]int{pieces.ComputeCents(index)}, count)...)
		}
		return diagram.NewMoney(cents...).ToDiagram()
	}
	var row diagram.BlockRow
	for _, count := range slices.Backward(counts) {
		var cell diagram.Runs
		if count > 0 {
			cell = diagram.Runs{{Count: count, Tone: diagram.Primary}}
		}
		row.Cells = append(row.Cells, cell)
	}
	return diagram.New(&diagram.Blocks{MinExponent: pieces.ComputeExponent(len(pieces) - 1), Rows: []diagram.BlockRow{row}})
}
