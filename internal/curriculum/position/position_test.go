package position

import (
	"slices"
	"testing"

	"foothold/internal/curriculum/contenttest"
)

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listMapSolvers(), listPlaneSolvers())}.Run(t)
}

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }
