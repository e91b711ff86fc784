// Package averages holds the skills for the mode, median, mean and range.
package averages

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{defineModeAndRange(), defineFindTheMedian(), defineFindTheMean(), defineChooseAnAverage()}
}
