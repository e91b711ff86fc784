package models

import (
	"errors"

	"foothold/mastery/facts"
)

// PupilRecord is one pupil's rows, apart from those that the engine loads itself.
type PupilRecord struct {
	Class  Class
	Groups []Group
	// Departures are from the pupil's earlier classes.
	Departures []Departure
	// Assignments are the released ones for the pupil's class and groups, and any that was theirs alone or that they finished.
	Assignments          []Assignment
	Completions          []AssignmentCompletion
	Reteaches            []PupilReteach
	StudySessions        []StudySession
	AssessmentSessions   []AssessmentSession
	PaperSheets          []PupilPaperSheet
	Questions            []Question
	DismissedQuestionIDs []int64 // the reported questions whose reports a teacher has closed
	Attempts             []Attempt
	MisconceptionMatches []MisconceptionMatch
	StatusTransitions    []StatusTransition
	WorkingLevels        []WorkingLevelEntry
	LoginSessions        []LoginSession
	Identities           []PupilIdentity
	SchoolEmails         []SchoolEmail // at most one
	FactDrills           []FactDrill
	FactAnswers          []FactAnswer
	FactEvidence         facts.Evidence
	ReportComments       []ReportComment
	LTIScores            []LTIScore
	Goals                []PupilGoal // at most one
	Leavers              []Leaver    // at most one
}

// LoadPupilRecord reads a pupil's whole history. The caller authorises access.
func (tx *Tx) LoadPupilRecord(pupil Pupil) (record PupilRecord, err error) {
	loadPupilRows := func(order string, rows any) error {
		return tx.db.Where("pupil_id = ?", pupil.ID).Order(order).Find(rows).Error
	}
	var classErr, assignmentsErr, attemptsErr, assessmentsErr, departuresErr, sheetsErr, reteachesErr error
	record.Class, classErr = tx.GetClass(NewOperatorActor(), pupil.ClassID)
	record.Departures, departuresErr = tx.listDepartures(pupil.ID)
	record.Reteaches, reteachesErr = tx.ListPupilReteaches(pupil.ID)
	record.Assignments, assignmentsErr = tx.listReleasedAssignments(pupil)
	// Rows are read before those that they reference, so that no reference dangles if the pupil is practising.
	record.Attempts, attemptsErr = tx.ListAttempts(pupil.ID)
	record.AssessmentSessions, assessmentsErr = tx.ListPupilAssessmentSessions(pupil.ID)
	record.PaperSheets, sheetsErr = tx.listPupilPaperSheets(pupil.ID)
	factEvidence, factEvidenceErr := tx.LoadFactEvidence(pupil.ID)
	factAnswers, factAnswersErr := tx.ListPupilFactAnswers(pupil.ID)
	record.FactEvidence, record.FactAnswers = factEvidence[pupil.ID], factAnswers
	err = errors.Join(factEvidenceErr, factAnswersErr, classErr, assignmentsErr, attemptsErr, assessmentsErr, departuresErr, sheetsErr, reteachesErr,
		loadPupilRows("assignment_id", &record.Completions),
		loadPupilRows("question_id, misconception_id", &record.MisconceptionMatches),
		loadPupilRows("changed_at, question_id", &record.StatusTransitions),
		loadPupilRows("estimated_at, question_id", &record.WorkingLevels),
		loadPupilRows("id", &record.Questions),
		loadPupilRows("id", &record.StudySessions),
		loadPupilRows("id", &record.LoginSessions),
		loadPupilRows("issuer", &record.Identities),
		loadPupilRows("pupil_id", &record.SchoolEmails),
		loadPupilRows("id", &record.FactDrills),
		loadPupilRows("pupil_id", &record.Goals),
		loadPupilRows("pupil_id", &record.Leavers),
		loadPupilRows("activity_id", &record.LTIScores),
		loadPupilRows("period", &record.ReportComments),
		tx.db.Where("id IN (SELECT group_id FROM group_members WHERE pupil_id = ?)", pupil.ID).Order("id").Find(&record.Groups).Error,
		tx.db.Model(&Question{}).Where("pupil_id = ? AND id IN (SELECT question_id FROM dismissed_reports)", pupil.ID).Pluck("id", &record.DismissedQuestionIDs).Error,
	)
	sortByName(record.Groups)
	return record, errors.Join(err, tx.LoadUpdateTraces(record.Questions))
}
