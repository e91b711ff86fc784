package mastery

import (
	"context"
	"encoding/json/v2"
	"fmt"
	"hash/fnv"
	"sync"

	"foothold/internal/curriculum"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/models"
)

// algorithmVersion must be incremented whenever a change to the code would give another learner state from the same
// attempts. Every pupil is then replayed after the upgrade. TestReplayMatchesGoldenFile fails until it is.
const algorithmVersion = 7

// VersionedDomainModel is the school's skill graph and parameters at one revision. It is read-only.
type VersionedDomainModel struct {
	*learner.DomainModel
	Parameters models.ParameterSet
	Tables     diagnosis.Tables

	Revision int64
	// Fingerprint is stored with each learner state. A state with another fingerprint is stale.
	Fingerprint  int64
	exampleCache sync.Map // item.SkillID to item.ItemBody
}

// GetDomainModel returns the school's current domain model. It is cached until the revision changes.
func (e *Engine) GetDomainModel(ctx context.Context) (*VersionedDomainModel, error) {
	return e.LoadDomainModel(e.store.Read(ctx))
}

// LoadDomainModel is GetDomainModel within tx. It must not be called in a transaction that has changed the revision,
// because a rollback would leave that revision cached.
func (e *Engine) LoadDomainModel(tx *models.Tx) (*VersionedDomainModel, error) {
	current, err := tx.GetDomainRevision()
	if err != nil {
		return nil, err
	}
	return e.loadDomainRevision(tx, current)
}

func (e *Engine) loadDomainRevision(tx *models.Tx, current models.DomainRevision) (*VersionedDomainModel, error) {
	if cached := e.cachedDomain.Load(); cached != nil && cached.Revision == current.Revision {
		return cached, nil
	}
	set, err := tx.GetParameterSet(current.ParameterSetID)
	if err != nil {
		return nil, err
	}
	skills, err := loadSkillGraph(tx)
	if err != nil {
		return nil, err
	}
	// After a revision every request arrives here, and one builds the domain model for all. No query runs under the
	// mutex, because the waiting goroutines may hold every connection.
	e.domainBuildMutex.Lock()
	defer e.domainBuildMutex.Unlock()
	if cached := e.cachedDomain.Load(); cached != nil && cached.Revision == current.Revision {
		return cached, nil
	}
	domain, err := buildDomainModel(current.Revision, set, skills)
	if err != nil {
		return nil, err
	}
	e.cachedDomain.Store(domain)
	return domain, nil
}

func buildDomainModel(revision int64, set models.ParameterSet, skills *curriculum.SkillGraph) (_ *VersionedDomainModel, err error) {
	domain, model := &VersionedDomainModel{Parameters: set, Revision: revision}, bkt.NewDefaultModel()
	if set.BKTModelJSON != "" {
		if model, err = bkt.Parse([]byte(set.BKTModelJSON)); err != nil {
			return nil, fmt.Errorf("parse BKT model of parameter_set_id=%d: %w", set.ID, err)
		}
	}
	if set.NetworksJSON != "" {
		if err := json.Unmarshal([]byte(set.NetworksJSON), &domain.Tables); err != nil {
			return nil, fmt.Errorf("parse network tables of parameter_set_id=%d: %w", set.ID, err)
		}
	}
	domain.DomainModel = learner.NewDomainModel(skills, model, domain.Tables)
	domain.Fingerprint, err = computeFingerprint(model, set)
	return domain, err
}

// estimateHashBits is the width of the low part of a fingerprint, which hashes the BKT model. The high part hashes what
// observations depend on.
const estimateHashBits = 32

// hasSameObservations reports whether a learner state with fingerprint differs from a current one only by the BKT parameters.
func (m *VersionedDomainModel) hasSameObservations(fingerprint int64) bool {
	return fingerprint>>estimateHashBits == m.Fingerprint>>estimateHashBits
}

// computeFingerprint hashes everything that derived rows depend on, except custom content. Neither part is 0, and the
// result is positive: see markMixedState.
func computeFingerprint(model *bkt.Model, set models.ParameterSet) (int64, error) {
	digest := fnv.New32a()
	fmt.Fprint(digest, algorithmVersion, set.NetworksJSON)
	for _, skill := range curriculum.Builtin().Skills() {
		fmt.Fprint(digest, skill.ID, skill.Strand, skill.Year, skill.Prerequisites, skill.Misconceptions)
		for _, part := range skill.Parts {
			fmt.Fprint(digest, part.ItemTemplate, part.Level)
		}
	}
	for _, m := range curriculum.Builtin().Misconceptions() {
		fmt.Fprint(digest, m.ID, m.Family, m.Prior, m.Causes)
	}
	observationHash := int64(max(1, digest.Sum32()>>1))
	err := json.MarshalWrite(digest, model, json.Deterministic(true))
	return observationHash<<estimateHashBits | int64(max(1, digest.Sum32())), err
}
