package diagnosis

// Beliefs hold the posteriors and evidence counts from one pupil's answers. The zero value is a pupil who has not
// answered. Copies share their slices.
type Beliefs struct {
	joints   []jointBelief
	evidence []evidenceCounts
	streaks  []skillStreak
}

// jointBelief is the stored posterior of one network.
type jointBelief struct {
	network uint32
	// updatedAt is in Unix seconds, or 0 if the answers had no times.
	updatedAt     int64
	probabilities packedBelief
}

// evidenceCounts hold the statistics of one misconception's sequential tests, which are independent of the network.
type evidenceCounts struct {
	misconception  uint32
	credit         int8
	logLikelihoods logLikelihoods
	isLikely       bool
	// matchedQuestions holds the keys of the distinct questions whose answer matched it since it was last ruled out.
	matchedQuestions []uint32
}

// skillStreak counts the consecutive correct answers on one skill.
type skillStreak struct {
	skill        uint32
	correctCount uint8
}

// findIndex returns the index of the element of list with targetKey, or -1. Unlike slices.IndexFunc, it copies no element.
func findIndex[T any](list []T, key func(*T) *uint32, targetKey uint32) int {
	for index := range list {
		if *key(&list[index]) == targetKey {
			return index
		}
	}
	return -1
}

// findOrAppend returns the element of list with targetKey. If there is none, it appends the zero value with that key.
func findOrAppend[T any](list *[]T, key func(*T) *uint32, targetKey uint32) *T {
	index := findIndex(*list, key, targetKey)
	if index < 0 {
		var element T
		index, *list = len(*list), append(*list, element)
		*key(&(*list)[index]) = targetKey
	}
	return &(*list)[index]
}

// findByKey returns the element of list with targetKey, or the zero value.
func findByKey[T any](list []T, key func(*T) *uint32, targetKey uint32) (found T) {
	if index := findIndex(list, key, targetKey); index >= 0 {
		return list[index]
	}
	return found
}

func networkKey(j *jointBelief) *uint32          { return &j.network }
func misconceptionKey(e *evidenceCounts) *uint32 { return &e.misconception }
func skillKey(s *skillStreak) *uint32            { return &s.skill }
