package report

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/mastery/progress"
	"foothold/models"
)

// pupilSkillTotals is one pupil's answers and gain on one skill in the period, and their current status on it.
type pupilSkillTotals struct {
	models.AnswerCounts
	gain   int
	status bkt.Status
}

// skillTotals is keyed by skill ID, and then by the ID of each pupil who has started the skill.
type skillTotals map[item.SkillID]map[int64]*pupilSkillTotals

func (totals skillTotals) getOrCreate(skillID item.SkillID, pupilID int64) *pupilSkillTotals {
	if totals[skillID] == nil {
		totals[skillID] = map[int64]*pupilSkillTotals{}
	}
	if totals[skillID][pupilID] == nil {
		totals[skillID][pupilID] = &pupilSkillTotals{}
	}
	return totals[skillID][pupilID]
}

// loadSkillTotals returns nil if the period has no answers.
func loadSkillTotals(tx *models.Tx, scope reportScope) (skillTotals, error) {
	span, totals := scope.period.Span(), skillTotals{}
	answerCounts, err := tx.CountAnswersBySkill(scope.pupils, span)
	if err != nil || len(answerCounts) == 0 {
		return nil, err
	}
	for _, counts := range answerCounts {
		totals.getOrCreate(counts.SkillID, counts.PupilID).AnswerCounts = counts.AnswerCounts
	}
	if err := totals.loadStatuses(tx, scope); err != nil {
		return nil, err
	}
	gains, err := tx.ListSkillGains(scope.pupils, span)
	for _, gain := range gains {
		totals.getOrCreate(gain.SkillID, gain.PupilID).gain = gain.Gain
	}
	return totals, err
}

// loadStatuses sets each pupil's statuses as of scope.now or, for a former pupil, as of their departure.
func (totals skillTotals) loadStatuses(tx *models.Tx, scope reportScope) error {
	setStatuses := func(pupilID int64, estimates learner.Estimates, now time.Time) {
		for skillID, state := range estimates.Skills.All() {
			totals.getOrCreate(skillID, pupilID).status = state.ComputeStatus(now)
		}
	}
	var currentPupilIDs []int64
	for _, pupil := range scope.pupils {
		if !pupil.HasDeparture() {
			currentPupilIDs = append(currentPupilIDs, pupil.ID)
			continue
		}
		estimates, err := pupil.Departure.UnpackEstimates()
		if err != nil {
			return err
		}
		setStatuses(pupil.ID, estimates, pupil.Departure.LeftAt)
	}
	return tx.ForEachPupilEstimates(currentPupilIDs, func(pupilID int64, estimates learner.Estimates) { setStatuses(pupilID, estimates, scope.now) })
}

// rowTotals is the sum of the pupilSkillTotals in one table row.
type rowTotals struct {
	models.AnswerCounts
	activePupilIDs                map[int64]bool
	gain, secureCount, stuckCount int
}

func (t *rowTotals) add(pupilID int64, s *pupilSkillTotals) {
	t.Add(s.AnswerCounts)
	t.gain += s.gain
	if s.Total > 0 {
		if t.activePupilIDs == nil {
			t.activePupilIDs = map[int64]bool{}
		}
		t.activePupilIDs[pupilID] = true
	}
	if s.status.IsMastered() {
		t.secureCount++
	}
	if s.status == bkt.Stuck {
		t.stuckCount++
	}
}

func (totals skillTotals) sumSkills(skills ...*item.Skill) (t rowTotals) {
	for _, skill := range skills {
		for pupilID, s := range totals[skill.ID] {
			t.add(pupilID, s)
		}
	}
	return t
}

var totalColumns = slices.Concat(answerCountColumns, []string{"Secure gained", "Secure today", "Stuck today"})

const gainedNote = "Secure gained is the skills that became secure in these days, less any that were lost. "

func (t rowTotals) buildCells() []Cell {
	return append(buildAnswerCountCells(t.AnswerCounts), newChangeCell(t.gain), newCountCell(t.secureCount), newCountCell(t.stuckCount))
}

func buildPupilTable(tx *models.Tx, scope reportScope) (Table, error) {
	table := Table{
		Columns: slices.Concat([]string{"Pupil"}, totalColumns, []string{"Needs you today"}),
		Note:    gainedNote + "Practice keeps each pupil at the edge of what they know, so the share right does not rank them.",
	}
	totals, err := loadSkillTotals(tx, scope)
	if len(totals) == 0 {
		return table, err
	}
	reasons, errReasons := scope.describeAttentionReasons()
	for _, pupil := range scope.pupils {
		var t rowTotals
		for _, totalsByPupil := range totals {
			if s := totalsByPupil[pupil.ID]; s != nil {
				t.add(pupil.ID, s)
			}
		}
		nameCell := Cell{Kind: TextCell, Text: pupil.Name(), PupilID: pupil.ID}
		table.Rows = append(table.Rows, slices.Concat([]Cell{nameCell}, t.buildCells(), []Cell{newMathsCell(reasons[pupil.ID])}))
	}
	return table, errors.Join(err, errReasons)
}

