// Package keypads records which symbols the answers of each built-in item template can have. A keypad that was derived
// from one question's key would disclose its sign or notation, and sampling templates at run time would delay a pupil.
//
// keypads.txt is generated, by: go test ./internal/curriculum -run TestKeypadTableIsCurrent -update
package keypads

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"foothold/internal/answer"
)

// Table has the symbols of each kind of answer, by its FormatID.
type Table map[string]answer.Symbols

// FormatID identifies the answers to the questions of itemTemplate in skillID or, if isScaffold, to their scaffolds.
func FormatID(skillID, itemTemplate string, isScaffold bool) string {
	if isScaffold {
		return skillID + "/" + itemTemplate + "/scaffold"
	}
	return skillID + "/" + itemTemplate
}

//go:embed keypads.txt
var builtinText string

var getBuiltin = sync.OnceValue(func() Table {
	table := Table{}
	for line := range strings.Lines(builtinText) {
		id, labels, _ := strings.Cut(strings.TrimSpace(line), " ")
		table[id] = answer.ParseSymbolLabels(labels)
	}
	return table
})

// FindSymbols returns the symbols that keypads.txt has for id.
func FindSymbols(id string) (symbols answer.Symbols, found bool) {
	symbols, found = getBuiltin()[id]
	return symbols, found
}

// Format returns t as the text of keypads.txt: a line for each id, in order, followed by its symbols.
func (t Table) Format() string {
	var text strings.Builder
	for _, id := range slices.Sorted(maps.Keys(t)) {
		text.WriteString(strings.TrimSpace(id+" "+t[id].FormatLabels()) + "\n")
	}
	return text.String()
}
