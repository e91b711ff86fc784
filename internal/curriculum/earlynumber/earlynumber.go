// Package earlynumber holds the Number skills of Year 2, and their first use with money.
package earlynumber

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineCountToHundred(), defineNumbersToThousand(), defineOrderToThousand(), definePartitionNumbers(), defineRegroupTensAndOnes(),
		defineBondsToTen(), defineFactsToTwenty(), defineAddToHundred(), defineSubtractToHundred(), definePartsAndWholes(),
		defineGroupsAndRows(), defineFairShares(), defineDoublesAndHalves(), defineHalvesQuartersEighths(),
		defineFirstStories(), defineCountCoins(), defineDollarsAndCents(),
	}
}
