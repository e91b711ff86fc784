//nolint:revive // Every method here is GORM's schema.Tabler, and the comment below serves them all.
package models

// Every table and column name is explicit, so that renaming a Go identifier cannot change the schema.
// The columns are named in each row type's tags. "groups" is a reserved word in SQL.

func (Assessment) TableName() string           { return "checks" }
func (AssessmentQuestion) TableName() string   { return "check_questions" }
func (AssessmentSession) TableName() string    { return "check_sittings" }
func (Assignment) TableName() string           { return "assignments" }
func (AssignmentCompletion) TableName() string { return "assignment_completions" }
func (HeldTopic) TableName() string            { return "held_topics" }
func (Attempt) TableName() string              { return "attempts" }
func (AuditEntry) TableName() string           { return "audit_entries" }
func (chatClass) TableName() string            { return "chat_classes" }
func (ChatMessage) TableName() string          { return "chat_messages" }
func (Class) TableName() string                { return "classes" }
func (ClassGoals) TableName() string           { return "class_goals" }
func (classTeacher) TableName() string         { return "class_teachers" }
func (CustomImage) TableName() string          { return "own_images" }
func (CustomMisconception) TableName() string  { return "own_misconceptions" }
func (CustomQuestion) TableName() string       { return "own_questions" }
func (CustomSkill) TableName() string          { return "own_skills" }
func (Departure) TableName() string            { return "departures" }
func (dismissedReport) TableName() string      { return "dismissed_reports" }
func (DomainRevision) TableName() string       { return "courses" }
func (FactAnswer) TableName() string           { return "fact_answers" }
func (FactDrill) TableName() string            { return "fact_drills" }
func (factHistory) TableName() string          { return "fact_histories" }
func (FormSubmission) TableName() string       { return "form_submissions" }
func (Group) TableName() string                { return "pupil_groups" }
func (groupMember) TableName() string          { return "group_members" }
func (guardian) TableName() string             { return "guardians" }
func (GuardianContact) TableName() string      { return "guardian_invitations" }
func (GuardianInviteEmail) TableName() string  { return "letter_emails" }
func (Identity) TableName() string             { return "identities" }
func (LearnerStateRow) TableName() string      { return "learners" }
func (Leaver) TableName() string               { return "leavers" }
func (LeaverPolicy) TableName() string         { return "leaver_policies" }
func (lease) TableName() string                { return "claims" }
func (LoginSession) TableName() string         { return "sessions" }
func (Mailbox) TableName() string              { return "mailboxes" }
func (MisconceptionMatch) TableName() string   { return "sightings" }
func (PaperQuiz) TableName() string            { return "paper_quizzes" }
func (PaperSheet) TableName() string           { return "paper_sheets" }
func (ParameterSet) TableName() string         { return "parameter_sets" }
func (parentVisit) TableName() string          { return "parent_visits" }
func (PatternDecision) TableName() string      { return "answer_patterns" }
func (pendingErasure) TableName() string       { return "unswept_erasures" }
func (Pupil) TableName() string                { return "pupils" }
func (PupilIdentity) TableName() string        { return "pupil_identities" }
func (PupilGoal) TableName() string            { return "pupil_goals" }
func (UpdateLog) TableName() string            { return "update_logs" }
func (Question) TableName() string             { return "questions" }
func (Refit) TableName() string                { return "refits" }
func (ReportComment) TableName() string        { return "report_comments" }
func (Reteach) TableName() string              { return "reteaches" }
func (reteachPupil) TableName() string         { return "reteach_pupils" }
func (School) TableName() string               { return "schools" }
func (SchoolEmail) TableName() string          { return "pupil_emails" }
func (StatusTransition) TableName() string     { return "milestones" }
func (StudySession) TableName() string         { return "sittings" }
func (throttle) TableName() string             { return "throttles" }
func (Token) TableName() string                { return "tokens" }
func (User) TableName() string                 { return "users" }
func (WorkingLevelEntry) TableName() string    { return "working_levels" }
