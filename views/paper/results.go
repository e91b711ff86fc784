package paper

import (
	"fmt"
	"strings"
	"time"

	"github.com/a-h/templ"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/likelyworking"
	"foothold/internal/english"
	"foothold/mastery/paper"
	"foothold/views/ui"
)

// recordOffer is what the form that records a quiz offers.
type recordOffer struct {
	options []ui.Option
	// checkedValues omits a voided sheet while others count, so that adding a late pupil does not undo the voiding.
	checkedValues []string
	// newCount and changedCount count the checked sheets that do not count yet, and those that have been corrected.
	newCount, changedCount int
	// emptyCellCount counts the cells of those sheets that are blank only because nothing was typed in them.
	emptyCellCount int
}

func buildRecordOffer(results paper.Results) (offer recordOffer) {
	for _, row := range results.Rows {
		if !row.CanRecord {
			continue
		}
		option := ui.Option{Value: ui.FormatID(row.PupilID), Label: row.Pupil.Name()}
		switch {
		case row.IsChanged():
			option.Hint = "Corrected"
			offer.changedCount++
		case row.IsVoided && results.HasCountedSheet():
			option.Hint = "Voided: tick to record it again"
			offer.options = append(offer.options, option)
			continue
		default:
			offer.newCount++
		}
		offer.options, offer.checkedValues = append(offer.options, option), append(offer.checkedValues, option.Value)
		for _, cell := range row.Cells {
			if cell.Mark == paper.Blank && cell.Text == "" {
				offer.emptyCellCount++
			}
		}
	}
	return offer
}

func (o recordOffer) formatTitle() string {
	switch {
	case o.newCount > 0:
		return "Not recorded yet: " + english.FormatCount(o.newCount, "pupil")
	case o.changedCount > 0:
		return "Changed since it was recorded: " + english.FormatCount(o.changedCount, "pupil")
	}
	return "Record a voided sheet again"
}

// listPupilsWithoutAnswers returns the names of those who are marked absent, and of the others with no answers.
func listPupilsWithoutAnswers(quiz paper.Quiz) (absent, missing []string) {
	for _, sheet := range quiz.Sheets {
		if sheet.IsAbsent {
			absent = append(absent, sheet.Pupil.Name())
		} else if !sheet.HasAnswers() {
			missing = append(missing, sheet.Pupil.Name())
		}
	}
	return absent, missing
}

// formatCause names the likeliest cause in analysis, which may be nil.
func formatCause(analysis *likelyworking.Analysis) string {
	if analysis == nil {
		return ""
	}
	if len(analysis.Hypotheses) == 0 {
		return "No known rule gives this"
	}
	var names []string
	for _, misconception := range analysis.Hypotheses[0].Misconceptions {
		names = append(names, misconception.Name)
	}
	for _, slip := range analysis.Hypotheses[0].Slips {
		names = append(names, "Slip: "+ui.LowerFirst(slip.Name))
	}
	return strings.Join(names, " · ")
}

// formatSkill returns the name of the skill of q, or says that its answers are not recorded.
func formatSkill(quiz paper.Quiz, q item.Question) string {
	if skill := quiz.Domain.SkillGraph.Skill(q.Skill); skill != nil {
		return skill.Name
	}
	if quiz.HasOwnSums {
		return "No skill: not recorded"
	}
	return "Retired skill: not recorded"
}

// newSkillField returns the field for the skill of q, which has this index.
func newSkillField(index int, q item.Question) ui.Field {
	return ui.Field{Name: FormatSkillField(index), Label: fmt.Sprintf("%d. %s", index+1, q.Body.Display), Value: string(q.Skill), IsOptional: true}
}

func newDayField(now time.Time) ui.Field {
	today := ui.FormatDateInput(now)
	return ui.Field{Name: "day", Label: "The day it was sat", Type: "date", Value: today, Attributes: templ.Attributes{"max": today}}
}
