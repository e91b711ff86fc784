package multiplydivide

import (
	"slices"
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// hardFactAnswerCount is how many hard facts show their part. One could be the only fact that the pupil knows.
const hardFactAnswerCount = 2

// findFactors returns the factors of the multiplication or division fact that q asks for: the two least of its numbers
// and its key.
func findFactors(q item.Question) (smaller, larger int) {
	numbers := make([]int, 0, 3)
	for text := range answer.FindNumbers(q.Body.Prompt + " " + q.Body.Display + " " + q.Key) {
		if number, err := strconv.Atoi(text); err == nil {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) < 2 {
		return 0, 0
	}
	slices.Sort(numbers)
	return numbers[0], numbers[1]
}

// isHardFact reports whether both factors of q are from 6 to 9.
func isHardFact(q item.Question) bool {
	smaller, larger := findFactors(q)
	return smaller >= 6 && larger <= 9
}

// isEasyFact reports whether q is in the 5 or 10 times table, or has two factors below 5.
func isEasyFact(q item.Question) bool {
	smaller, larger := findFactors(q)
	return smaller == 5 || larger <= 5 || larger == 10
}
