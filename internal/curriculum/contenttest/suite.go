// Package contenttest validates generated content. Every topic's test runs it on its skills; it is for tests only.
package contenttest

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"runtime/debug"
	"slices"
	"testing"

	"foothold/internal/curriculum/item"
)

// seedCount is how many questions are validated for each skill and level.
const seedCount = 1000

// gcPercent suits a test that has a small live heap and makes much garbage.
const gcPercent = 1000

// Suite is a topic's skills, with solvers that are independent of their generators.
type Suite struct {
	Skills []item.Skill
	// Solvers are tried in order. Plain expressions, equations with a □, comparisons and number lines need none.
	Solvers []Solver
	// DistinctQuestionCounts gives the number of different questions for a skill that has fewer than 200.
	DistinctQuestionCounts map[item.SkillID]int
}

// Run checks each skill in a subtest named by its id.
func (s Suite) Run(t *testing.T) {
	t.Helper()
	debug.SetGCPercent(gcPercent)
	for _, skill := range s.Skills {
		t.Run(string(skill.ID), func(t *testing.T) {
			t.Parallel()
			for _, err := range s.ValidateSkill(skill) {
				t.Error(err)
			}
		})
	}
}

// ValidateSkill returns the defects of skill, including the first invalid question of each item template.
func (s Suite) ValidateSkill(skill item.Skill) []error {
	errs := validateDeclaration(skill)
	validator := questionValidator{skill: skill, solvers: s.Solvers, isValidSentence: map[string]bool{}}
	statistics := newSampleStatistics()
	hasFailed := map[string]bool{}
	for level := 1; level <= item.MaxLevel; level++ {
		generate := func(seed uint64) item.Question {
			return skill.GenerateQuestion(rand.New(rand.NewPCG(seed, uint64(level))), level)
		}
		for seed := range uint64(seedCount) {
			q := generate(seed)
			if seed%100 == 0 && !reflect.DeepEqual(q, generate(seed)) {
				return append(errs, fmt.Errorf("seed %d gives two different questions", seed))
			}
			statistics.add(q)
			if hasFailed[q.ItemTemplate] {
				continue
			}
			if err := validator.validateQuestion(q); err != nil {
				hasFailed[q.ItemTemplate] = true
				errs = append(errs, fmt.Errorf("%w\n%s", err, q))
			}
		}
	}
	if err := validator.validateLessons(); err != nil {
		errs = append(errs, err)
	}
	minDistinctCount, isOverridden := s.DistinctQuestionCounts[skill.ID]
	if !isOverridden {
		minDistinctCount = 200
	}
	return append(errs, statistics.validate(skill, minDistinctCount)...)
}

var (
	idPattern   = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	codePattern = regexp.MustCompile(`^(AC9M[2-8](N|A|M|SP|ST|P)\d\d|[1-8]\.(OA|NBT|NF|NS|RP|EE|MD|G|SP|F)\.[A-D]\.\d\d?(\.[a-e])?)$`)
)

// errorList collects the requirements that were not met.
type errorList []error

func (errs *errorList) require(isMet bool, format string, args ...any) {
	if !isMet {
		*errs = append(*errs, fmt.Errorf(format, args...))
	}
}

func validateDeclaration(skill item.Skill) errorList {
	var errs errorList
	errs.require(idPattern.MatchString(string(skill.ID)), "the id must be lower-case words joined by hyphens")
	errs.require(skill.Name != "" && len(skill.Name) <= 48, "the name must have 1 to 48 characters")
	errs.require(skill.Description != "" && skill.Topic != "", "Description or Topic is missing")
	errs.require(len(skill.HomeActivity) >= 60, "HomeActivity must describe a five-minute activity")
	errs.require(skill.Year >= item.FirstYear && skill.Year <= item.LastYear, "the year must be %d to %d", item.FirstYear, item.LastYear)
	for _, framework := range []item.Framework{item.Australian, item.CommonCore} {
		hasCode := slices.ContainsFunc(skill.Codes, func(code item.Code) bool { return code.Framework == framework })
		errs.require(hasCode, "there is no %s code", framework)
	}
	for _, code := range skill.Codes {
		errs.require(codePattern.MatchString(code.ID), "%q is not a curriculum code", code.ID)
	}
	return errs
}
