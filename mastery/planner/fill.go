package planner

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/calendar"
	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/mastery/progress"
	"foothold/mastery/sequence"
	"foothold/models"
)

// SequenceInput chooses a sequence, and whose weeks it fills.
type SequenceInput struct {
	Term calendar.Term
	// YearLevel is 0 for that of the assignee.
	YearLevel   int
	AssigneeKey string
}

// SequencePreview is what FillTerm would add.
type SequencePreview struct {
	// YearLevel is 0 if none was chosen and the assignee has none. Weeks is then empty.
	SequenceInput
	Weeks []SequenceWeek
	// OmittedSkills are those of the term's sequence that neither the plan nor Weeks has.
	OmittedSkills []*item.Skill
	Assignee      models.Assignee
}

// SequenceWeek is one week of a SequencePreview.
type SequenceWeek struct {
	calendar.Week
	// Skills are those to add, with the UnitName and IsReview of sequence.Week. It is empty if the week stays as it is.
	Skills   []*item.Skill
	UnitName string
	IsReview bool
	// HasWork is set if the assignee already has work in the week. IsPast is set if it is too late to fill.
	HasWork, IsPast bool
}

// CountFilledWeeks returns the number of weeks that get work.
func (p SequencePreview) CountFilledWeeks() (weekCount int) {
	for _, week := range p.Weeks {
		if len(week.Skills) > 0 {
			weekCount++
		}
	}
	return weekCount
}

// PreviewSequence returns what FillTerm would add.
func (s *Service) PreviewSequence(ctx context.Context, scope Scope, input SequenceInput) (SequencePreview, error) {
	t, err := s.beginRead(ctx, scope)
	if err != nil {
		return SequencePreview{}, err
	}
	return t.previewSequence(input, 1)
}

// FillTerm puts the sequence in the assignee's remaining empty weeks, and returns how many it filled.
func (s *Service) FillTerm(ctx context.Context, scope Scope, input SequenceInput) (weekCount int, err error) {
	err = s.runLockedWrite(ctx, scope, func(t transaction) error {
		preview, err := t.previewSequence(input, 1)
		if err != nil {
			return err
		}
		if preview.YearLevel == 0 {
			return apperror.Invalid("year", "Choose a year from %d to %d.", sequence.MinYear, sequence.MaxYear)
		}
		if weekCount = preview.CountFilledWeeks(); weekCount == 0 {
			return nil
		}
		for _, week := range preview.Weeks {
			if len(week.Skills) > 0 {
				if err := t.createPrefilled(t.buildSequenceAssignment(week, preview.Assignee)); err != nil {
					return err
				}
			}
		}
		return t.tx.RecordPupilAudit(scope.Teacher, preview.Assignee.PupilID, "Planned %s of %s in %s", english.FormatCount(weekCount, "week"), input.Term.Name(), scope.Class.Name)
	})
	return weekCount, err
}

// buildSequenceAssignment returns the work of week. A group or a pupil does it in place of the class's.
func (t transaction) buildSequenceAssignment(week SequenceWeek, assignee models.Assignee) models.Assignment {
	assignment := t.buildWeekAssignment(week.Week)
	assignment.Skills = sortSkillIDs(t.domain.SkillGraph, week.Skills)
	assignment.SetAssignee(assignee)
	assignment.IsReplacement = !assignment.IsForClass()
	return assignment
}

func (t transaction) createPrefilled(assignment models.Assignment) error {
	assignment.IsPrefilled = true
	if err := assignment.ValidateDays(t.Now); err != nil {
		return err
	}
	return t.tx.CreateAssignment(&assignment, t.Now)
}

