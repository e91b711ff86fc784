package curriculum

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gotest.tools/v3/assert"

	"foothold/internal/curriculum/item"
)

// listAustralianCodes returns the content description codes of the Australian Curriculum version 9, Years 2 to 8.
func listAustralianCodes() (ids []string) {
	// Each strand has its number of codes in each year, from item.FirstYear.
	for strand, codeCounts := range map[string][7]int{
		"N": {6, 7, 9, 10, 9, 9, 5}, "A": {3, 3, 2, 2, 3, 6, 4}, "M": {5, 6, 4, 4, 4, 6, 7},
		"SP": {2, 2, 3, 3, 3, 4, 4}, "ST": {2, 3, 3, 3, 3, 3, 4}, "P": {0, 2, 2, 2, 2, 2, 3},
	} {
		for index, codeCount := range codeCounts {
			for number := 1; number <= codeCount; number++ {
				ids = append(ids, fmt.Sprintf("AC9M%d%s%02d", item.FirstYear+index, strand, number))
			}
		}
	}
	return ids
}

func TestEveryAustralianCodeHasASkillOrIsDocumentedAsNotCovered(t *testing.T) {
	page, err := os.ReadFile("../../docs/curriculum.md")
	assert.NilError(t, err)
	_, uncoveredSection, _ := strings.Cut(string(page), "### Not covered")
	uncoveredSection, _, _ = strings.Cut(uncoveredSection, "\n#")
	ids, isClaimed := listAustralianCodes(), map[string]bool{}
	for _, skill := range Builtin().Skills() {
		for _, code := range skill.Codes {
			if isClaimed[code.ID] = true; code.Framework == item.Australian && !slices.Contains(ids, code.ID) {
				t.Errorf("%s claims %s, which is not a code", skill.ID, code.ID)
			}
		}
	}
	for _, id := range ids {
		if isDocumented := strings.Contains(uncoveredSection, id); isClaimed[id] == isDocumented {
			t.Errorf("%s: claimed = %v, and documented as not covered = %v; expected exactly one", id, isClaimed[id], isDocumented)
		}
	}
}

// A working level is read from the known fraction of each year's skills.
func TestNoStrandSkipsAYear(t *testing.T) {
	yearsByStrand := map[item.Strand][]int{}
	for _, skill := range Builtin().Skills() {
		yearsByStrand[skill.Strand] = append(yearsByStrand[skill.Strand], skill.Year)
	}
	for _, strand := range item.ListStrands() {
		years := slices.Compact(yearsByStrand[strand])
		if len(years) == 0 || len(years) != item.LastYear-years[0]+1 {
			t.Errorf("%s has skills in Years %v, expected every year from its first to %d", strand, years, item.LastYear)
		}
	}
}
