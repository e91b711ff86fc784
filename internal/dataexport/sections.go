package dataexport

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/mastery/progress"
	"foothold/mastery/rewards"
	"foothold/mastery/tutor"
	"foothold/models"
	"foothold/views/results"
	"foothold/views/ui"
)

// listSections returns the sections in output order: identity, then estimates, then evidence.
func listSections() []section {
	return []section{
		{"Details", "Who the child is.", []string{"pupils", "group_members", "guardians", "pupil_goals", "pupil_emails", "leavers"}, []string{"Detail", "Value"}, (*pupilData).listDetails},
		{"Skills", "Estimate is the chance that the skill is known. Knack is how much better than forecast the answers have been.", []string{"learners"},
			[]string{"Skill", "Status", "Estimate", "Knack", "Counted answers", "Right in a row", "Being re-checked", "Secure since", "Last answered",
				"Parts shown", "Parts missed"},
			(*pupilData).listEstimates},
		{"Possible misconceptions", "Wrong rules that answers have hinted at. Only likely ones are shown to anyone, until answers show that they have gone.",
			[]string{"learners"}, []string{"Misconception", "Chance", "Questions that showed it", "Likely"}, (*pupilData).listFindings},
		{"Across all skills", "What the model keeps to choose and forecast questions. At 0 a child is like the average.", []string{"learners"},
			[]string{"Figure", "Value"}, (*pupilData).listPupilEstimates},
		{"Working level", "The year level at which half the skills are known, after each day’s answers. 5 is the middle of Year 5. " +
			"Four times in five it is within the range.",
			[]string{"learners", "working_levels"}, []string{"When", "Strand", "Level", "From", "To", "Skills tried"}, (*pupilData).listWorkingLevels},
		{"Milestones", "Answers that took a skill into or out of secure or stuck.", []string{"milestones"},
			[]string{"When", "Skill", "Was", "Became", "Question"}, (*pupilData).listStatusTransitions},
		{"Earlier classes", "Where the child stood on leaving each class. Its teachers see nothing later.", []string{"departures"},
			[]string{"Class", "Left", "Year level", "Skill", "Status", "Estimate"}, (*pupilData).listDepartures},
		{"Work set", "Skills that a teacher assigned.", []string{"assignments", "assignment_completions"},
			[]string{"Set", "Due", "For", "Skills", "Opened", "Finished", "Finished by"}, (*pupilData).listAssignments},
		{"Grades for a learning platform", "How much of each piece of work was finished, as the platform’s gradebook is told.", []string{"lti_scores", "lti_activities"},
			[]string{"Activity", "Account", "Per cent finished", "Comment", "Sent"}, (*pupilData).listLTIScores},
		{"Checks", "Tests that a teacher set. Their questions are under the sitting’s number.", []string{"check_sittings"},
			[]string{"Check", "Round", "Order of sets", "Sitting", "Title"}, (*pupilData).listAssessmentSessions},
		{"Reteaches", "Lessons on a misconception that a teacher recorded, and what the answers since then suggest.", []string{"reteach_pupils"},
			[]string{"Taught", "Misconception", "Result"}, (*pupilData).listReteaches},
		{"Report comments", "The teacher’s comment on each term report. A guardian’s download has only approved comments.", []string{"report_comments"},
			[]string{"Term", "Comment", "Approved by", "Approved"}, (*pupilData).listReportComments},
		{"Sittings", "Each run of questions. A voided one counts for nothing.", []string{"sittings"},
			[]string{"Sitting", "Started", "Kind", "Skill picked", "Length", "Finished", "Voided", "Lessons", "Footholds at the end"}, (*pupilData).listStudySessions},
		{"Paper quizzes", "What a teacher entered from each paper quiz. It counts only once it is recorded as a sitting.", []string{"paper_sheets"},
			[]string{"Code", "Title", "Absent", "Answers entered", "Answers recorded", "Sitting"}, (*pupilData).listPaperSheets},
		{"Questions", "Every question asked and lesson given, and what the first try counted as. Forecast is the chance that was given to a right answer.",
			[]string{"questions", "update_logs", "sightings", "dismissed_reports"},
			[]string{"Question", "Sitting", "Asked", "Skill", "Level", "Text", "Right answer", "First answer", "Counted as", "Fits the misconception",
				"Forecast", "Estimate after", "Status after", "Reported", "Why it was chosen", "Tutor’s last words"}, (*pupilData).listQuestions},
		{"Attempts", "Every answer and request for help, in order.", []string{"attempts"},
			[]string{"When", "Question", "Try", "Action", "Answer", "Seconds on a number fact", "Boxes of a written method"}, (*pupilData).listAttempts},
		{"Number facts", "Each fact that has been tried, in practice or the drill. Seconds are the middle of the last three right answers.",
			[]string{"learners", "fact_histories"}, []string{"Fact", "State", "Seconds", "Last answered", "Due"}, (*pupilData).listFactStates},
		{"Fact drills", "Each run of the number facts drill.", []string{"fact_drills"},
			[]string{"Drill", "Started", "Operation picked", "Length", "Finished", "Points"}, (*pupilData).listFactDrills},
		{"Fact answers", "Every answer in a drill. An empty answer is “I don’t know”. An answer after a pause has no seconds.", []string{"fact_answers"},
			[]string{"When", "Drill", "Fact", "Answer", "Right", "Seconds"}, (*pupilData).listFactAnswers},
		{"Conversations", "What the child wrote to the tutor, and its replies.", []string{"chat_messages"},
			[]string{"When", "Question", "Message", "Reply", "Reply from", "Flagged to a teacher"}, (*pupilData).listChatMessages},
		{"Linked accounts", "School or learning platform accounts that sign the child in.", []string{"pupil_identities"},
			[]string{"Provider", "Account", "Provider’s address", "Provider’s id", "Linked by", "Linked"}, (*pupilData).listIdentities},
		{"Sign-ins", "Devices on which the child has lately signed in.", []string{"sessions"}, []string{"Device", "Since", "Until"}, (*pupilData).listLoginSessions},
	}
}

