package mastery

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"foothold/internal/curriculum/item"
)

func TestPoolSamplerSelectsByLevelAndShufflesOptions(t *testing.T) {
	pool := []item.Question{{Level: 3, Body: item.ItemBody{Options: []string{"True", "False"}}}}
	for range 6 {
		pool = append(pool, item.Question{Level: 1, Body: item.ItemBody{Options: []string{"2", "3"}}})
	}
	sample, random := newPoolSampler(pool), rand.New(rand.NewPCG(1, 1))
	for level, expected := range map[int]string{1: "map[[2 3]:true [3 2]:true]", 3: "map[[2 3]:true [3 2]:true [True False]:true]"} {
		seen := map[string]bool{}
		for range 200 {
			seen[fmt.Sprint(sample(random, level).Body.Options)] = true
		}
		if actual := fmt.Sprint(seen); actual != expected {
			t.Errorf("level %d: options = %s, expected %s", level, actual, expected)
		}
	}
}
