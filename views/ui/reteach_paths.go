package ui

import (
	"foothold/internal/curriculum/item"
	"foothold/models"
)

// ReteachReportPath is the path of the outcomes of reteaching, by misconception.
const ReteachReportPath = "/teacher/reteaching"

// MisconceptionsPath returns the path of a class's page of misconceptions.
func MisconceptionsPath(classID int64) string { return ClassPath(classID, "/misconceptions") }

// ReteachPlanPath returns the path of the evidence and the reteach plan for a class's pupils who hold misconception.
func ReteachPlanPath(classID int64, misconception item.MisconceptionID) string {
	return MisconceptionsPath(classID) + "#group-" + string(misconception)
}

// RecordReteachPath returns the path of the form "Taught today".
func RecordReteachPath(classID int64) string { return MisconceptionsPath(classID) + "/taught" }

// ReteachPath returns the path of a reteach's page under classID, such as ReteachPath(classID, id, "/undo").
func ReteachPath(classID, reteachID int64, page string) string {
	return RecordReteachPath(classID) + "/" + FormatID(reteachID) + page
}

// ReteachEvidencePath returns the path of the answers behind a pupil's verdict.
func ReteachEvidencePath(reteach models.PupilReteach) string {
	return PupilPath(reteach.PupilID, "/reteaches/"+FormatID(reteach.ID))
}

// ExitSlipsPath is PaperQuizPath for the exit slips of reteach, which has a QuizID.
func ExitSlipsPath(reteach models.Reteach, page string) string {
	return PaperQuizPath(models.PaperQuiz{ID: *reteach.QuizID, ClassID: reteach.ClassID}, page)
}
