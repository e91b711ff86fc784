package teaching

import "foothold/models"

// groupByPupil splits messages by pupil, keeping their order and that of each pupil's first message.
func groupByPupil(messages []models.ChatMessage) (groups [][]models.ChatMessage) {
	groupIndexes := map[int64]int{}
	for _, message := range messages {
		index, isFound := groupIndexes[message.PupilID]
		if !isFound {
			index, groups = len(groups), append(groups, nil)
			groupIndexes[message.PupilID] = index
		}
		groups[index] = append(groups[index], message)
	}
	return groups
}
