package models

import "context"

// PurgePendingErasures runs the background job, which has no timeout.
func (s *Store) PurgePendingErasures(ctx context.Context) error { return s.purgePendingErasures(ctx) }
