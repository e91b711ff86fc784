package training

import (
	"context"
	"encoding/json/v2"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/models"
)

// SetSkillParams overrides the BKT parameters of skill id. Every pupil is then replayed in the background.
func (s *Service) SetSkillParams(ctx context.Context, admin models.Actor, id item.SkillID, params bkt.Params) error {
	return s.runWithDomainLock(ctx, func(tx *models.Tx, domain *mastery.VersionedDomainModel) error {
		skill := domain.SkillGraph.Skill(id)
		if skill == nil {
			return apperror.ErrNotFound
		}
		model, err := domain.BKT.WithParams(string(id), params)
		if err != nil {
			return apperror.Invalid("", "%s", err)
		}
		modelJSON, err := json.Marshal(model)
		if err != nil {
			return err
		}
		return activateParameterSet(tx, domain, admin, &models.ParameterSet{
			Note: "Set the numbers of “" + skill.Name + "”", BKTModelJSON: string(modelJSON), NetworksJSON: domain.Parameters.NetworksJSON,
		})
	})
}

// runWithDomainLock runs change with the domain revision locked, which serialises parameter changes, and then triggers
// a replay.
func (s *Service) runWithDomainLock(ctx context.Context, change func(*models.Tx, *mastery.VersionedDomainModel) error) error {
	defer s.engine.TriggerReplay()
	return s.store.Write(ctx, func(tx *models.Tx) error {
		if _, err := tx.LockDomainRevision(); err != nil {
			return err
		}
		domain, err := s.engine.LoadDomainModel(tx)
		if err != nil {
			return err
		}
		return change(tx, domain)
	})
}

// activateParameterSet stores set and activates it in place of that of domain. The caller holds the domain lock.
func activateParameterSet(tx *models.Tx, domain *mastery.VersionedDomainModel, admin models.Actor, set *models.ParameterSet) error {
	set.PreviousID = domain.Parameters.ID
	if err := tx.CreateParameterSet(set); err != nil {
		return err
	}
	if err := tx.ActivateParameterSet(set.ID); err != nil {
		return err
	}
	return tx.RecordAudit(admin, "%s", set.Note)
}
