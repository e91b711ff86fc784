// Package dataexport builds the export of one pupil's stored data, which a guardian or an admin downloads.
package dataexport

import (
	"context"
	"strconv"
	"strings"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/mastery"
	"foothold/mastery/facts"
	"foothold/mastery/progress"
	"foothold/mastery/rewards"
	"foothold/models"
	"foothold/views/document"
)

// section is one table of the export. sourceTables names the database tables that it covers.
type section struct {
	title, description string
	sourceTables       []string
	columns            []string
	listRows           func(*pupilData) [][]string
}

// omission is a set of tables that refer to a pupil and are not exported, with the reason.
type omission struct {
	sourceTables []string
	reason       string
}

var omissions = []omission{
	{[]string{"tokens"}, locale.Mark("Sign-in secrets, cards and the codes in parent letters, since they open the child’s pages.")},
	{[]string{"guardian_invitations", "letter_emails", "revoked_guardians"}, locale.Mark("Other guardians, and guardians’ addresses, since they are other people’s details.")},
	{[]string{"audit_entries"}, locale.Mark("The activity log, since it names other adults. An admin can read it.")},
}

var chatOmissionReason = locale.Mark("Conversations with the tutor, which only the child’s teachers and the admins may read.")

// ListOmissions returns an untranslated sentence for each kind of data that the export for actor excludes.
func ListOmissions(school models.School, actor models.Actor) (reasons []string) {
	for _, omitted := range omissions {
		reasons = append(reasons, omitted.reason)
	}
	reasons = append(reasons,
		locale.Mark("The right answer to a question that is still open."),
		locale.Mark("The problems in a check and the answers given to them, since other children will be asked them too."))
	if !HasChat(school, actor) {
		reasons = append(reasons, chatOmissionReason)
	}
	return reasons
}

// HasChat reports whether the export for actor includes the pupil's conversations. In a school, a teacher who exports
// their own child's data does so as a guardian.
func HasChat(school models.School, actor models.Actor) bool {
	return actor.Role == models.RoleAdmin || school.IsFamily() && actor.IsStaff()
}

// pupilData is the stored data of one pupil.
type pupilData struct {
	models.PupilRecord
	progress.PupilProgress
	chat            []models.ChatMessage
	actorAsGuardian []models.User // the actor, if they are a guardian; otherwise empty
	location        *time.Location
	// hasStaffRecords is set if the export includes what a school's guardians may not read.
	hasStaffRecords bool
	// disclosure is for FamilyAudience even in an admin's export, which may be forwarded.
	disclosure    progress.DisclosurePolicy
	withheldFacts []facts.Fact
	totals        rewards.Totals
	followUps     []mastery.FollowUp
}

// Build returns the export of pupil. The caller must have verified that actor is their guardian or an admin.
func Build(ctx context.Context, engine *mastery.Engine, tx *models.Tx, actor models.Actor, pupil models.Pupil) (document.Record, error) {
	school, err := tx.GetSchool()
	if err != nil {
		return document.Record{}, err
	}
	d := &pupilData{location: school.Location(), hasStaffRecords: HasChat(school, actor)}
	if err := d.load(ctx, engine, tx, actor, pupil); err != nil {
		return document.Record{}, err
	}
	if d.hasStaffRecords {
		if d.chat, err = tx.ListPupilChat(actor, pupil.ID); err != nil {
			return document.Record{}, err
		}
	}
	record := document.Record{PupilName: pupil.Name(), SchoolName: school.Name, CreatedAt: d.formatTime(d.Now), Omissions: ListOmissions(school, actor)}
	for _, s := range listSections() {
		if rows := s.listRows(d); len(rows) > 0 {
			record.Tables = append(record.Tables, document.RecordTable{Title: s.title, Description: s.description, Columns: s.columns, Rows: rows})
		}
	}
	return record, nil
}

func (d *pupilData) load(ctx context.Context, engine *mastery.Engine, tx *models.Tx, actor models.Actor, pupil models.Pupil) (err error) {
	if d.PupilRecord, err = tx.LoadPupilRecord(pupil); err != nil {
		return err
	}
	if d.PupilProgress, err = progress.NewService(engine).LoadPupilProgress(ctx, pupil); err != nil {
		return err
	}
	if d.disclosure, err = progress.LoadDisclosurePolicy(tx, progress.FamilyAudience, pupil.ID); err != nil {
		return err
	}
	if d.followUps, err = d.Domain.LoadFollowUps(tx, []int64{pupil.ID}, func(mastery.FollowUp) bool { return true }); err != nil {
		return err
	}
	d.withheldFacts = d.disclosure.ListWithheldFacts(pupil.ID)
	achievements, err := rewards.LoadAchievements(tx, pupil.ID)
	if err != nil {
		return err
	}
	d.totals = achievements[pupil.ID].Totals
	guardians, err := tx.ListGuardians(pupil.ID)
	for _, guardian := range guardians {
		if guardian.ID == actor.UserID {
			d.actorAsGuardian = append(d.actorAsGuardian, guardian)
		}
	}
	return err
}

func mapRows[Item any](items []Item, buildRow func(Item) []string) [][]string {
	rows := make([][]string, len(items))
	for i, element := range items {
		rows[i] = buildRow(element)
	}
	return rows
}

func (d *pupilData) formatTime(instant time.Time) string {
	return instant.In(d.location).Format("2006-01-02 15:04:05 -07:00")
}

func (d *pupilData) formatUnixTime(seconds int64) string {
	if seconds == 0 {
		return ""
	}
	return d.formatTime(time.Unix(seconds, 0))
}

// formatSkills joins the names of ids. A skill that is not in the skill graph is given by its id.
func (d *pupilData) formatSkills(ids ...item.SkillID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		if names[i] = string(id); d.Domain.SkillGraph.Skill(id) != nil {
			names[i] = d.Domain.SkillGraph.Skill(id).Name
		}
	}
	return strings.Join(names, "; ")
}

func (d *pupilData) formatMisconception(id item.MisconceptionID) string {
	if misconception := d.Domain.SkillGraph.Misconception(id); misconception != nil {
		return misconception.Name
	}
	return string(id)
}

func formatInt[Int int | int64](n Int) string { return strconv.FormatInt(int64(n), 10) }

func formatDecimal(x float64) string { return strconv.FormatFloat(x, 'f', 4, 64) }

func formatBool(value bool) string {
	if value {
		return "yes"
	}
	return "no"
}
