// Package simulate generates simulated pupils, and runs them through the production selector and learner models.
package simulate

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

var lastDigitsPattern = regexp.MustCompile(`(\d{1,9})(\D*)$`)

// ListIncorrectAnswers lists answers that q marks incorrect: other options, swaps of adjacent items, or nearby numbers.
func ListIncorrectAnswers(q item.Question) []string {
	return slices.DeleteFunc(listCandidateAnswers(q), func(submittedAnswer string) bool { return !isIncorrect(q, submittedAnswer) })
}

func isIncorrect(q item.Question, submittedAnswer string) bool {
	return q.Mark(submittedAnswer).Verdict == answer.Incorrect
}

// listCandidateAnswers lists plausible answers to q, without marking them.
func listCandidateAnswers(q item.Question) []string {
	candidates, _ := q.ListCandidateAnswers()
	if len(candidates) == 0 && q.Body.Traits().IsFreeText {
		return listNearbyAnswers(q.Key)
	}
	return candidates
}

func listNearbyAnswers(key string) []string {
	match := lastDigitsPattern.FindStringSubmatchIndex(key)
	if match == nil {
		return []string{"something else"}
	}
	digits := key[match[2]:match[3]]
	number, _ := strconv.Atoi(digits) // at most nine digits
	var nearby []string
	for _, offset := range []int{1, 2, 3, 10, -1, -2} {
		if number+offset > 0 {
			nearby = append(nearby, fmt.Sprintf("%s%0*d%s", key[:match[2]], len(digits), number+offset, key[match[3]:]))
		}
	}
	return nearby
}
