package database

import (
	"context"
	"database/sql"
	"sync"

	"foothold/internal/background"
)

// writesPerCheckpoint writes fill about an eighth of the writer's wal_autocheckpoint limit.
const writesPerCheckpoint = 200

// A passive checkpoint blocks neither readers nor the writer.
const passiveCheckpointSQL = "PRAGMA wal_checkpoint(PASSIVE)"

// checkpointer copies the write-ahead log into the database file concurrently with the writer. The writer's automatic
// checkpoint, which blocks every write, then has few pages left to copy.
type checkpointer struct {
	writeCount int
	trigger    background.Trigger
	// mutex is held during a checkpoint. SQLite fails a second checkpoint immediately, without its busy handler.
	mutex sync.Mutex
}

// recordWrites is called by the writer after each commit.
func (c *checkpointer) recordWrites(writeCount int) {
	if c.writeCount += writeCount; c.writeCount >= writesPerCheckpoint {
		c.writeCount = 0
		c.trigger.Notify()
	}
}

func (c *checkpointer) run(pool *sql.DB, closing <-chan struct{}) {
	for {
		select {
		case <-closing:
			return
		case <-c.trigger:
			c.mutex.Lock()
			// A failure leaves the log intact. The writer will get the same error and report it.
			_, _ = pool.ExecContext(context.Background(), passiveCheckpointSQL)
			c.mutex.Unlock()
		}
	}
}

// RecordBulkWrite counts the current write as writeCount ordinary ones in the schedule of
// SQLite's checkpoints. Call it only inside Write.
func (db *DB) RecordBulkWrite(writeCount int) {
	if db.writer != nil {
		db.writer.checkpoints.recordWrites(writeCount)
	}
}
