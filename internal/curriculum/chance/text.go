package chance

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// moveToFront returns key followed by the other elements of options, as generator.Sampler.NewChoice expects.
func moveToFront(key string, options []string) []string {
	return append([]string{key}, slices.DeleteFunc(slices.Clone(options), func(option string) bool { return option == key })...)
}

// formatChoiceBlank returns the blank of a solution line in which key is chosen from options.
func formatChoiceBlank(key string, options ...string) string {
	return "{" + strings.Join(moveToFront(key, options), "|") + "}"
}

func sumCounts(counts ...int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

// formatSum returns "3 + 4 = {7}", or only the blank if there is one term.
func formatSum(counts ...int) string {
	if len(counts) == 1 {
		return fmt.Sprintf("{%d}", counts[0])
	}
	terms := make([]string, len(counts))
	for index, count := range counts {
		terms[index] = strconv.Itoa(count)
	}
	return fmt.Sprintf("%s = {%d}", strings.Join(terms, " + "), sumCounts(counts...))
}

// formatNumberBlank returns the blank for number. A percent sign stays outside it, because the keypad has none.
func formatNumberBlank(number string) string {
	digits := strings.TrimSuffix(number, "%")
	return "{" + digits + "}" + number[len(digits):]
}
