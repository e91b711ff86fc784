package diagnosis

import (
	"math"
	"time"

	"foothold/internal/curriculum/item"
)

// NeverExpires is the ExpiresAt of a misconception that does not lapse with time.
const NeverExpires = math.MaxInt64

// ExpiringFinding is a misconception that is reported until ExpiresAt, in Unix seconds, unless the pupil answers again.
type ExpiringFinding struct {
	ID        item.MisconceptionID
	ExpiresAt int64
}

// ListExpiringFindings is ListLikelyFindings for every later time. A probability decays towards its prior with halfLife,
// so each finding expires when that reaches likelyExitThreshold.
func (m *Model) ListExpiringFindings(b *Beliefs) (findings []ExpiringFinding) {
	// The zero time precedes every update, so these probabilities have not decayed.
	for _, finding := range m.ListLikelyFindings(b, time.Time{}) {
		location, expiresAt := m.locations[finding.ID], int64(NeverExpires)
		prior := location.network.prior().ComputeMarginal(location.member)
		if updatedAt := findByKey(b.joints, networkKey, location.network.key).updatedAt; updatedAt != 0 && prior < likelyExitThreshold {
			expiresAt = updatedAt + int64(halfLife.Seconds()*math.Log2((finding.Probability-prior)/(likelyExitThreshold-prior)))
		}
		findings = append(findings, ExpiringFinding{finding.ID, expiresAt})
	}
	return findings
}