// previewSequence treats the weeks before number firstWeekNumber as past.
func (t transaction) previewSequence(input SequenceInput, firstWeekNumber int) (preview SequencePreview, err error) {
	if input.YearLevel != 0 && (input.YearLevel < sequence.MinYear || input.YearLevel > sequence.MaxYear) {
		return preview, apperror.Invalid("year", "Choose a year from %d to %d.", sequence.MinYear, sequence.MaxYear)
	}
	assignee, errAssignee := t.tx.LoadAssignee(t.Teacher, t.Class, input.AssigneeKey)
	work, errWork := t.listYearWork(input.Term.Year)
	if err := cmp.Or(errAssignee, errWork); err != nil {
		return preview, err
	}
	work = slices.DeleteFunc(work, func(a locatedAssignment) bool { return a.FormatAssigneeKey() != input.AssigneeKey })
	preview = SequencePreview{SequenceInput: input, Assignee: assignee}
	if preview.YearLevel = cmp.Or(input.YearLevel, t.inferYearLevel(assignee, work)); preview.YearLevel == 0 {
		return preview, nil
	}
	for _, week := range input.Term.ListWeeks() {
		preview.Weeks = append(preview.Weeks, SequenceWeek{
			Week: week, IsPast: week.Number < firstWeekNumber || !t.canFill(week),
			HasWork: slices.ContainsFunc(work, func(a locatedAssignment) bool { return a.Week == week }),
		})
	}
	proposal := sequence.ProposeWeeks(preview.buildRequest(work))
	preview.OmittedSkills = t.domain.ListServedSkills(proposal.OmittedSkillIDs)
	remaining := proposal.Weeks
	for i := range preview.Weeks {
		if week := &preview.Weeks[i]; !week.IsPast && !week.HasWork && len(remaining) > 0 {
			week.Skills, week.UnitName, week.IsReview = t.domain.ListServedSkills(remaining[0].SkillIDs), remaining[0].UnitName, remaining[0].IsReview
			remaining = remaining[1:]
		}
	}
	return preview, nil
}

// buildRequest describes p.Weeks and work, which is the assignee's in the school year.
func (p SequencePreview) buildRequest(work []locatedAssignment) sequence.Request {
	request := sequence.Request{YearLevel: p.YearLevel, TermNumber: p.Term.Number, WeekCount: len(p.Weeks)}
	for _, week := range p.Weeks {
		if week.IsPast {
			request.PastWeekCount++
		} else if !week.HasWork {
			request.EmptyWeekCount++
		}
	}
	for _, assignment := range work {
		request.PlannedSkillIDs = append(request.PlannedSkillIDs, assignment.Skills...)
		if assignment.Term == p.Term && assignment.Week.Number <= request.PastWeekCount {
			request.PastSkillIDs = append(request.PastSkillIDs, assignment.Skills...)
		}
	}
	return request
}

// inferYearLevel returns the nearest year level with a sequence to that of a whole class with one, or else to the median
// of the skills in work, or else to the median of the assignee's pupils. It returns 0 if none is known.
func (t transaction) inferYearLevel(assignee models.Assignee, work []locatedAssignment) int {
	var skills []*item.Skill
	for _, assignment := range work {
		skills = append(skills, t.domain.ListServedSkills(assignment.Skills)...)
	}
	year := cmp.Or(
		progress.ComputeMedianYear(skills, func(skill *item.Skill) int { return skill.Year }),
		progress.ComputeMedianYear(assignee.Pupils, func(pupil models.Pupil) int { return pupil.Year }),
		t.Class.Year,
	)
	if assignee.GroupID == 0 && assignee.PupilID == 0 {
		year = cmp.Or(t.Class.Year, year)
	}
	if year == 0 {
		return 0
	}
	return min(max(year, sequence.MinYear), sequence.MaxYear)
}

// ClearPrefilled deletes the unreleased work of term that a sequence or a copy added and nobody has edited. It returns
// how many assignments it deleted.
func (s *Service) ClearPrefilled(ctx context.Context, scope Scope, term calendar.Term) (deletedCount int, err error) {
	err = s.runLockedWrite(ctx, scope, func(t transaction) error {
		work, err := t.listTermWork(term)
		var ids []int64
		for _, assignment := range work {
			if isClearable(assignment.Assignment, scope.Now) {
				ids = append(ids, assignment.ID)
			}
		}
		if deletedCount = len(ids); err != nil || deletedCount == 0 {
			return err
		}
		return errors.Join(t.tx.DeleteAssignments(scope.Class.ID, ids), t.tx.RecordAudit(scope.Teacher, "Cleared planned work from %s in %s", term.Name(), scope.Class.Name))
	})
	return deletedCount, err
}

func isClearable(assignment models.Assignment, now time.Time) bool {
	return assignment.IsPrefilled && !assignment.IsReleased(now)
}
