package migrations

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// packEstimates moves each pupil's rows of estimates into one column of their learner's row, so
// that a class is read in a row a pupil. It writes the form that learner.Unpack reads, and like any
// released migration it must not follow later changes to that.
func packEstimates(ctx context.Context, tx *sql.Tx, run func(string) error) error {
	// version rises whenever the row is written, which tells an answer that it has been overtaken.
	err := run(`ALTER TABLE learners ADD COLUMN estimates {{blob}};
		ALTER TABLE learners ADD COLUMN version BIGINT NOT NULL DEFAULT 0`)
	if err != nil {
		return err
	}
	for pupilID := int64(0); ; {
		var pupil pupil11
		var lastSkill string
		err := tx.QueryRowContext(ctx, `SELECT pupil_id, ability, evidence, form, trend, last_at, last_skill FROM learners
			WHERE pupil_id > $1 ORDER BY pupil_id LIMIT 1`, pupilID).
			Scan(&pupilID, &pupil.Ability, &pupil.Evidence, &pupil.Form, &pupil.Trend, &pupil.LastAt, &lastSkill)
		if errors.Is(err, sql.ErrNoRows) {
			break
		}
		if err != nil {
			return err
		}
		packed, err := pack11(ctx, tx, pupilID, pupil, lastSkill)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, "UPDATE learners SET estimates = $1 WHERE pupil_id = $2", packed, pupilID); err != nil {
			return err
		}
	}
	return run(`DROP TABLE estimates;
		ALTER TABLE learners DROP COLUMN ability;
		ALTER TABLE learners DROP COLUMN evidence;
		ALTER TABLE learners DROP COLUMN form;
		ALTER TABLE learners DROP COLUMN trend;
		ALTER TABLE learners DROP COLUMN last_skill;
		ALTER TABLE learners DROP COLUMN last_at`)
}

type pupil11 struct {
	Ability, Evidence, Form, Trend float64
	LastAt, LastSkill, IDBytes     uint32
}

type skill11 struct {
	Known, Knack, Luck                       float64
	Counted, Trying, SecureAt, LastAt, IDEnd uint32
	Recent                                   uint16
	Owed, Flags                              uint8
}

func pack11(ctx context.Context, tx *sql.Tx, pupilID int64, pupil pupil11, lastSkill string) ([]byte, error) {
	rows, err := tx.QueryContext(ctx, `SELECT skill_id, known, knack, luck, counted, trying, secure_at, last_at, recent, owed,
		CASE WHEN secure THEN 1 ELSE 0 END + CASE WHEN lingers THEN 2 ELSE 0 END FROM estimates WHERE pupil_id = $1`, pupilID)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	states := map[string]skill11{}
	for rows.Next() {
		var id string
		var s skill11
		if err := rows.Scan(&id, &s.Known, &s.Knack, &s.Luck, &s.Counted, &s.Trying, &s.SecureAt, &s.LastAt, &s.Recent, &s.Owed, &s.Flags); err != nil {
			return nil, err
		}
		states[id] = s
	}
	var packed bytes.Buffer
	var skills []skill11
	// Sorted here, since PostgreSQL's order depends on its locale.
	for _, id := range slices.Sorted(maps.Keys(states)) {
		packed.WriteString(id)
		s := states[id]
		s.IDEnd = uint32(packed.Len())
		if skills = append(skills, s); id == lastSkill {
			pupil.LastSkill = uint32(len(skills))
		}
	}
	pupil.IDBytes = uint32(packed.Len())
	err = errors.Join(rows.Err(), binary.Write(&packed, binary.LittleEndian, skills), binary.Write(&packed, binary.LittleEndian, pupil))
	return packed.Bytes(), err
}