func (d *pupilData) listDetails() [][]string {
	year := "not known"
	if d.Pupil.Year > 0 {
		year = formatInt(d.Pupil.Year)
	}
	return slices.Concat([][]string{
		{"Given name", d.Pupil.GivenName},
		{"Family name", d.Pupil.FamilyName},
		{"Year level", year},
		{"Class", d.Class.Name},
		{"School’s id", d.Pupil.ExternalID},
		{"Foothold’s id", formatInt(d.Pupil.ID)},
		{"Added", d.formatTime(d.Pupil.CreatedAt)},
		{"Points for effort", formatInt(d.totals[rewards.EffortPoints])},
		{"Has left", formatBool(len(d.Leavers) > 0)},
		{"Home language", d.Pupil.HomeLanguage},
		{"Reading setting: read aloud", formatBool(d.Pupil.Reading.IsReadAloud)},
		{"Reading setting: larger text", formatBool(d.Pupil.Reading.HasLargerText)},
		{"Reading setting: fewer words", formatBool(d.Pupil.Reading.HasFewerWords)},
	},
		mapRows(d.SchoolEmails, func(row models.SchoolEmail) []string { return []string{"School email", row.Email} }),
		d.listLeavingDates(),
		mapRows(d.Goals, func(goal models.PupilGoal) []string {
			return []string{"Own weekly goal, in points", formatInt(goal.Points)}
		}),
		mapRows(d.Groups, func(group models.Group) []string { return []string{"Group", group.Name} }),
		mapRows(d.actorAsGuardian, func(guardian models.User) []string {
			return []string{"Guardian (you)", guardian.Name + ", " + guardian.Email}
		}),
	)
}

