package blueprint

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
)

const (
	// maxBatchCount bounds the batches that refillSource samples before a source counts as exhausted. Batches from
	// firstFallbackBatch on include the lowest level.
	maxBatchCount, firstFallbackBatch = 8, 3
	// customBatchSize is large because a custom skill's questions are sampled with replacement.
	customBatchSize = 48
	// standardLevel is the lowest level that is preferred.
	standardLevel = 2
)

// source supplies candidates from one part of a built-in skill, or from the whole of a custom skill.
type source struct {
	skill      *item.Skill
	skillIndex int
	// part is nil for the whole skill.
	part *item.Part
	// candidates are unused, and sorted by signature.
	candidates []*candidate
}

// candidate is a question that the Blueprint allows.
type candidate struct {
	question item.Question
	part     partKey
	// signature is equal for parallel questions.
	signature  string
	detections []detection
	// fixedCost is the part of the cost that does not depend on the slots so far.
	fixedCost float64
}

// detection is a misconception that gives an incorrect answer to a question.
type detection struct {
	id item.MisconceptionID
	// isShared is set if another misconception gives the same answer.
	isShared bool
}

func listSources(skill *item.Skill, skillIndex int) (sources []*source) {
	if skill.ID.IsCustom() || len(skill.Parts) == 0 {
		return []*source{{skill: skill, skillIndex: skillIndex}}
	}
	for i := range skill.Parts {
		sources = append(sources, &source{skill: skill, skillIndex: skillIndex, part: &skill.Parts[i]})
	}
	return sources
}

// iterateWindows yields each run of size candidates that can fill a slot, with its index in candidates.
func (src *source) iterateWindows(size int) iter.Seq2[int, []*candidate] {
	return func(yield func(int, []*candidate) bool) {
		for start := 0; start+size <= len(src.candidates); start++ {
			window := src.candidates[start : start+size]
			if (src.skill.ID.IsCustom() || window[0].signature == window[size-1].signature) && !yield(start, window) {
				return
			}
		}
	}
}

func (src *source) hasWindow(size int) bool {
	for range src.iterateWindows(size) {
		return true
	}
	return false
}

// remove deletes and returns count candidates from index start.
func (src *source) remove(start, count int) []*candidate {
	removed := slices.Clone(src.candidates[start : start+count])
	src.candidates = slices.Delete(src.candidates, start, start+count)
	return removed
}

// refillSource samples until src can fill a slot, and reports whether it can.
func (s *sampler) refillSource(src *source) bool {
	for batchIndex := 0; !src.hasWindow(s.formCount); batchIndex++ {
		if batchIndex == maxBatchCount {
			return false
		}
		batchSize := 5 + s.formCount
		if src.part == nil {
			batchSize = customBatchSize
		}
		for sampleIndex := range batchSize {
			s.addCandidate(src, s.generateQuestion(src, sampleIndex, batchIndex >= firstFallbackBatch))
		}
		slices.SortStableFunc(src.candidates, func(a, b *candidate) int { return strings.Compare(a.signature, b.signature) })
	}
	return true
}

// generateQuestion cycles with sampleIndex through the levels of a part, or through the parts of a whole skill.
func (s *sampler) generateQuestion(src *source, sampleIndex int, includesLowestLevel bool) item.Question {
	switch parts := src.skill.Parts; {
	case src.part != nil && includesLowestLevel:
		return src.skill.GeneratePartQuestion(s.random, src.part, 1+sampleIndex%item.MaxLevel)
	case src.part != nil:
		return src.skill.GeneratePartQuestion(s.random, src.part, standardLevel+sampleIndex%2)
	case len(parts) > 0:
		return src.skill.GeneratePartQuestion(s.random, &parts[sampleIndex%len(parts)], standardLevel)
	default:
		return src.skill.GenerateQuestion(s.random, standardLevel)
	}
}

// addCandidate adds q to src, unless the Blueprint excludes it or it has been seen.
func (s *sampler) addCandidate(src *source, q item.Question) {
	misconceptions := ListMisconceptions(q)
	if s.Target != "" && !slices.Contains(misconceptions, s.Target) || s.Filter != nil && !s.Filter(q) {
		return
	}
	identities := listIdentities(q)
	if slices.ContainsFunc(identities, func(identity string) bool { return s.seen[identity] }) {
		return
	}
	for _, identity := range identities {
		s.seen[identity] = true
	}
	c := &candidate{question: q, part: partKey{skillIndex: src.skillIndex}, fixedCost: guessCost*q.GuessProbability() + maxJitterCost*s.random.Float64()}
	if part := src.skill.FindPart(q); part != nil {
		c.part.partIndex = part.Index
	}
	// The level comes first, so that custom questions of one level are adjacent.
	c.signature = fmt.Sprint(q.Level, misconceptions, q.Body.Kind)
	if len(q.UndetectedMisconceptions) > 0 {
		c.fixedCost += undetectedCost
	}
	if src.part != nil && q.Level < min(standardLevel, src.part.Level) {
		c.fixedCost += lowLevelCost
	}
	for _, id := range misconceptions {
		isShared := sharesAnswer(q, id)
		if c.detections = append(c.detections, detection{id, isShared}); isShared && id == s.Target {
			c.fixedCost += sharedTargetCost
		}
	}
	src.candidates = append(src.candidates, c)
}

// sharesAnswer reports whether another misconception gives an answer to q that id gives.
func sharesAnswer(q item.Question, id item.MisconceptionID) bool {
	return slices.ContainsFunc(q.BuggyAnswers, func(own item.BuggyAnswer) bool {
		return own.Misconception == id && slices.ContainsFunc(q.BuggyAnswers, func(other item.BuggyAnswer) bool {
			return other.Misconception != id && other.Misconception != "" && q.IsSameAnswer(own.Answer, other.Answer)
		})
	})
}

// listIdentities returns strings of which q shares at least one with any duplicate. Generated questions with one key
// are also duplicates if they differ only in their distractors, in the order of their stems, or in capitalised words
// such as a character's name.
func listIdentities(q item.Question) []string {
	if q.Skill.IsCustom() {
		return []string{q.Body.Text()}
	}
	body, keyParts := q.Body, slices.Sorted(strings.SplitSeq(q.Key, item.PartSeparator))
	words := slices.DeleteFunc(strings.Fields(body.Prompt), func(word string) bool { return 'A' <= word[0] && word[0] <= 'Z' })
	body.Prompt, body.Options, body.Stems = strings.Join(words, " "), nil, slices.Sorted(slices.Values(body.Stems))
	return []string{q.Body.Text(), body.Text() + "\x00" + strings.Join(keyParts, "\x00")}
}
