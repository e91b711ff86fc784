package ui

import (
	"fmt"
	"net/url"
	"strconv"

	"foothold/internal/curriculum/item"
	"foothold/models"
)

// ClassPath returns the path of a class's page, such as ClassPath(id, "/pupils").
func ClassPath(classID int64, page string) string {
	return fmt.Sprintf("/teacher/classes/%d%s", classID, page)
}

// CoursePath returns the path of a connected course's page, such as CoursePath(course, "/disconnect").
func CoursePath(course models.LTICourse, page string) string {
	return ClassPath(course.ClassID, "/courses/"+FormatID(course.ID)+page)
}

// PupilPath returns the path of a pupil's page, such as PupilPath(id, "/settings").
func PupilPath(pupilID int64, page string) string {
	return fmt.Sprintf("/pupils/%d%s", pupilID, page)
}

// EstimatePath returns the path of the page that explains one estimate.
func EstimatePath(pupilID int64, skill item.SkillID) string {
	return PupilPath(pupilID, "/skills/"+string(skill))
}

// LikelyWorkingPath returns the path of the page that explains one incorrect answer.
func LikelyWorkingPath(pupilID, questionID int64) string {
	return PupilPath(pupilID, "/answers/"+FormatID(questionID))
}

// UnexplainedPath is the path of the list of frequent incorrect answers that nothing explains.
const UnexplainedPath = "/skills/unexplained"

// UserPath returns the path of the admin's page for an adult.
func UserPath(userID int64, page string) string {
	return fmt.Sprintf("/admin/people/%d%s", userID, page)
}

// FormatID returns id in decimal.
func FormatID(id int64) string { return strconv.FormatInt(id, 10) }

// LibraryPath returns the path of a skill's page for staff, such as LibraryPath(id, "/edit").
func LibraryPath(skill item.SkillID, page string) string { return "/skills/" + string(skill) + page }

// LessonPath returns the path of the page that plays a skill's lesson for an adult.
func LessonPath(skill item.SkillID) string { return LibraryPath(skill, "/lesson") }

// AssessmentPath returns the path of an assessment's page, such as AssessmentPath(assessment, "/end").
func AssessmentPath(assessment models.Assessment, page string) string {
	return ClassPath(assessment.ClassID, fmt.Sprintf("/checks/%d%s", assessment.ID, page))
}

// StudySessionPath returns the path of a study session's page, such as StudySessionPath(id, "/next").
func StudySessionPath(studySessionID int64, page string) string {
	return fmt.Sprintf("/practice/sittings/%d%s", studySessionID, page)
}

// AssignmentPath returns the path of an assignment's page for staff, such as AssignmentPath(assignment, "/delete").
func AssignmentPath(assignment models.Assignment, page string) string {
	return ClassPath(assignment.ClassID, "/work/"+FormatID(assignment.ID)+page)
}

// WorkLinkPath returns the path that opens the assignment with this id for a pupil.
func WorkLinkPath(id int64) string { return workLinkPrefix + FormatID(id) }

const workLinkPrefix = "/practice/work/"

// OwnFactsPath is the path of a pupil's own heatmap, and StartDrillPath that of the form that starts a drill.
const OwnFactsPath, StartDrillPath = "/practice/facts", "/practice/facts/start"

// The paths of a pupil's own home page, skill picker, collection and certificate.
const PupilHomePath, SkillPickerPath, CollectionPath, OwnCertificatePath = "/practice/home", "/practice/skills", "/practice/collection", "/practice/certificate"

// DrillPath returns the path of a number facts drill's page, such as DrillPath(id, "/next").
func DrillPath(drillID int64, page string) string {
	return fmt.Sprintf("/practice/drills/%d%s", drillID, page)
}

// SuspectKeysPath is the path of the list of answer keys that are probably wrong.
const SuspectKeysPath = "/skills/keys"

// QuizPath returns the path of the form that marks a paper quiz.
func QuizPath(class models.Class) string { return ClassPath(class.ID, "/checks/paper") }

// PaperQuizzesPath returns a path under a class's stored paper quizzes, such as PaperQuizzesPath(class, "/new").
func PaperQuizzesPath(class models.Class, page string) string {
	return ClassPath(class.ID, "/checks/quizzes"+page)
}

// PaperQuizPath returns the path of a stored paper quiz's page, such as PaperQuizPath(quiz, "/print").
func PaperQuizPath(quiz models.PaperQuiz, page string) string {
	return ClassPath(quiz.ClassID, fmt.Sprintf("/checks/quizzes/%d%s", quiz.ID, page))
}

// UnsavedID replaces the id in the path of a question or misconception that has not been saved.
const UnsavedID = "new"

// CustomQuestionPath returns the path of a custom question's page, such as CustomQuestionPath(question, "/retire").
func CustomQuestionPath(question models.CustomQuestion, page string) string {
	if question.ID == 0 {
		return LibraryPath(question.SkillID(), "/questions/"+UnsavedID)
	}
	return LibraryPath(question.SkillID(), "/questions/"+question.ItemTemplate()+page)
}

// ImagePath returns the path of the uploaded image id.
func ImagePath(id string) string { return "/images/" + url.PathEscape(id) }

// FormatJoinPath returns the path of the form that redeems a guardian code, prefilled with code unless that is empty.
func FormatJoinPath(code string) string {
	if code == "" {
		return "/parent/join"
	}
	return "/parent/join?code=" + url.QueryEscape(code)
}
