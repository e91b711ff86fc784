// Package lesson renders one screen of a lesson: for a pupil's study session, and statelessly for an adult.
package lesson
