package database

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"
)

const (
	// pagesPerWrite bounds how long other writes wait for the purge.
	pagesPerWrite = 128
	// maxPurgePageCount keeps the first byte of a page number below every b-tree page type. An
	// overflow or freelist page starts with a page number, so it is never taken for a b-tree page.
	maxPurgePageCount = 2<<24 - 1

	truncateTimeout, maxTruncateAttempts = 50 * time.Millisecond, 10
)

var errFileInUse = errors.New("a backup or another long read is using the database")

// PurgeDeletedData removes residual copies of deleted rows from SQLite's files. secure_delete zeroes a deleted row, but
// SQLite leaves copies in the unused part of a page when it moves rows between pages, and in the write-ahead log.
// VACUUM would remove them too, but blocks every write until it ends. On PostgreSQL it does nothing.
func (db *DB) PurgeDeletedData(ctx context.Context) error {
	if db.writer == nil {
		return nil
	}
	if err := db.zeroUnusedBytes(ctx); err != nil {
		return err
	}
	return db.truncateLog(ctx)
}

// zeroUnusedBytes visits every page after the first, which holds only the schema, in short writes.
func (db *DB) zeroUnusedBytes(ctx context.Context) error {
	for firstPage, pageCount := 2, 2; firstPage <= pageCount; firstPage += pagesPerWrite {
		err := db.Write(ctx, func(tx *gorm.DB) error {
			var pragmas struct {
				PageCount  int `gorm:"column:page_count"`
				AutoVacuum int `gorm:"column:auto_vacuum"` // its pointer-map pages could be taken for b-tree pages
			}
			if err := tx.Raw("SELECT * FROM pragma_page_count, pragma_auto_vacuum").Take(&pragmas).Error; err != nil {
				return err
			}
			if pageCount = pragmas.PageCount; pragmas.AutoVacuum != 0 || pageCount > maxPurgePageCount {
				return fmt.Errorf("expected auto_vacuum=0 and page_count<=%d, actual %d and %d", maxPurgePageCount, pragmas.AutoVacuum, pageCount)
			}
			purgedPages, err := listPurgedPages(tx, firstPage, min(firstPage+pagesPerWrite-1, pageCount))
			if err != nil {
				return err
			}
			for pageNumber, page := range purgedPages {
				if err := tx.Exec("UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?", page, pageNumber).Error; err != nil {
					return fmt.Errorf("page %d: %w", pageNumber, err)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// listPurgedPages returns, by number, those of the pages from firstPage to lastPage that zeroing their unused regions changes.
func listPurgedPages(tx *gorm.DB, firstPage, lastPage int) (map[int][]byte, error) {
	// sqlite_dbpage seeks only on an equality, and would scan the whole file for a range.
	rows, err := tx.Raw(`WITH RECURSIVE numbers (number) AS (SELECT ? UNION ALL SELECT number + 1 FROM numbers WHERE number < ?)
		SELECT pgno, data FROM numbers CROSS JOIN sqlite_dbpage WHERE pgno = number`, firstPage, lastPage).Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	purgedPages := map[int][]byte{}
	for rows.Next() {
		var pageNumber int
		var page []byte
		if err := rows.Scan(&pageNumber, &page); err != nil {
			return nil, err
		}
		regions, err := findUnusedRegions(page)
		if err != nil {
			return nil, fmt.Errorf("page %d: %w", pageNumber, err)
		}
		for _, region := range regions {
			if bytes.Count(region, []byte{0}) < len(region) {
				purgedPages[pageNumber] = page
			}
			clear(region)
		}
	}
	return purgedPages, rows.Err()
}

// findUnusedRegions returns the subslices of a b-tree page that SQLite never reads: the unallocated
// region, and each freeblock after its header. Other pages have none. The layout is in
// https://www.sqlite.org/fileformat2.html#b_tree_pages
func findUnusedRegions(page []byte) ([][]byte, error) {
	const (
		indexInterior, tableInterior, indexLeaf, tableLeaf        = 2, 5, 10, 13
		firstFreeblockOffset, cellCountOffset, contentStartOffset = 1, 3, 5
		cellPointerSize, freeblockHeaderSize                      = 2, 4
	)
	var headerSize int
	switch page[0] {
	case indexInterior, tableInterior:
		headerSize = 12
	case indexLeaf, tableLeaf:
		headerSize = 8
	default:
		return nil, nil
	}
	readUint16 := func(offset int) int { return int(binary.BigEndian.Uint16(page[offset:])) }
	start, end := headerSize+cellPointerSize*readUint16(cellCountOffset), cmp.Or(readUint16(contentStartOffset), 1<<16)
	if start > end || end > len(page) {
		return nil, fmt.Errorf("%w: unallocated region from %d to %d", ErrDamaged, start, end)
	}
	for pointer := headerSize; pointer < start; pointer += cellPointerSize {
		if readUint16(pointer) < end {
			return nil, fmt.Errorf("%w: cell at %d, before the content area at %d", ErrDamaged, readUint16(pointer), end)
		}
	}
	regions := [][]byte{page[start:end]}
	for block := readUint16(firstFreeblockOffset); block != 0; block = readUint16(block) {
		if block < end || block+freeblockHeaderSize > len(page) {
			return nil, fmt.Errorf("%w: freeblock at %d", ErrDamaged, block)
		}
		if start, end = block+freeblockHeaderSize, block+readUint16(block+2); start > end || end > len(page) {
			return nil, fmt.Errorf("%w: freeblock from %d to %d", ErrDamaged, block, end)
		}
		regions = append(regions, page[start:end])
	}
	return regions, nil
}

// truncateLog copies the write-ahead log into the database file and empties it. Writes wait while
// SQLite waits for readers to finish, so it makes several short attempts.
func (db *DB) truncateLog(ctx context.Context) error {
	file, err := ConnectFile(db.options.FilePath(), "")
	if err != nil {
		return err
	}
	defer file.Close()
	for range maxTruncateAttempts {
		if isBusy, err := db.writer.tryTruncateLog(ctx, file); err != nil || !isBusy {
			return err
		}
		time.Sleep(2 * truncateTimeout)
	}
	return errFileInUse
}

// tryTruncateLog makes one attempt through file, with the writer and its checkpointer paused. isBusy therefore means
// that a reader or another process held a lock for truncateTimeout.
func (w *groupWriter) tryTruncateLog(ctx context.Context, file Pool) (isBusy bool, err error) {
	w.checkpoints.mutex.Lock()
	defer w.checkpoints.mutex.Unlock()
	// This does most of the copying before writes are paused.
	if _, err := file.ExecContext(ctx, passiveCheckpointSQL); err != nil {
		return false, err
	}
	w.transactionMutex.Lock()
	defer w.transactionMutex.Unlock()
	statements := fmt.Sprintf("PRAGMA busy_timeout = %d; PRAGMA wal_checkpoint(TRUNCATE)", truncateTimeout.Milliseconds())
	err = file.QueryRowContext(ctx, statements).Scan(&isBusy, new(int), new(int))
	return isBusy, err
}
