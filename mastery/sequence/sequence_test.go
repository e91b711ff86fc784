package sequence

import (
	"slices"
	"testing"

	"foothold/internal/calendar"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
)

func proposeEmptyTerm(yearLevel, termNumber, weekCount int) Proposal {
	return ProposeWeeks(Request{YearLevel: yearLevel, TermNumber: termNumber, WeekCount: weekCount, EmptyWeekCount: weekCount})
}

func listTaughtSkills(weeks []Week) []item.SkillID {
	return listSkills(slices.DeleteFunc(slices.Clone(weeks), func(week Week) bool { return week.IsReview }))
}

func TestEverySkillIsTaughtOnceAfterItsPrerequisites(t *testing.T) {
	graph := curriculum.Builtin()
	for weekCount := 6; weekCount <= calendar.MaxTermWeeks; weekCount++ {
		var taught []item.SkillID
		for yearLevel := MinYear; yearLevel <= MaxYear; yearLevel++ {
			for termNumber := 1; termNumber <= calendar.TermsPerYear; termNumber++ {
				for _, id := range listTaughtSkills(proposeEmptyTerm(yearLevel, termNumber, weekCount).Weeks) {
					skill := graph.Skill(id)
					if skill == nil || skill.Year != yearLevel || slices.Contains(taught, id) {
						t.Fatalf("year %d, term %d of %d weeks: %s is unknown, repeated or of another year", yearLevel, termNumber, weekCount, id)
					}
					if missing := excludeSkills(skill.Prerequisites, taught); len(missing) > 0 {
						t.Fatalf("year %d, term %d: %s precedes its prerequisites %v", yearLevel, termNumber, id, missing)
					}
					taught = append(taught, id)
				}
			}
		}
		for _, skill := range graph.Skills() {
			if !slices.Contains(taught, skill.ID) {
				t.Fatalf("%s is missing with terms of %d weeks: add it to year %d of unitsByYear", skill.ID, weekCount, skill.Year)
			}
		}
	}
}

func TestEveryTermFillsItsWeeksAndMixesStrands(t *testing.T) {
	for yearLevel := MinYear; yearLevel <= MaxYear; yearLevel++ {
		for termNumber := 1; termNumber <= calendar.TermsPerYear; termNumber++ {
			strands := map[item.Strand]bool{}
			for _, id := range listSkills(listTermWeeks(yearLevel, termNumber)) {
				strands[curriculum.Builtin().Skill(id).Strand] = true
			}
			if !strands[item.Topic("Fractions").Strand()] || len(strands) < 2 {
				t.Errorf("year %d, term %d: strands = %v, expected Number and another", yearLevel, termNumber, strands)
			}
			for weekCount := 1; weekCount <= 13; weekCount++ {
				assertFilled(t, proposeEmptyTerm(yearLevel, termNumber, weekCount).Weeks, weekCount)
			}
		}
	}
}

// assertFilled asserts that there are weekCount weeks, each of 1 to maxWeekSkills skills, and that reviews follow teaching.
func assertFilled(t *testing.T, weeks []Week, weekCount int) {
	t.Helper()
	if len(weeks) != weekCount {
		t.Fatalf("week count = %d, expected %d: %v", len(weeks), weekCount, weeks)
	}
	for index, week := range weeks {
		if len(week.SkillIDs) == 0 || len(week.SkillIDs) > maxWeekSkills {
			t.Errorf("week %d of %d has %d skills", index+1, weekCount, len(week.SkillIDs))
		}
		if untaught := excludeSkills(week.SkillIDs, listTaughtSkills(weeks[:index+1])); len(untaught) > 0 {
			t.Errorf("week %d of %d reviews %v before it is taught", index+1, weekCount, untaught)
		}
	}
}

func TestProposeContinuesAPartlyPlannedTerm(t *testing.T) {
	all := listSkills(listTermWeeks(5, 1)) // nine steps of one skill
	for name, test := range map[string]struct {
		request                         Request
		expectedTaught, expectedOmitted []item.SkillID
	}{
		"new in week 6":           {Request{PastWeekCount: 5, EmptyWeekCount: 5}, all[5:], all[:5]},
		"behind the sequence":     {Request{PastWeekCount: 5, EmptyWeekCount: 5, PlannedSkillIDs: all[:2], PastSkillIDs: all[:2]}, all[2:], nil},
		"planned in a later week": {Request{EmptyWeekCount: 9, PlannedSkillIDs: all[8:]}, all[:8], nil},
		"all planned":             {Request{EmptyWeekCount: 1, PlannedSkillIDs: all}, nil, nil},
		"no empty week":           {Request{}, nil, all},
	} {
		test.request.YearLevel, test.request.TermNumber, test.request.WeekCount = 5, 1, 10
		actual := ProposeWeeks(test.request)
		if taught := listTaughtSkills(actual.Weeks); !slices.Equal(taught, test.expectedTaught) || !slices.Equal(actual.OmittedSkillIDs, test.expectedOmitted) {
			t.Errorf("%s: taught %v and omitted %v, expected %v and %v", name, taught, actual.OmittedSkillIDs, test.expectedTaught, test.expectedOmitted)
		}
	}
}
