package database

import (
	"context"
	"sync/atomic"
	"time"

	"gorm.io/gorm/logger"
)

// queryCounter is a GORM logger that only counts queries: it never reads their text or values.
type queryCounter struct {
	logger.Interface
	count *atomic.Int64
}

func (c queryCounter) Trace(context.Context, time.Time, func() (string, int64), error) {
	c.count.Add(1)
}

// QueryCount returns the number of queries run on the pool: reads and, on PostgreSQL, writes too.
func (db *DB) QueryCount() int64 { return db.queryCount.Load() }
