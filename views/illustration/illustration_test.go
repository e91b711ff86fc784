package illustration

import (
	"testing"

	"gotest.tools/v3/assert"

	"foothold/internal/curriculum"
	"foothold/mastery/rewards"
	"foothold/views/viewtest"
)

func TestMountainShowsEachFoothold(t *testing.T) {
	for climb, expected := range map[Climb]struct{ mountainNumber, stoneCount, campCount, remainingCount int }{
		0: {1, 0, 0, 5}, 3: {1, 3, 0, 2}, 20: {1, 20, 3, 5}, 21: {2, 1, 0, 4}, 40: {2, 20, 3, 5}, 292: {15, 12, 2, 3},
	} {
		document := viewtest.RenderDocument(t, Mountain(climb))
		actual := expected
		actual.mountainNumber, actual.stoneCount, actual.campCount = climb.MountainNumber(), document.Find(".trail-stone.reached").Length(), document.Find(".camp.reached").Length()
		if actual.remainingCount, _ = climb.FindNextStop(); actual != expected {
			t.Errorf("climb %d = %+v, expected %+v", climb, actual, expected)
		}
	}
}

func TestEveryCollectibleAndTopicHasADrawing(t *testing.T) {
	for _, collectible := range rewards.Collectibles {
		assert.Assert(t, viewtest.RenderDocument(t, Collectible(collectible.ID, true)).Find("g > path").Length() > 0, collectible.ID)
	}
	for _, skills := range curriculum.Builtin().GroupByTopic() {
		assert.Assert(t, topicFileNames[skills[0].Topic] != "", skills[0].Topic)
		assert.Assert(t, viewtest.RenderDocument(t, Topic(skills[0].Topic)).Find("g > *").Length() > 0, skills[0].Topic)
	}
}
