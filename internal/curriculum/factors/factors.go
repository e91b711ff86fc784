// Package factors holds the skills for factors, multiples, primes and powers.
package factors

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineMultiples(), defineFindFactors(), defineDivisibility(), definePrimes(), defineSquareNumbers(), defineSquareRoots(), definePowers(),
		definePrimeFactors(), defineCommonFactors(), defineCommonMultiples(),
	}
}
