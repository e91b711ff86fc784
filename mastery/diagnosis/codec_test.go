package diagnosis

import (
	"encoding/hex"
	"errors"
	"reflect"
	"testing"
)

// storedBeliefsHex was written by a released encoder. Do not change it.
const storedBeliefsHex = "020602defbedea1ba0c6aa9a0d1000f800ec000001d8040e0554020416feffffff1f1008000000021214"

func mustUnpack(t *testing.T, packed []byte) *Beliefs {
	t.Helper()
	beliefs, err := Unpack(packed)
	if err != nil {
		t.Fatal(err)
	}
	return &beliefs
}

func TestBeliefsKeepTheirStoredFormat(t *testing.T) {
	const packedHex = "0402defbedea1ba0c6aa9a0d1000f800ec000001d8040e05026903000214283c58020416feffffff1f1008000000021214"
	expected := &Beliefs{
		joints: []jointBelief{{network: 0xdeadbeef, updatedAt: 1772442000, probabilities: packBelief(nil, []float64{1, .375, 0x1p-31, 0x1.002p-4})}},
		evidence: []evidenceCounts{
			{misconception: 7, credit: -3, logLikelihoods: logLikelihoods{rulePresent: {42, 42, 42, 42}}, isLikely: true, matchedQuestions: []uint32{11, 0xffffffff}},
			{misconception: 8, credit: 4},
		},
		streaks: []skillStreak{{skill: 9, correctCount: 10}},
	}
	version1, _ := hex.DecodeString(storedBeliefsHex)
	if actual := mustUnpack(t, version1); !reflect.DeepEqual(actual, expected) {
		t.Errorf("Unpack of version 1 = %+v, expected %+v", actual, expected)
	}
	expected.evidence[0].logLikelihoods = logLikelihoods{{-53, -2, 0, 1}, {10, 20, 30, 44}}
	expected.evidence[1].logLikelihoods = ruledOutLogLikelihoods
	packed := expected.Pack()
	if actual := hex.EncodeToString(packed); actual != packedHex {
		t.Fatalf("Pack = %s, expected %s", actual, packedHex)
	}
	actual := mustUnpack(t, packed)
	clear(packed) // The result must not refer to its input.
	if !reflect.DeepEqual(actual, expected) {
		t.Errorf("Unpack = %+v, expected %+v", actual, expected)
	}
}

func TestUnpackRejectsAnIncompleteProbability(t *testing.T) {
	// One network whose probabilities take 1 byte, then no evidence counts and no streaks.
	packed := appendVarints(nil, formatVersion, 1, 5, 0, 1, 0, 0, 0)
	if _, err := Unpack(packed); !errors.Is(err, ErrUnreadable) {
		t.Errorf("error = %v, expected ErrUnreadable", err)
	}
}