func describeAttentionReasons(ctx context.Context, engine *mastery.Engine, pupils []models.Pupil) (map[int64]string, error) {
	reasonsByPupil, err := progress.NewService(engine).LoadAttentionReasons(ctx, pupils)
	descriptions := map[int64]string{}
	for _, pupil := range pupils {
		var sentences []string
		for _, reason := range reasonsByPupil[pupil.ID] {
			sentences = append(sentences, reason.Describe(ctx, pupil.GivenName))
		}
		descriptions[pupil.ID] = strings.Join(sentences, " ")
	}
	return descriptions, err
}

// skillRow is a row's leading cells, and the skills that it sums.
type skillRow struct {
	headerCells []Cell
	skills      []*item.Skill
}

// buildSkillRowsTable omits the rows whose skills have no answers in the period. headerColumns label their headerCells.
func buildSkillRowsTable(tx *models.Tx, scope reportScope, rows []skillRow, headerColumns ...string) (Table, error) {
	table := Table{
		Columns: slices.Concat(headerColumns, []string{"Pupils"}, totalColumns),
		Note:    gainedNote + "The last three columns count each pupil once for each skill.",
	}
	totals, err := loadSkillTotals(tx, scope)
	for _, row := range rows {
		if t := totals.sumSkills(row.skills...); t.Total > 0 {
			table.Rows = append(table.Rows, slices.Concat(row.headerCells, []Cell{newCountCell(len(t.activePupilIDs))}, t.buildCells()))
		}
	}
	return table, err
}

func buildSkillTable(tx *models.Tx, scope reportScope) (Table, error) {
	if len(scope.pupils) == 1 {
		return buildSinglePupilSkillTable(tx, scope)
	}
	var rows []skillRow
	for _, skill := range scope.skillGraph.Skills() {
		rows = append(rows, skillRow{[]Cell{scope.newSkillCell(skill.ID), newCountCell(skill.Year)}, []*item.Skill{skill}})
	}
	table, err := buildSkillRowsTable(tx, scope, rows, "Skill", "Year")
	table.Note = "Secure gained is the pupils who became secure in these days, less any who stopped being secure."
	return table, err
}

func buildSinglePupilSkillTable(tx *models.Tx, scope reportScope) (Table, error) {
	table := Table{Columns: slices.Concat([]string{"Skill", "Year"}, answerCountColumns, []string{"Status today"})}
	answerCounts, errCounts := tx.CountAnswersBySkill(scope.pupils, scope.period.Span())
	totals, pupilID := skillTotals{}, scope.pupils[0].ID
	errStatuses := totals.loadStatuses(tx, scope)
	for _, counts := range answerCounts {
		totals.getOrCreate(counts.SkillID, pupilID).AnswerCounts = counts.AnswerCounts
	}
	for _, skill := range scope.skillGraph.Skills() {
		if s := totals.getOrCreate(skill.ID, pupilID); s.Total > 0 {
			name := Cell{Kind: TextCell, Text: skill.Name, SkillID: skill.ID, PupilID: pupilID}
			cells := append([]Cell{name, newCountCell(skill.Year)}, buildAnswerCountCells(s.AnswerCounts)...)
			table.Rows = append(table.Rows, append(cells, Cell{Kind: StatusCell, Status: s.status}))
		}
	}
	return table, errors.Join(errCounts, errStatuses)
}

func buildTopicTable(tx *models.Tx, scope reportScope) (Table, error) {
	var rows []skillRow
	for _, group := range scope.skillGraph.GroupByTopic() {
		rows = append(rows, skillRow{[]Cell{newTextCell(string(group[0].Topic))}, group})
	}
	return buildSkillRowsTable(tx, scope, rows, "Topic")
}

func newCodeTableBuilder(framework item.Framework) func(*models.Tx, reportScope) (Table, error) {
	return func(tx *models.Tx, scope reportScope) (Table, error) {
		skillsByCode := map[string][]*item.Skill{}
		for _, skill := range scope.skillGraph.Skills() {
			for _, code := range skill.Codes {
				if code.Framework == framework {
					skillsByCode[code.ID] = append(skillsByCode[code.ID], skill)
				}
			}
		}
		var rows []skillRow
		for _, code := range slices.Sorted(maps.Keys(skillsByCode)) {
			names := item.ListSkillNames(skillsByCode[code])
			rows = append(rows, skillRow{[]Cell{newTextCell(code), newTextCell(strings.Join(names, "; "))}, skillsByCode[code]})
		}
		table, err := buildSkillRowsTable(tx, scope, rows, "Code", "Skills")
		table.Note += " A skill with two codes counts under both."
		return table, err
	}
}
