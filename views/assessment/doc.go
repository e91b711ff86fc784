// Package assessment renders a class's assessments and paper quizzes.
package assessment
