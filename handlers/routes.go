package handlers

import (
	"foothold/handlers/account"
	"foothold/handlers/termreport"
	"foothold/handlers/web"
	"foothold/internal/answerlog"
	"foothold/internal/imagefile"
	"foothold/internal/questionbank"
	"foothold/internal/roster"
)

// Body limits of the routes that accept a file. A preview posts its roster, bank or quiz back in base64, which is 4/3 the size.
const (
	maxRosterFormBytes = roster.MaxBytes*4/3 + web.MaxFormBytes
	maxBankFormBytes   = questionbank.MaxBytes*4/3 + web.MaxFormBytes
	maxQuizFormBytes   = answerlog.MaxQuizBytes*4/3 + web.MaxFormBytes
	// The margin lets a form whose picture is too large come back with what was typed.
	maxImageFormBytes = 2 * imagefile.MaxBytes
)

// listRoutes returns every route of the app, with its authorizer.
func listRoutes(h featureHandlers) []web.Route {
	return []web.Route{
		// Health check and static assets.
		web.Get("/healthz", web.AllowAnonymous, web.CheckHealth),
		web.Get("/static/:file", web.AllowAnonymous, serveAsset),

		// Sign-in, and links that are authorized by a token.
		web.Get("/", web.AllowAnyActor, h.account.ShowLandingPage),
		web.Post("/", web.AllowAnyActor, h.account.SignInPupil).RenderOnError(h.account.ShowPupilSignIn),
		web.Get("/card/:card", web.AllowAnyActor, h.account.ScanCard),
		web.Post("/card/:card", web.AllowAnyActor, h.account.SignInByCard),
		web.Get("/card", web.AllowAnyActor, h.account.ShowCard),
		web.Post("/card", web.AllowAnyActor, h.account.ConfirmCard),
		web.Get("/sign-in", web.AllowAnyActor, h.account.ShowAdultSignIn).Translated(),
		web.Post("/sign-in", web.AllowAnyActor, h.account.SignInAdult).RenderOnError(h.account.ShowAdultSignIn).Translated(),
		web.Get("/sign-in/school", web.AllowAnyActor, h.account.BeginSSO),
		web.Get(account.SSOReturnPath, web.AllowAnyActor, h.account.FinishSSO),
		web.Get(web.CardLinkPath, web.AllowAnyActor, h.account.ShowCardLink),
		web.Post(web.CardLinkPath, web.AllowAnyActor, h.account.LinkByTypedCard).RenderOnError(h.account.ShowCardLink),
		web.Post("/language", web.AllowAnyActor, h.account.ChooseLanguage).Idempotent().Translated(),
		web.Post("/sign-out", web.AllowAnyActor, h.account.SignOut),
		web.Post("/demo/:role", web.AllowAnyActor, h.account.SignInToDemo),
		web.Get("/setup/:token", web.AllowAnyActor, h.account.ShowSetupForm),
		web.Post("/setup/:token", web.AllowAnyActor, h.account.SetUpSchool).RenderOnError(h.account.ShowSetupForm),
		web.Get("/password", web.WithEmail(web.AllowAnyActor), h.account.ShowPasswordResetForm).Translated(),
		web.Post("/password", web.WithEmail(web.AllowAnyActor), h.account.RequestPasswordReset).RenderOnError(h.account.ShowPasswordResetForm).Translated(),
		web.Get("/password/:token", web.AllowAnyActor, h.account.ShowPasswordForm).Translated(),
		web.Post("/password/:token", web.AllowAnyActor, h.account.SetPassword).RenderOnError(h.account.ShowPasswordForm).Translated(),
		web.Get("/parent/join", web.AllowAnyActor, h.account.ShowGuardianJoinForm).Translated(),
		web.Post("/parent/join", web.AllowAnyActor, h.account.JoinAsGuardian).RenderOnError(h.account.ShowGuardianJoinForm).Translated(),
		web.Get("/unsubscribe/:token", web.AllowAnyActor, h.account.ShowUnsubscribeForm).Translated(),
		// A mail client posts this from its own origin, and the token is its only credential (RFC 8058).
		web.Post("/unsubscribe/:token", web.AllowAnyActor, h.account.Unsubscribe).AllowCrossOrigin().Translated(),

		// A pupil's practice.
		web.Get("/practice", web.RequirePupil, h.practice.ShowPractice),
		web.Get("/practice/home", web.RequirePupil, h.practice.ShowHome),
		web.Get("/practice/skills", web.RequirePupil, h.practice.ShowSkillPicker),
		web.Get("/practice/collection", web.RequirePupil, h.practice.ShowCollection),
		web.Get("/practice/certificate", web.RequirePupil, h.practice.ShowCertificate),
		web.Post("/practice/start", web.RequirePupil, h.practice.StartStudySession).Idempotent(),
		web.Get("/practice/work/:assignment", web.RequireSignedInPupilLink, h.practice.OpenWork),
		web.Post("/practice/work/:assignment", web.RequirePupilAtLink, h.practice.StartWork).Idempotent(),
		web.Get("/practice/sittings/:sitting", web.RequirePupil, h.practice.ShowStudySession),
		web.Post("/practice/sittings/:sitting/next", web.RequirePupilAtTask, h.practice.IssueNextQuestion).Idempotent(),
		web.Post("/practice/questions/:question", web.RequirePupilAtTask, h.practice.SubmitAnswer).Idempotent(),
		web.Post("/practice/checks/:check", web.RequirePupil, h.practice.StartAssessment).Idempotent(),
		web.Post("/practice/questions/:question/chat", web.RequirePupil, h.practice.SendChatMessage).Idempotent(),

		// Number facts.
		web.Get("/practice/facts", web.RequirePupil, h.fluency.ShowOwnHeatmap),
		web.Post("/practice/facts/start", web.RequirePupil, h.fluency.StartDrill).RenderOnError(h.fluency.ShowOwnHeatmap).Idempotent(),
		web.Get("/practice/drills/:drill", web.RequirePupil, h.fluency.ShowDrill),
		web.Post("/practice/drills/:drill", web.RequirePupil, h.fluency.SubmitAnswer).Idempotent(),
		web.Post("/practice/drills/:drill/next", web.RequirePupil, h.fluency.AdvanceDrill).Idempotent(),
		web.Get("/pupils/:pupil/facts", web.RequireGuardianOrTeacher, h.fluency.ShowPupilHeatmap).Translated(),
		web.Get("/teacher/classes/:class/facts", web.RequireClassTeacher, h.fluency.ShowClassHeatmap),

		// An adult's own account.
		web.Get("/account", web.RequireAdult, h.account.ShowAccount).Translated(),
		web.Post("/account", web.RequireAdult, h.account.RenameAccount).RenderOnError(h.account.ShowAccount).Translated(),
		web.Post("/account/password", web.RequireAdult, h.account.ChangePassword).RenderOnError(h.account.ShowAccount).Translated(),
		web.Post("/account/sessions/end", web.RequireAdult, h.account.EndLoginSessions).Translated(),
		web.Post("/account/email", web.WithEmail(web.RequireAdult), h.account.SendEmailConfirmation).RenderOnError(h.account.ShowAccount).Translated(),
		web.Get("/account/email/:token", web.RequireAdult, h.account.ShowEmailConfirmation).Translated(),
		web.Post("/account/email/:token", web.RequireAdult, h.account.ConfirmEmailAddress).Translated(),
		web.Post("/account/weekly", web.RequireAdult, h.account.SetWeeklyEmail).Translated(),

		// One pupil's pages for guardians and teachers.
		web.Get("/parent", web.RequireAdult, h.progress.ShowGuardianHome).Translated(),
		web.Get("/pupils/:pupil", web.RequireGuardianOrTeacher, h.progress.ShowSummary).Translated(),
		web.Get("/pupils/:pupil/answers", web.RequireGuardianOrTeacher, h.progress.ListAnswers).Translated(),
		web.Get("/pupils/:pupil/answers/:question", web.RequirePupilTeacher, h.progress.ShowLikelyWorking),
		web.Get("/pupils/:pupil/skills", web.RequireGuardianOrTeacher, h.progress.ShowSkills).Translated(),
		web.Get("/pupils/:pupil/skills/:skill", web.RequireGuardianOrTeacher, h.progress.ShowEstimate).Translated(),
		web.Get("/pupils/:pupil/report", web.RequireGuardianOrTeacher, h.termReport.ShowReport).Translated(),
		web.Get("/pupils/:pupil/certificate", web.RequireGuardianOrTeacher, h.progress.ShowCertificate).Translated(),
		web.Post("/pupils/:pupil/hand-over", web.RequireGuardian, h.roster.SwitchToPupil).Translated(),
		web.Post("/pupils/:pupil/reading", web.RequireGuardianOrTeacher, h.roster.UpdateReadingSettings).Translated(),
		web.Get("/pupils/:pupil/sittings", web.RequirePupilTeacher, h.teaching.ListStudySessions),
		web.Post("/pupils/:pupil/sittings/:sitting/void", web.RequirePupilTeacher, h.teaching.VoidStudySession),
		web.Get("/pupils/:pupil/reteaches/:reteach", web.RequirePupilTeacher, h.teaching.ShowReteachEvidence),
		web.Post("/pupils/:pupil/flags/:message", web.RequirePupilTeacher, h.teaching.ClearFlaggedMessages),
		web.Get("/pupils/:pupil/settings", web.RequirePupilTeacher, h.roster.ShowPupilSettings),
		web.Post("/pupils/:pupil/settings", web.RequirePupilTeacher, h.roster.UpdatePupil).RenderOnError(h.roster.ShowPupilSettings),
		web.Post("/pupils/:pupil/settings/secret", web.RequirePupilTeacher, h.roster.ResetPupilSecret),
		web.Post("/pupils/:pupil/settings/email", web.RequirePupilTeacher, h.roster.SetSchoolEmail).RenderOnError(h.roster.ShowPupilSettings),
		web.Post("/pupils/:pupil/settings/unlink", web.RequirePupilTeacher, h.roster.UnlinkAccount),
		web.Post("/pupils/:pupil/settings/class", web.RequirePupilTeacher, h.roster.MovePupil).RenderOnError(h.roster.ShowPupilSettings),
		web.Post("/pupils/:pupil/settings/archived", web.RequirePupilTeacher, h.roster.SetPupilArchived),
		web.Post("/pupils/:pupil/settings/guardians/:user/revoke", web.RequirePupilTeacher, h.roster.RevokeGuardian),
		web.Post("/pupils/:pupil/settings/letters/cancel", web.RequirePupilTeacher, h.roster.CancelGuardianInvites),
		web.Get("/pupils/:pupil/data", web.RequireGuardianOrTeacher, h.progress.ShowPupilData).Translated(),
		web.Post("/pupils/:pupil/data/html", web.RequireGuardianOrAdmin, h.progress.DownloadDataAsHTML).Idempotent(),
		web.Post("/pupils/:pupil/data/json", web.RequireGuardianOrAdmin, h.progress.DownloadDataAsJSON).Idempotent(),
		web.Post("/pupils/:pupil/data/erase", web.RequirePupilAdmin, h.progress.ErasePupil).RenderOnError(h.progress.ShowPupilData),

		// A teacher's classes.
		web.Get("/teacher", web.RequireStaff, h.roster.ListClasses),
		web.Post("/teacher/classes", web.RequireStaff, h.roster.CreateClass).RenderOnError(h.roster.ListClasses),
		web.Get("/teacher/import", web.RequireStaff, h.roster.ShowImportForm),
		web.Post("/teacher/import", web.RequireStaff, h.roster.PreviewImport).RenderOnError(h.roster.ShowImportForm).WithBodyLimit(maxRosterFormBytes).Idempotent(),
		web.Post("/teacher/import/apply", web.RequireStaff, h.roster.ApplyImport).RenderOnError(h.roster.ShowImportForm).WithBodyLimit(maxRosterFormBytes),
		web.Get("/teacher/new-year", web.RequireStaff, h.roster.ShowRolloverForm),
		web.Post("/teacher/new-year", web.RequireStaff, h.roster.ApplyRollover).RenderOnError(h.roster.ShowRolloverForm),
		web.Get("/teacher/flags", web.RequireStaff, h.teaching.ListFlaggedMessages),
		web.Get("/teacher/reteaching", web.RequireStaff, h.teaching.ShowReteachReport),
		web.Get("/teacher/reteaching/export/:format", web.RequireStaff, h.teaching.ExportReteachReport),

		// All the classes that the actor may open.
		web.Get("/teacher/school", web.RequireStaff, h.school.ShowOverview),
		web.Get("/teacher/school/levels", web.RequireStaff, h.school.ListCellPupils),
		web.Get("/teacher/school/behind", web.RequireStaff, h.school.ListFallingBehind),
		web.Get("/teacher/school/misconceptions/:misconception", web.RequireStaff, h.school.ShowMisconception),
		web.Get("/teacher/school/export/:format", web.RequireStaff, h.school.ExportTable),

		// One class: membership.
		web.Get("/teacher/classes/:class/settings", web.RequireClassTeacher, h.roster.ShowClassSettings),
		web.Post("/teacher/classes/:class/settings", web.RequireClassTeacher, h.roster.UpdateClass).RenderOnError(h.roster.ShowClassSettings),
		web.Post("/teacher/classes/:class/teachers", web.RequireClassTeacher, h.roster.AddClassTeacher).RenderOnError(h.roster.ShowClassSettings),
		web.Post("/teacher/classes/:class/teachers/:user/remove", web.RequireClassTeacher, h.roster.RemoveClassTeacher).RenderOnError(h.roster.ShowClassSettings),
		web.Get("/teacher/classes/:class/pupils", web.RequireClassTeacher, h.roster.ListPupils),
		web.Post("/teacher/classes/:class/pupils", web.RequireOpenClass, h.roster.AddPupils).RenderOnError(h.roster.ListPupils),
		web.Get("/teacher/classes/:class/pupils/cards", web.RequireClassTeacher, h.roster.ShowSignInCards),
		web.Get("/teacher/classes/:class/pupils/letters", web.RequireClassTeacher, h.roster.ShowGuardianInviteForm),
		web.Post("/teacher/classes/:class/pupils/letters", web.RequireOpenClass, h.roster.PrintGuardianInvites).RenderOnError(h.roster.ShowGuardianInviteForm),
		web.Post("/teacher/classes/:class/pupils/letters/email", web.WithEmail(web.RequireOpenClass), h.roster.EmailGuardianInvites).
			RenderOnError(h.roster.ShowGuardianInviteForm),
		web.Get("/teacher/classes/:class/roster", web.RequireClassTeacher, h.roster.ShowMembership),
		web.Post("/teacher/classes/:class/roster", web.RequireClassTeacher, h.roster.UpdateMembership).RenderOnError(h.roster.ShowMembership),
		web.Post("/teacher/classes/:class/roster/restore", web.RequireOpenClass, h.roster.RestorePupils).RenderOnError(h.roster.ShowMembership),
		web.Get("/teacher/classes/:class/roster/export/:format", web.RequireClassTeacher, h.roster.ExportRoster),
		web.Get("/teacher/classes/:class/groups", web.RequireClassTeacher, h.roster.ListGroups),
		web.Post("/teacher/classes/:class/groups", web.RequireOpenClass, h.roster.CreateGroup).RenderOnError(h.roster.ListGroups),
		web.Get("/teacher/classes/:class/groups/:group", web.RequireClassTeacher, h.roster.ShowGroup),
		web.Post("/teacher/classes/:class/groups/:group", web.RequireOpenClass, h.roster.UpdateGroup).RenderOnError(h.roster.ShowGroup),
		web.Post("/teacher/classes/:class/groups/:group/delete", web.RequireOpenClass, h.roster.DeleteGroup),

		// One class: teaching.
		web.Get("/teacher/classes/:class", web.RequireClassTeacher, h.teaching.ShowToday),
		web.Get("/teacher/classes/:class/live", web.RequireOpenClass, h.teaching.ShowLiveBoard),
		web.Get("/teacher/classes/:class/live/projector", web.RequireOpenClass, h.teaching.ShowProjector),
		web.Post("/teacher/classes/:class/live/groups", web.RequireOpenClass, h.teaching.SaveSuggestedGroup).RenderOnError(h.teaching.ShowToday),
		web.Get("/teacher/classes/:class/misconceptions", web.RequireOpenClass, h.teaching.ListMisconceptions),
		web.Post("/teacher/classes/:class/misconceptions/taught", web.RequireOpenClass, h.teaching.RecordReteach).RenderOnError(h.teaching.ListMisconceptions),
		web.Get("/teacher/classes/:class/misconceptions/taught/:reteach", web.RequireOpenClass, h.teaching.ShowReteach),
		web.Post("/teacher/classes/:class/misconceptions/taught/:reteach/undo", web.RequireOpenClass, h.teaching.UndoReteach),
		web.Post("/teacher/classes/:class/misconceptions/taught/:reteach/pupils/:pupil/remove", web.RequireOpenClass, h.teaching.RemoveReteachPupil),
		web.Get("/teacher/classes/:class/work/:assignment", web.RequireClassTeacher, h.teaching.ShowAssignment),
		web.Get("/teacher/classes/:class/work/worksheet", web.RequireClassTeacher, h.teaching.ShowWorksheetForm),
		web.Post("/teacher/classes/:class/work/worksheet", web.RequireClassTeacher, h.teaching.CreateWorksheet).RenderOnError(h.teaching.ShowWorksheetForm),
		web.Get("/teacher/classes/:class/work/worksheet/print", web.RequireClassTeacher, h.teaching.ShowWorksheet),
		web.Get("/teacher/classes/:class/goals", web.RequireOpenClass, h.teaching.ShowGoals),
		web.Post("/teacher/classes/:class/goals", web.RequireOpenClass, h.teaching.SaveGoals).RenderOnError(h.teaching.ShowGoals),
		web.Get("/teacher/classes/:class/certificates", web.RequireClassTeacher, h.teaching.ShowCertificates),
		web.Get("/teacher/classes/:class/checks", web.RequireClassTeacher, h.assessment.ListAssessments),
		web.Post("/teacher/classes/:class/checks", web.RequireOpenClass, h.assessment.ScheduleAssessment).RenderOnError(h.assessment.ListAssessments),
		web.Post("/teacher/classes/:class/checks/quick", web.RequireOpenClass, h.assessment.CreateAdaptiveAssessment).RenderOnError(h.assessment.ListAssessments),
		web.Get("/teacher/classes/:class/checks/new", web.RequireOpenClass, h.assessment.ShowPlan),
		web.Post("/teacher/classes/:class/checks/new", web.RequireOpenClass, h.assessment.CreateAssessment).RenderOnError(h.assessment.ShowRejectedPlan),
		web.Get("/teacher/classes/:class/checks/evaluation", web.RequireClassTeacher, h.assessment.ShowEvaluation),
		web.Get("/teacher/classes/:class/checks/paper", web.RequireClassTeacher, h.assessment.ShowQuizForm),
		web.Post("/teacher/classes/:class/checks/paper", web.RequireClassTeacher, h.assessment.MarkQuiz).RenderOnError(h.assessment.ShowQuizForm).
			WithBodyLimit(maxQuizFormBytes).Idempotent(),
		web.Get("/teacher/classes/:class/checks/:check", web.RequireClassTeacher, h.assessment.ShowAssessment),
		web.Post("/teacher/classes/:class/checks/:check", web.RequireOpenClass, h.assessment.RescheduleAssessment).RenderOnError(h.assessment.ShowAssessment),
		web.Post("/teacher/classes/:class/checks/:check/end", web.RequireOpenClass, h.assessment.EndAssessment),
		web.Get("/teacher/classes/:class/checks/:check/export/:format", web.RequireClassTeacher, h.assessment.ExportAssessment),
		web.Get("/teacher/classes/:class/checks/:check/summary/:format", web.RequireClassTeacher, h.assessment.ExportAssessmentSummary),
		web.Get("/teacher/classes/:class/checks/:check/questions", web.RequireClassTeacher, h.assessment.ShowAssessmentQuestions),
		web.Get("/teacher/classes/:class/reports", web.RequireClassTeacher, h.teaching.ShowReport),
		web.Get("/teacher/classes/:class/reports/term", web.RequireClassTeacher, h.termReport.ShowComments),
		web.Post("/teacher/classes/:class/reports/term", web.RequireOpenClass, h.termReport.SaveComments).WithBodyLimit(termreport.MaxFormBytes).KeepOnSignOut(),
		web.Get("/teacher/classes/:class/reports/term/print", web.RequireClassTeacher, h.termReport.PrintReports),
		web.Get("/teacher/classes/:class/reports/export/:format", web.RequireClassTeacher, h.teaching.ExportReport),
		web.Get("/teacher/classes/:class/reported", web.RequireClassTeacher, h.teaching.ListReportedQuestions),
		web.Post("/teacher/classes/:class/reported", web.RequireClassTeacher, h.teaching.ResolveQuestionReports),
		web.Get("/teacher/classes/:class/conversations", web.RequireClassTeacher, h.teaching.ListConversations),
		web.Post("/teacher/classes/:class/conversations", web.RequireOpenClass, h.teaching.SetConversationsEnabled).RenderOnError(h.teaching.ListConversations),

		// One class: its plan.
		web.Get("/teacher/classes/:class/work", web.RequireClassTeacher, h.planner.ShowPlan),
		web.Post("/teacher/classes/:class/work", web.RequireOpenClass, h.planner.CreateAssignment).RenderOnError(h.planner.ShowNewWork),
		web.Get("/teacher/classes/:class/work/new", web.RequireOpenClass, h.planner.ShowNewWork),
		web.Get("/teacher/classes/:class/work/next", web.RequireOpenClass, h.planner.ShowNextWork),
		web.Get("/teacher/classes/:class/work/sequence", web.RequireOpenClass, h.planner.ShowSequence),
		web.Post("/teacher/classes/:class/work/sequence", web.RequireOpenClass, h.planner.FillTerm).RenderOnError(h.planner.ShowSequence),
		web.Post("/teacher/classes/:class/work/clear", web.RequireOpenClass, h.planner.ClearPrefilled),
		web.Get("/teacher/classes/:class/work/copy", web.RequireOpenClass, h.planner.ShowCopy),
		web.Post("/teacher/classes/:class/work/copy", web.RequireOpenClass, h.planner.CopyPlan).RenderOnError(h.planner.ShowCopy),
		web.Post("/teacher/classes/:class/work/shift", web.RequireOpenClass, h.planner.ShiftWeeks).RenderOnError(h.planner.ShowPlan),
		web.Get("/teacher/classes/:class/work/topics", web.RequireOpenClass, h.planner.ShowHeldTopics),
		web.Post("/teacher/classes/:class/work/topics", web.RequireOpenClass, h.planner.SaveHeldTopics).RenderOnError(h.planner.ShowHeldTopics),
		web.Post("/teacher/classes/:class/work/:assignment", web.RequireOpenClass, h.planner.RescheduleAssignment).RenderOnError(h.teaching.ShowAssignment),
		web.Get("/teacher/classes/:class/work/:assignment/edit", web.RequireOpenClass, h.planner.ShowWork),
		web.Post("/teacher/classes/:class/work/:assignment/edit", web.RequireOpenClass, h.planner.UpdateAssignment).RenderOnError(h.planner.ShowWork),
		web.Post("/teacher/classes/:class/work/:assignment/move", web.RequireOpenClass, h.planner.MoveAssignment).RenderOnError(h.planner.ShowWork),
		web.Post("/teacher/classes/:class/work/:assignment/delete", web.RequireOpenClass, h.planner.RemoveAssignment),
		web.Post("/teacher/classes/:class/work/:assignment/restore", web.RequireOpenClass, h.planner.RestoreAssignment).RenderOnError(h.planner.ShowPlan),

		// One class: stored paper quizzes.
		web.Get("/teacher/classes/:class/checks/quizzes/new", web.RequireOpenClass, h.paper.ShowQuizForm),
		web.Post("/teacher/classes/:class/checks/quizzes", web.RequireOpenClass, h.paper.CreateSkillQuiz).RenderOnError(h.paper.ShowQuizForm),
		web.Post("/teacher/classes/:class/checks/quizzes/sums", web.RequireOpenClass, h.paper.CreateSumsQuiz).RenderOnError(h.paper.ShowQuizForm).KeepOnSignOut(),
		web.Post("/teacher/classes/:class/checks/quizzes/keep", web.RequireOpenClass, h.paper.KeepQuiz).WithBodyLimit(maxQuizFormBytes),
		web.Get("/teacher/classes/:class/checks/quizzes/find", web.RequireClassTeacher, h.paper.FindQuiz),
		web.Get("/teacher/classes/:class/checks/quizzes/:quiz", web.RequireClassTeacher, h.paper.ShowResults),
		web.Get("/teacher/classes/:class/checks/quizzes/:quiz/print", web.RequireClassTeacher, h.paper.ShowSheets),
		web.Get("/teacher/classes/:class/checks/quizzes/:quiz/key", web.RequireClassTeacher, h.paper.ShowKey),
		web.Get("/teacher/classes/:class/checks/quizzes/:quiz/answers", web.RequireOpenClass, h.paper.ShowGrid),
		web.Post("/teacher/classes/:class/checks/quizzes/:quiz/answers", web.RequireOpenClass, h.paper.SaveAnswers).KeepOnSignOut().Idempotent(),
		web.Get("/teacher/classes/:class/checks/quizzes/:quiz/upload", web.RequireOpenClass, h.paper.ShowUploadForm),
		web.Post("/teacher/classes/:class/checks/quizzes/:quiz/upload", web.RequireOpenClass, h.paper.UploadAnswers).RenderOnError(h.paper.ShowUploadForm).
			WithBodyLimit(maxQuizFormBytes).KeepOnSignOut().Idempotent(),
		web.Get("/teacher/classes/:class/checks/quizzes/:quiz/export/:format", web.RequireClassTeacher, h.paper.ExportAnswers),
		web.Post("/teacher/classes/:class/checks/quizzes/:quiz/skills", web.RequireOpenClass, h.paper.UpdateSkills).RenderOnError(h.paper.ShowResults),
		web.Post("/teacher/classes/:class/checks/quizzes/:quiz/record", web.RequireOpenClass, h.paper.RecordQuiz).RenderOnError(h.paper.ShowResults),
		web.Post("/teacher/classes/:class/checks/quizzes/:quiz/void", web.RequireOpenClass, h.paper.VoidQuiz).RenderOnError(h.paper.ShowResults),
		web.Post("/teacher/classes/:class/checks/quizzes/:quiz/delete", web.RequireOpenClass, h.paper.DeleteQuiz),

		// The skill library and custom content.
		web.Get("/skills/:skill/lesson", web.RequireAdult, h.practice.ShowLessonPreview).Translated(),
		web.Get("/skills/:skill/try", web.RequireStaff, h.practice.ShowSkillPreview),
		web.Post("/skills/:skill/try", web.RequireStaff, h.practice.SubmitPreviewAnswer).Idempotent(),
		web.Post("/skills/:skill/try/next", web.RequireStaff, h.practice.ShowNextPreviewQuestion).Idempotent(),
		web.Get("/skills", web.RequireStaff, h.content.ListSkills),
		web.Get("/skills/new", web.RequireStaff, h.content.ShowSkillForm),
		web.Post("/skills/new", web.RequireStaff, h.content.SaveSkill).RenderOnError(h.content.ShowSkillForm),
		web.Get("/skills/:skill", web.RequireStaff, h.content.ShowSkill),
		web.Get("/skills/:skill/edit", web.RequireStaff, h.content.ShowSkillForm),
		web.Post("/skills/:skill/edit", web.RequireStaff, h.content.SaveSkill).RenderOnError(h.content.ShowSkillForm),
		web.Post("/skills/:skill/retire", web.RequireStaff, h.content.RetireSkill),
		web.Get("/skills/:skill/questions/:shape", web.RequireStaff, h.content.ShowQuestionForm),
		web.Post("/skills/:skill/questions/:shape", web.RequireStaff, h.content.SaveQuestion).RenderOnError(h.content.ShowQuestionForm).
			WithBodyLimit(maxImageFormBytes),
		web.Post("/skills/:skill/questions/:shape/retire", web.RequireStaff, h.content.RetireQuestion),
		web.Get("/skills/misconceptions/:misconception", web.RequireStaff, h.content.ShowMisconceptionForm),
		web.Post("/skills/misconceptions/:misconception", web.RequireStaff, h.content.SaveMisconception).RenderOnError(h.content.ShowMisconceptionForm),
		web.Post("/skills/misconceptions/:misconception/delete", web.RequireStaff, h.content.DeleteMisconception).RenderOnError(h.content.ShowMisconceptionForm),
		web.Get("/skills/unexplained", web.RequireStaff, h.content.ListUnexplainedAnswers),
		web.Post("/skills/unexplained/dismiss", web.RequireStaff, h.content.DismissPattern).RenderOnError(h.content.ListUnexplainedAnswers),
		web.Post("/skills/unexplained/attach", web.RequireStaff, h.content.AttachPattern).RenderOnError(h.content.ShowMisconceptionForm),
		web.Post("/skills/unexplained/:decision/undo", web.RequireStaff, h.content.UndoPatternDecision),
		web.Get("/skills/import", web.RequireStaff, h.content.ShowBankImportForm),
		web.Post("/skills/import", web.RequireStaff, h.content.PreviewBankImport).RenderOnError(h.content.ShowBankImportForm).
			WithBodyLimit(maxBankFormBytes).Idempotent(),
		web.Post("/skills/import/apply", web.RequireStaff, h.content.ApplyBankImport).RenderOnError(h.content.ShowBankImportForm).WithBodyLimit(maxBankFormBytes),
		web.Get("/skills/export/:format", web.RequireStaff, h.content.ExportBank),
		web.Get("/images/:image", web.RequireSignedIn, h.content.SendImage),
		web.Get("/skills/keys", web.RequireStaff, h.content.ListSuspectKeys),

		// Administration.
		web.Get("/admin", web.RequireAdmin, h.admin.ListUsers),
		web.Post("/admin/people", web.RequireAdmin, h.admin.InviteUser).RenderOnError(h.admin.ListUsers),
		web.Get("/admin/people/:user", web.RequireAdmin, h.admin.ShowUser),
		web.Post("/admin/people/:user", web.RequireAdmin, h.admin.UpdateUser).RenderOnError(h.admin.ShowUser),
		web.Post("/admin/people/:user/link", web.RequireAdmin, h.admin.CreatePasswordLink),
		web.Post("/admin/people/:user/remove", web.RequireAdmin, h.admin.RemoveUser).RenderOnError(h.admin.ShowUser),
		web.Get("/admin/school", web.RequireAdmin, h.admin.ShowSchoolSettings),
		web.Post("/admin/school", web.RequireAdmin, h.admin.UpdateSchoolSettings).RenderOnError(h.admin.ShowSchoolSettings),
		web.Post("/admin/school/terms", web.RequireAdmin, h.admin.UpdateTermDates).RenderOnError(h.admin.ShowSchoolSettings),
		web.Get("/admin/leavers", web.RequireAdmin, h.admin.ShowLeavers),
		web.Post("/admin/leavers", web.RequireAdmin, h.admin.SetLeaverPolicy).RenderOnError(h.admin.ShowLeavers),
		web.Post("/admin/leavers/stop", web.RequireAdmin, h.admin.DeleteLeaverPolicy),
		web.Get("/admin/log", web.RequireAdmin, h.admin.ShowAuditLog),
		web.Get("/admin/model", web.RequireAdmin, h.admin.ListParameters),
		web.Get("/admin/model/:skill", web.RequireAdmin, h.admin.ShowParametersForm),
		web.Post("/admin/model/:skill", web.RequireAdmin, h.admin.SaveParameters).RenderOnError(h.admin.ShowParametersForm),
		web.Get("/admin/backups", web.RequireAdmin, h.admin.ListBackups),
		web.Post("/admin/backups", web.RequireAdmin, h.admin.DownloadBackup).RenderOnError(h.admin.ListBackups).Idempotent(),
		web.Get("/admin/accuracy", web.RequireAdmin, h.admin.ShowAccuracy),
		web.Get("/admin/accuracy/refit", web.RequireAdmin, h.admin.ShowRefitProgress),
		web.Post("/admin/accuracy/refit", web.RequireAdmin, h.admin.RequestRefit).RenderOnError(h.admin.ShowAccuracy),
		web.Post("/admin/accuracy/undo", web.RequireAdmin, h.admin.UndoRefit).RenderOnError(h.admin.ShowAccuracy),
	}
}

// ListRoutes returns the route table for inspection. Its handlers have no services, and must not be called.
func ListRoutes() []web.Route { return listRoutes(featureHandlers{}) }
