package reportcomment

import (
	"encoding/json/v2"
	"regexp"
	"slices"
	"testing"

	"foothold/mastery/workinglevel"
	"foothold/mastery/yearlevel"
)

func buildLevels(overall, strand yearlevel.Band) yearlevel.Comparison {
	return yearlevel.Comparison{
		PupilYear: 5, Overall: yearlevel.Result{Band: overall, HasLevel: true},
		Strands: []yearlevel.Result{{Band: strand, Scale: &workinglevel.Scale{Strand: "Space"}}},
	}
}

func TestDraft(t *testing.T) {
	occasional, regular := Effort{AnswerCount: 100, DayCount: 10, WeekCount: 10}, Effort{AnswerCount: 200, DayCount: 15, WeekCount: 10}
	addHomework := func(effort Effort, finishedCount, count int) Effort {
		effort.FinishedHomeworkCount, effort.HomeworkCount = finishedCount, count
		return effort
	}
	cases := []struct {
		name     string
		evidence Evidence
		expected []Rule
	}{
		{"no answers, despite an earlier level", Evidence{Levels: buildLevels(yearlevel.At, yearlevel.At)}, []Rule{NoPractice, NoJudgement, HelpWithRoutine}},
		{"few answers, newly enrolled", Evidence{Effort: Effort{AnswerCount: 4, DayCount: 1}, MainTopic: "Time"}, []Rule{FewAnswers, NextMoreAnswers, HelpWithRoutine}},
		{
			"few answers in a whole term", Evidence{Effort: Effort{AnswerCount: 19, DayCount: 2, WeekCount: 10}, MainTopic: "Time"},
			[]Rule{FewAnswers, RarePractice, NextMoreAnswers, HelpWithRoutine},
		},
		{
			"no band, and one piece of homework", Evidence{Effort: addHomework(occasional, 0, 1), MainTopic: "Time", Step: Step{Skill: "Area"}},
			[]Rule{MainTopic, NextSkill, HelpByExplaining},
		},
		{
			"regular practice that has stopped", Evidence{Effort: Effort{AnswerCount: 200, DayCount: 15, WeekCount: 10, IdleDayCount: 14}, MainTopic: "Time"},
			[]Rule{MainTopic, NextMoreAnswers, HelpWithRoutine},
		},
		{
			"prior knowledge is not progress",
			Evidence{Effort: regular, Levels: buildLevels(yearlevel.Above, yearlevel.Above), HasGrown: true, KnownSkills: []string{"Area", "Angles"}},
			[]Rule{AboveLevel, SecureSkill, RegularPractice, NextNewSkills, HelpByAsking},
		},
		{
			"significant growth",
			Evidence{
				Effort: addHomework(regular, 4, 4), Levels: buildLevels(yearlevel.At, yearlevel.At), HasGrown: true, LearntSkills: []string{"Area", "Angles"},
				Step: Step{Skill: "Ratio"}, HasHomeActivity: true,
			},
			[]Rule{AtLevel, ClearProgress, AllHomework, NextSkill, HelpWithActivity},
		},
		{
			"learnt skills without significant growth",
			Evidence{
				Effort: addHomework(regular, 3, 4), Levels: buildLevels(yearlevel.Below, yearlevel.Below), LearntSkills: []string{"Area", "Angles"},
				Step: Step{Skill: "Ratio", IsStuck: true, Misconception: "order does not matter"}, HasHomeActivity: true,
			},
			[]Rule{BelowLevel, LearntSkill, MostHomework, NextMisconception, HelpByExplaining},
		},
		{
			"a strand above the rest",
			Evidence{Effort: addHomework(regular, 2, 4), Levels: buildLevels(yearlevel.WellBelow, yearlevel.At), Step: Step{Skill: "Ratio", IsStuck: true}},
			[]Rule{WellBelowLevel, StrongStrand, RegularWithoutHomework, NextStuckSkill, HelpByExplaining},
		},
		{
			"the next step is not also a strength",
			Evidence{Effort: addHomework(occasional, 0, 2), Levels: buildLevels(yearlevel.At, yearlevel.At), LearntSkills: []string{"Area"}, Step: Step{Skill: "Area", Misconception: "sides add"}},
			[]Rule{AtLevel, LittleHomework, NextMisconception, HelpByExplaining},
		},
	}
	wholeSentencePattern, genderedPattern := regexp.MustCompile(`^[A-Z][^{}]*[^ .]\.$`), regexp.MustCompile(`(?i)\b(he|she|him|his|her|hers)\b|“”|  `)
	for _, c := range cases {
		var actual []Rule
		for _, sentence := range DraftComment(c.evidence) {
			actual = append(actual, sentence.Rule)
			if text := sentence.Format(t.Context(), "Ava"); !wholeSentencePattern.MatchString(text) || genderedPattern.MatchString(text) {
				t.Errorf("%s: sentence = %q, expected a whole sentence with no gendered pronoun or empty argument", c.name, text)
			}
		}
		if !slices.Equal(actual, c.expected) {
			t.Errorf("%s: rules = %q, expected %q", c.name, actual, c.expected)
		}
	}
}

func TestParseKeepsOnlyWholeDraftedSentences(t *testing.T) {
	level, next := Sentence{Rule: AtLevel, Year: 5}, Sentence{Rule: NextSkill, Skills: []string{"Area"}}
	const levelText, nextText = "Ava is working at the level expected in Year 5 maths.", "The next step is to become secure in “Area”."
	for text, expected := range map[string]Comment{
		"":                                      nil,
		levelText + "\r\n\r\n" + nextText + " ": {level, next},
		nextText + " Well done! " + levelText:   {next, {Text: "Well done!"}, level},
		"I doubt that " + levelText + " " + nextText: {{Text: "I doubt that " + levelText}, next},
		levelText + ".. or nearly":                   {{Text: levelText + ".. or nearly"}},
	} {
		if actual := Parse(text, "Ava", Comment{level, next, {Rule: "unknown"}}); !actual.Equal(expected) {
			t.Errorf("Parse(%q) = %+v, expected %+v", text, actual, expected)
		}
	}
}

func TestStoredCommentOpens(t *testing.T) {
	const stored = `[{"rule":"at-level","year":5},{"rule":"strong-strand","area":"Space"},{"text":"Well done."},` +
		`{"rule":"next-skill","skills":["Area"]},{"rule":"next-misconception","misconception":"sides add."}]`
	const expected = "Ava is working at the level expected in Year 5 maths. Work in the Space strand is a particular strength. Well done. " +
		"The next step is to become secure in “Area”. The next step is to clear up a mix-up: Ava may think that sides add."
	var comment Comment
	if err := json.Unmarshal([]byte(stored), &comment, json.RejectUnknownMembers(true)); err != nil || comment.FormatEnglish("Ava") != expected {
		t.Errorf("comment = %q, error = %v, expected %q", comment.FormatEnglish("Ava"), err, expected)
	}
}
