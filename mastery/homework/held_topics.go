package homework

import (
	"cmp"
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/models"
)

// TopicHold is the state of one built-in topic in a class.
type TopicHold struct {
	Topic item.Topic
	// IsHeld is set if it is held back now.
	IsHeld bool
	// OpensOn is the release date of the first work for the whole class that will open it, or is zero.
	OpensOn time.Time

	heldOn string
}

// ListTopicHolds lists, in display order, the built-in topics that have a skill at or above the year of class, which
// teacher teaches. now is in the school's time zone.
func ListTopicHolds(tx *models.Tx, graph *curriculum.SkillGraph, teacher models.Actor, class models.Class, now time.Time) (holds []TopicHold, err error) {
	stored, err := tx.ListHeldTopics(class.ID)
	if err != nil {
		return nil, err
	}
	assignments, err := tx.ListAssignments(teacher, class.ID, findEarliestHold(stored, now))
	assignments = slices.DeleteFunc(assignments, func(a models.Assignment) bool { return a.RemovedAt != nil || !a.IsForClass() })
	slices.SortStableFunc(assignments, func(a, b models.Assignment) int { return cmp.Compare(a.ReleaseOn, b.ReleaseOn) })
	for _, skills := range graph.GroupByTopic() {
		hold := TopicHold{Topic: skills[0].Topic}
		if !slices.ContainsFunc(skills, (&learner.HeldBack{Topics: []item.Topic{hold.Topic}, FromYear: class.Year}).IncludesSkill) {
			continue
		}
		if index := slices.IndexFunc(stored, func(held models.HeldTopic) bool { return held.Topic == hold.Topic }); index >= 0 {
			hold.IsHeld, hold.heldOn = true, stored[index].HeldOn
			if opening := slices.IndexFunc(assignments, func(a models.Assignment) bool { return opensTopic(graph, a, stored[index]) }); opening >= 0 {
				if hold.IsHeld = !assignments[opening].IsReleased(now); hold.IsHeld {
					hold.OpensOn = assignments[opening].ReleaseDate()
				}
			}
		}
		holds = append(holds, hold)
	}
	return holds, err
}

// SaveHeldTopics makes topics the held-back topics of class. It returns ErrInvalid, for the field "topics", if one is not
// in ListTopicHolds, or if they leave nothing to practise at or below the class's year. now is in the school's time zone.
func SaveHeldTopics(tx *models.Tx, graph *curriculum.SkillGraph, teacher models.Actor, class models.Class, topics []item.Topic, now time.Time) error {
	holds, err := ListTopicHolds(tx, graph, teacher, class, now)
	if err != nil {
		return err
	}
	var rows []models.HeldTopic
	for _, hold := range holds {
		if !hold.IsHeld {
			hold.heldOn = now.Format(time.DateOnly)
		}
		if slices.Contains(topics, hold.Topic) {
			rows = append(rows, models.HeldTopic{ClassID: class.ID, Topic: hold.Topic, HeldOn: hold.heldOn})
		}
	}
	if len(rows) < len(slices.Compact(slices.Sorted(slices.Values(topics)))) {
		return apperror.Invalid("topics", "One of those topics is not in the list for this class. Check your ticks and try again.")
	}
	heldBack := &learner.HeldBack{Topics: topics, FromYear: class.Year}
	if len(rows) > 0 && !slices.ContainsFunc(graph.Skills(), func(skill *item.Skill) bool {
		return !skill.ID.IsCustom() && !heldBack.IncludesSkill(skill) && (class.Year == 0 || skill.Year <= max(class.Year, graph.Skills()[0].Year))
	}) {
		return apperror.Invalid("topics", "That would leave nothing to practise. Leave at least one topic open.")
	}
	return tx.ReplaceHeldTopics(class.ID, rows)
}

// LoadHeldBack returns what is held back from pupil, or nil: their class's held topics, without those that released work
// for them has opened. It makes one query if the class holds nothing back.
func LoadHeldBack(tx *models.Tx, graph *curriculum.SkillGraph, pupil models.Pupil, now time.Time) (*learner.HeldBack, error) {
	stored, err := tx.ListHeldTopics(pupil.ClassID)
	if err != nil || len(stored) == 0 {
		return nil, err
	}
	class, errClass := tx.GetClass(models.NewOperatorActor(), pupil.ClassID)
	assignments, errAssignments := tx.ListAssignmentsOfPupils([]int64{pupil.ID}, findEarliestHold(stored, now), now.UTC().AddDate(0, 0, 1))
	heldBack := &learner.HeldBack{FromYear: cmp.Or(class.Year, pupil.Year)}
	for _, held := range stored {
		if !slices.ContainsFunc(assignments, func(a models.PupilAssignment) bool {
			return opensTopic(graph, a.Assignment, held) && a.IsReleased(now.In(a.Location()))
		}) {
			heldBack.Topics = append(heldBack.Topics, held.Topic)
		}
	}
	return heldBack, cmp.Or(errClass, errAssignments)
}

// opensTopic reports whether the release of assignment opens held.
func opensTopic(graph *curriculum.SkillGraph, assignment models.Assignment, held models.HeldTopic) bool {
	return assignment.DueOn >= held.HeldOn && slices.ContainsFunc(assignment.Skills, func(id item.SkillID) bool {
		skill := graph.Skill(id)
		return skill != nil && skill.Topic == held.Topic
	})
}

// findEarliestHold returns the earliest HeldOn of topics, or now if that is earlier.
func findEarliestHold(topics []models.HeldTopic, now time.Time) time.Time {
	earliest := now.Format(time.DateOnly)
	for _, held := range topics {
		earliest = min(earliest, held.HeldOn)
	}
	day, _ := time.Parse(time.DateOnly, earliest) // formatted when it was saved
	return day
}
