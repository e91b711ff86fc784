// Package practice has the pages on which a pupil answers questions, and an adult's preview of a skill.
package practice
