package progress

import (
	"cmp"
	"context"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/retention"
	"foothold/models"
)

// MaxQuotedAnswers is the maximum number of answers quoted as evidence of a misconception.
const MaxQuotedAnswers = 2

// DiagnosedMisconception is a likely misconception of one pupil, with their latest answers that match it.
type DiagnosedMisconception struct {
	Pupil         models.Pupil
	Misconception *item.Misconception
	Answers       []DisclosedQuestion
	// Verdict is set if it is the follow-up of a reteach that shows the misconception.
	Verdict retention.Verdict
}

// listDiagnosedMisconceptions lists the pupil's likely misconceptions. It makes no query if there are none.
func (s *Service) listDiagnosedMisconceptions(ctx context.Context, audience Audience, progress PupilProgress) (diagnosed []DiagnosedMisconception, err error) {
	for _, misconception := range progress.ListMisconceptions() {
		diagnosed = append(diagnosed, DiagnosedMisconception{Pupil: progress.Pupil, Misconception: misconception})
	}
	if len(diagnosed) == 0 {
		return nil, nil
	}
	return diagnosed, s.quoteMatchedAnswers(ctx, audience, diagnosed)
}

// quoteMatchedAnswers sets the Answers of each of diagnosed, in a fixed number of queries.
func (s *Service) quoteMatchedAnswers(ctx context.Context, audience Audience, diagnosed []DiagnosedMisconception) error {
	matchKeys := make([]models.PupilMisconceptionKey, len(diagnosed))
	for i, d := range diagnosed {
		matchKeys[i] = models.PupilMisconceptionKey{PupilID: d.Pupil.ID, MisconceptionID: d.Misconception.ID}
	}
	tx := s.store.Read(ctx)
	matches, err := tx.ListLatestMatchedQuestions(matchKeys, MaxQuotedAnswers)
	if err != nil {
		return err
	}
	questions := make([]models.Question, len(matches))
	for i := range matches {
		questions[i] = matches[i].Question
	}
	answers, err := DiscloseQuestions(tx, audience, questions)
	for index, answer := range answers {
		for i, d := range diagnosed {
			if d.Pupil.ID == answer.PupilID && d.Misconception.ID == matches[index].MisconceptionID {
				diagnosed[i].Answers = append(d.Answers, answer)
			}
		}
	}
	return err
}

// MisconceptionGroup is the pupils diagnosed with one misconception, each with their answers.
type MisconceptionGroup struct {
	Misconception *item.Misconception
	Members       []DiagnosedMisconception
}

// GroupByMisconception groups diagnosed for reteaching, largest group first. Pupils keep their order, and one may be in
// several groups.
func GroupByMisconception(diagnosed []DiagnosedMisconception) []MisconceptionGroup {
	var groups []MisconceptionGroup
	for _, d := range diagnosed {
		index := slices.IndexFunc(groups, func(g MisconceptionGroup) bool { return g.Misconception.ID == d.Misconception.ID })
		if index < 0 {
			index, groups = len(groups), append(groups, MisconceptionGroup{Misconception: d.Misconception})
		}
		groups[index].Members = append(groups[index].Members, d)
	}
	slices.SortFunc(groups, func(a, b MisconceptionGroup) int {
		return cmp.Or(len(b.Members)-len(a.Members), cmp.Compare(a.Misconception.Name, b.Misconception.Name))
	})
	return groups
}

// ListPupils returns the pupil of each member.
func (g MisconceptionGroup) ListPupils() (pupils []models.Pupil) {
	for _, member := range g.Members {
		pupils = append(pupils, member.Pupil)
	}
	return pupils
}
