// Package taskscreen has the parts that every screen with one task shares: its frame, progress, tutor and scratchpad.
package taskscreen
