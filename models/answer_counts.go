package models

import (
	"database/sql"
	"strconv"
	"strings"
	"time"

	"gorm.io/gorm"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// isScoredSQL repeats the condition of the partial index questions_counted, so that the index is used.
// SQLite matches a partial index only to literals, not to bound parameters.
var isScoredSQL = "outcome IN (" + formatLiterals(learner.ScoredOutcomes) + ")"

// formatLiterals returns constants, which contain no quote, as a list of SQL literals.
func formatLiterals[T ~string](constants []T) string {
	var literals []string
	for _, constant := range constants {
		literals = append(literals, "'"+string(constant)+"'")
	}
	return strings.Join(literals, ", ")
}

// A blank on a paper quiz has the outcome "helped", although no help was available. purpose is not in the index
// questions_counted, so isOnPaperSQL is a subquery, which reads the table row only for that outcome.
const (
	isOnPaperSQL       = "(SELECT purpose FROM questions AS asked WHERE asked.id = questions.id) = '" + string(learner.Paper) + "'"
	isPaperBlankSQL    = "outcome = 'helped' AND " + isOnPaperSQL
	isHintRequestedSQL = "outcome = 'helped' AND NOT " + isOnPaperSQL
)

const answerCountsSQL = `count(*) AS answers, count(*) FILTER (WHERE outcome = 'right') AS correct,
	count(*) FILTER (WHERE ` + isHintRequestedSQL + `) AS helped`

// AnswerCounts counts scored first attempts. Those that are neither Correct nor HintRequested are incorrect, or were
// left blank on paper.
type AnswerCounts struct {
	Total         int `gorm:"column:answers"`
	Correct       int `gorm:"column:correct"`
	HintRequested int `gorm:"column:helped"`
}

// Add adds other to c.
func (c *AnswerCounts) Add(other AnswerCounts) {
	c.Total, c.Correct, c.HintRequested = c.Total+other.Total, c.Correct+other.Correct, c.HintRequested+other.HintRequested
}

// SkillAnswerCounts is one pupil's counts on one skill.
type SkillAnswerCounts struct {
	PupilID int64
	SkillID item.SkillID
	AnswerCounts
}

// TemplateAnswerCounts is the counts for one skill, item template and level, or for one custom question.
type TemplateAnswerCounts struct {
	AnswerCounts `gorm:"embedded"`
	// ExampleID is the latest such question that was not answered correctly, or 0.
	ExampleID int64 `gorm:"column:example_id"`
}

// TimeRangeAnswerCounts is the counts in one TimeRange.
type TimeRangeAnswerCounts struct {
	PupilCount   int `gorm:"column:pupils"`
	AnswerCounts `gorm:"embedded"`
}

// IncorrectAnswer is an incorrect first attempt with one misconception that matches it, or none.
type IncorrectAnswer struct {
	QuestionID, PupilID, TextHash int64
	SubmittedAnswer               string
	MisconceptionID               item.MisconceptionID
}

func (tx *Tx) selectScoredAnswers(pupils []Pupil, timeRange TimeRange) *gorm.DB {
	return tx.db.Table("questions").
		Where(isScoredSQL+" AND questions.pupil_id IN ? AND answered_at >= ? AND answered_at < ?", ListPupilIDs(pupils), timeRange.From.UTC(), timeRange.Until.UTC()).
		Where(buildAnswerFilter(pupils))
}

// CountAnswersBySkill counts the scored answers of pupils in timeRange, by pupil and skill.
func (tx *Tx) CountAnswersBySkill(pupils []Pupil, timeRange TimeRange) (counts []SkillAnswerCounts, err error) {
	// The index is ordered by pupil but not by skill. Counting aggregated skill IDs in Go takes half as long as
	// SQLite's sort.
	query := tx.selectScoredAnswers(pupils, timeRange).Group("pupil_id").Select(`pupil_id,
		string_agg(skill_id, ' ') FILTER (WHERE outcome = 'right'),
		string_agg(skill_id, ' ') FILTER (WHERE outcome = 'wrong' OR ` + isPaperBlankSQL + `),
		string_agg(skill_id, ' ') FILTER (WHERE ` + isHintRequestedSQL + `)`)
	var pupilID int64
	var correct, incorrect, hintRequested sql.NullString
	indexBySkill := map[string]int{}
	addCounts := func(skills string, increment AnswerCounts) {
		for skill := range strings.FieldsSeq(skills) {
			index, isIndexed := indexBySkill[skill]
			if !isIndexed {
				index, counts = len(counts), append(counts, SkillAnswerCounts{PupilID: pupilID, SkillID: item.SkillID(skill)})
				indexBySkill[skill] = index
			}
			counts[index].Add(increment)
		}
	}
	err = forEachRow(query, func() {
		clear(indexBySkill)
		addCounts(correct.String, AnswerCounts{Total: 1, Correct: 1})
		addCounts(incorrect.String, AnswerCounts{Total: 1})
		addCounts(hintRequested.String, AnswerCounts{Total: 1, HintRequested: 1})
	}, &pupilID, &correct, &incorrect, &hintRequested)
	return counts, err
}

// SkillGain is one skill's net change to a pupil's count of secure skills in a time range: 1, 0 or -1.
type SkillGain struct {
	PupilID int64        `gorm:"column:pupil_id"`
	SkillID item.SkillID `gorm:"column:skill_id"`
	Gain    int          `gorm:"column:gain"`
}

// ListSkillGains sums StatusTransition.SecureCountDelta over timeRange, by pupil and skill.
func (tx *Tx) ListSkillGains(pupils []Pupil, timeRange TimeRange) ([]SkillGain, error) {
	return listRows[SkillGain](tx.db.Model(&StatusTransition{}).
		Select("pupil_id, skill_id, count(*) FILTER (WHERE became IN ?) - count(*) FILTER (WHERE was IN ?) AS gain", masteredStatuses, masteredStatuses).
		Where("pupil_id IN ? AND changed_at >= ? AND changed_at < ?", ListPupilIDs(pupils), timeRange.From.UTC(), timeRange.Until.UTC()).
		Where(buildDepartureFilter(pupils, "milestones", "changed_at, question_id")).Group("pupil_id, skill_id"))
}

// CountAnswersByTemplate counts the scored answers of pupils in timeRange, by skill, item template and level.
func (tx *Tx) CountAnswersByTemplate(pupils []Pupil, timeRange TimeRange) ([]TemplateAnswerCounts, error) {
	// A custom question's level is editable, so it is not part of the grouping key.
	return listRows[TemplateAnswerCounts](tx.selectScoredAnswers(pupils, timeRange).
		Select(answerCountsSQL + ", coalesce(max(id) FILTER (WHERE outcome <> 'right'), 0) AS example_id").
		Group("shape, skill_id, CASE WHEN shape LIKE 'own-%' THEN 0 ELSE level END"))
}

// CountAnswersByTimeRange counts the scored answers of pupils in each of timeRanges, in one query.
func (tx *Tx) CountAnswersByTimeRange(pupils []Pupil, timeRanges []TimeRange) ([]TimeRangeAnswerCounts, error) {
	selects, args := make([]string, len(timeRanges)), []any{ListPupilIDs(pupils)}
	for i, timeRange := range timeRanges {
		selects[i] = "SELECT " + strconv.Itoa(i) + " AS range_index, count(DISTINCT pupil_id) AS pupils, " + answerCountsSQL +
			" FROM questions WHERE " + isScoredSQL + " AND pupil_id IN (SELECT id FROM chosen) AND answered_at >= ? AND answered_at < ? AND ?"
		args = append(args, timeRange.From.UTC(), timeRange.Until.UTC(), buildAnswerFilter(pupils))
	}
	statement := "WITH chosen AS (SELECT id FROM pupils WHERE id IN ?) " + strings.Join(selects, " UNION ALL ") + " ORDER BY range_index"
	return listRows[TimeRangeAnswerCounts](tx.db.Raw(statement, args...))
}

// ForEachIncorrectAnswer streams the incorrect first attempts of pupils in timeRange to yield.
func (tx *Tx) ForEachIncorrectAnswer(pupils []Pupil, timeRange TimeRange, yield func(IncorrectAnswer)) error {
	var answer IncorrectAnswer
	query := tx.selectScoredAnswers(pupils, timeRange).Where("outcome = 'wrong'").
		Joins("LEFT JOIN sightings ON sightings.pupil_id = questions.pupil_id AND sightings.question_id = questions.id").
		Select("id, questions.pupil_id, text_hash, given, coalesce(misconception_id, '')")
	return forEachRow(query, func() { yield(answer) }, &answer.QuestionID, &answer.PupilID, &answer.TextHash, &answer.SubmittedAnswer, (*string)(&answer.MisconceptionID))
}

// AnswerOutcome is the skill, outcome and time of one scored answer.
type AnswerOutcome struct {
	SkillID    item.SkillID
	Outcome    learner.Outcome
	AnsweredAt time.Time
}

// ListAnswerOutcomes lists a pupil's scored answers in timeRange.
func (tx *Tx) ListAnswerOutcomes(pupilID int64, timeRange TimeRange) (outcomes []AnswerOutcome, err error) {
	err = tx.ForEachAnswerOutcome([]Pupil{{ID: pupilID}}, timeRange, func(_ int64, outcome AnswerOutcome) { outcomes = append(outcomes, outcome) })
	return outcomes, err
}
