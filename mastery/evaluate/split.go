package evaluate

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"slices"

	"foothold/mastery/bkt"
)

// SplitByPupil holds out about heldOutFraction of the pupils. The assignment depends only on a pupil's name and seed,
// so as log grows, no model fitted to train has ever seen a held-out pupil.
func SplitByPupil(log *bkt.Log, heldOutFraction float64, seed uint64) (train, heldOut *bkt.Log) {
	isHeldOut := func(pupil string) bool { return float64(hashPupil(pupil, seed)) < heldOutFraction*math.MaxUint64 }
	return log.FilterPupils(func(pupil string) bool { return !isHeldOut(pupil) }), log.FilterPupils(isHeldOut)
}

// assignFolds distributes pupils evenly over foldCount folds numbered from 0, independently of their order.
func assignFolds(pupils []string, foldCount int, seed uint64) map[string]int {
	hashes := make(map[string]uint64, len(pupils))
	for _, pupil := range pupils {
		hashes[pupil] = hashPupil(pupil, seed)
	}
	foldByPupil := make(map[string]int, len(pupils))
	compareHashes := func(a, b string) int { return cmp.Compare(hashes[a], hashes[b]) }
	for rank, pupil := range slices.SortedFunc(slices.Values(pupils), compareHashes) {
		foldByPupil[pupil] = rank % foldCount
	}
	return foldByPupil
}

func hashPupil(pupil string, seed uint64) uint64 {
	hash := sha256.Sum256(binary.BigEndian.AppendUint64([]byte(pupil), seed))
	return binary.BigEndian.Uint64(hash[:])
}