func (d *pupilData) listEstimates() (rows [][]string) {
	for id, s := range d.LearnerState.Skills.All() {
		rows = append(rows, []string{d.formatSkills(id), ui.FormatStatus(s.ComputeStatus(d.Now)), formatDecimal(s.KnownProbability),
			formatDecimal(s.SkillResidual), formatInt(s.OpportunityCount), formatInt(s.CorrectStreak()),
			formatBool(s.IsInRecheck()), d.formatUnixTime(s.SecuredAt), d.formatUnixTime(s.LastAnsweredAt),
			d.formatParts(id, progress.PartShown), d.formatParts(id, progress.PartWeak)})
	}
	return rows
}

// formatParts lists the parts of the skill id that have status.
func (d *pupilData) formatParts(id item.SkillID, status progress.PartStatus) string {
	skill := d.Domain.SkillGraph.Skill(id)
	if skill == nil {
		return ""
	}
	return strings.Join(d.GetSkillMastery(skill).ListPartNames(status), "; ")
}

func (d *pupilData) listFindings() [][]string {
	return mapRows(d.Domain.Network.ListFindings(&d.LearnerState.Beliefs, d.Now), func(f diagnosis.Finding) []string {
		return []string{d.formatMisconception(f.ID), formatDecimal(f.Probability), formatInt(f.MatchedQuestionCount), formatBool(f.IsLikely)}
	})
}

func (d *pupilData) listPupilEstimates() [][]string {
	if !d.HasStarted() {
		return nil
	}
	p, state := d.LearnerState.Pupil, d.LearnerState.SelectionState
	return append(d.listBaselines(), [][]string{
		{"Ability", formatDecimal(p.Ability)},
		{"Weight of evidence for it", formatDecimal(p.AbilityInformation)},
		{"Recent form", formatDecimal(p.RecentResidual)},
		{"Longer trend", formatDecimal(p.LongTermResidual)},
		{"Missed lately in practice", formatFailures(state.RecentFailures)},
		{"Missed lately, leaving out easier work that was right", formatFailures(state.YearLevelWork.Failures)},
		{"Word problems missed lately", formatInt(state.WordProblems.StoryFailureCount()) + " of " + formatInt(state.WordProblems.StoryCount)},
		{"Their calculations missed without the story", formatFailures(state.WordProblems.BareCalculations)},
		{"Placement questions answered", formatInt(d.LearnerState.SelectionState.Strands.CountPlacementAnswers())},
	}...)
}

func formatFailures(recent learner.RecentFailures) string {
	return formatInt(recent.FailureCount()) + " of " + formatInt(recent.AnswerCount)
}

func (d *pupilData) listStatusTransitions() [][]string {
	return mapRows(d.StatusTransitions, func(m models.StatusTransition) []string {
		return []string{d.formatTime(m.ReachedAt), d.formatSkills(m.SkillID), ui.FormatStatus(m.OldStatus), ui.FormatStatus(m.NewStatus), formatInt(m.QuestionID)}
	})
}

func (d *pupilData) listAssignments() [][]string {
	return mapRows(d.Assignments, func(assignment models.Assignment) []string {
		assignee := "the class"
		if assignment.GroupID != nil {
			assignee = "a group"
		} else if assignment.PupilID != nil {
			assignee = "this child"
		}
		var completedAt, method string
		if index := slices.IndexFunc(d.Completions, func(c models.AssignmentCompletion) bool { return c.AssignmentID == assignment.ID }); index >= 0 {
			if completedAt, method = d.formatTime(d.Completions[index].CompletedAt), "effort"; d.Completions[index].IsMastered {
				method = "mastery"
			}
		}
		return []string{d.formatTime(assignment.CreatedAt), assignment.DueOn, assignee, d.formatSkills(assignment.Skills...), assignment.ReleaseOn, completedAt, method}
	})
}

func (d *pupilData) listAssessmentSessions() [][]string {
	return mapRows(d.AssessmentSessions, func(c models.AssessmentSession) []string {
		round := "Quick check"
		if c.TestFormOrder != "" {
			round = models.GetFullRoundName(c.Round)
		}
		return []string{formatInt(c.AssessmentID), round, c.TestFormOrder, formatInt(c.StudySessionID), models.Assessment{Title: c.Title}.FormatTitle()}
	})
}

