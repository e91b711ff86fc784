// Package assessment handles a class's assessments and paper quizzes.
package assessment

import "foothold/mastery/assessment"

// Handler holds the services that this package's routes call.
type Handler struct {
	Assessments *assessment.Service
}
