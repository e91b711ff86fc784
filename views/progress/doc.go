// Package progress has the pages on one pupil that their guardians and teachers read.
package progress