func (d *pupilData) listStudySessions() [][]string {
	return mapRows(d.StudySessions, func(s models.StudySession) []string {
		return []string{formatInt(s.ID), d.formatTime(s.StartedAt), string(s.Kind), d.formatSkills(s.SelectedSkill), formatInt(s.PlannedTaskCount),
			formatBool(s.Finished), formatBool(s.Voided), formatInt(s.LessonCount), formatInt(s.FootholdCount)}
	})
}

func (d *pupilData) listQuestions() [][]string {
	misconceptionNames := map[int64][]string{}
	for _, match := range d.MisconceptionMatches {
		misconceptionNames[match.QuestionID] = append(misconceptionNames[match.QuestionID], d.formatMisconception(match.MisconceptionID))
	}
	firstActions := map[int64]tutor.Action{}
	for _, attempt := range d.Attempts {
		if attempt.AttemptNumber == 1 {
			firstActions[attempt.QuestionID] = attempt.Action
		}
	}
	return mapRows(d.Questions, func(stored models.Question) []string {
		q := d.disclosure.DiscloseQuestion(stored)
		var prediction, updatedEstimate, status string
		if q.UpdateTrace != nil {
			prediction, updatedEstimate, status = formatDecimal(q.UpdateTrace.PredictedCorrect), formatDecimal(q.UpdateTrace.UpdatedEstimate), ui.FormatStatus(q.Status)
		}
		reported := formatBool(q.Reported)
		if slices.Contains(d.DismissedQuestionIDs, q.ID) {
			reported = "yes, and dealt with"
		}
		return []string{formatInt(q.ID), formatInt(q.StudySessionID), d.formatTime(q.IssuedAt), d.formatSkills(q.SkillID), formatInt(q.Level), q.Text,
			formatKey(q), q.SubmittedAnswer, formatOutcome(q.Question, firstActions[q.ID]),
			strings.Join(misconceptionNames[q.ID], "; "), prediction, updatedEstimate, status, reported, q.Reason, q.Tutor.FeedbackText}
	})
}

// formatKey returns the key of q, or the reason why it is redacted.
func formatKey(q progress.DisclosedQuestion) string {
	switch {
	case q.Redaction == progress.KeyRedacted && q.Purpose != learner.Lesson:
		return "(still open)"
	case q.Redaction == progress.ItemRedacted:
		return "(kept back: a check)"
	default:
		return q.Task.Question.FormatKey()
	}
}

func formatOutcome(q models.Question, firstAction tutor.Action) string {
	if q.Purpose == learner.Lesson {
		return results.FormatLessonOutcome(q.Outcome)
	}
	switch q.Outcome {
	case learner.Unanswered:
		return "not answered"
	case learner.HintRequested:
		return results.FormatFirstAction(q.Purpose, firstAction)
	case learner.BareCorrect:
		return "right, without the story"
	case learner.BareMissed:
		return "missed, without the story"
	case learner.Remediated:
		return "a lesson on a mistake"
	default:
		return string(q.Outcome)
	}
}

func (d *pupilData) listAttempts() [][]string {
	questions := make(map[int64]*models.Question, len(d.Questions))
	for i := range d.Questions {
		questions[d.Questions[i].ID] = &d.Questions[i]
	}
	return mapRows(d.Attempts, func(a models.Attempt) []string {
		question := *questions[a.QuestionID]
		question.Tutor.Entries = a.Entries
		return []string{d.formatTime(a.MadeAt), formatInt(a.QuestionID), formatInt(a.AttemptNumber), string(a.Action),
			d.disclosure.DiscloseAnswer(question, a.SubmittedAnswer), formatMillisAsSeconds(a.BrowserMillis), d.disclosure.DiscloseQuestion(question).Tutor.Entries}
	})
}

func (d *pupilData) listChatMessages() [][]string {
	return mapRows(d.chat, func(m models.ChatMessage) []string {
		return []string{d.formatTime(m.CreatedAt), formatInt(m.QuestionID), m.Message, m.Reply, m.Source, formatBool(m.Flagged)}
	})
}
