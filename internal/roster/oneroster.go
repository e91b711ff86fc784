package roster

import (
	"cmp"
	"errors"
	"strings"

	"foothold/internal/spreadsheet"
)

// oneRosterUser is a row of users.csv in OneRoster 1.1 or 1.2, or School Data Sync V2.
type oneRosterUser struct {
	rosterEntry
	email, username, grade, preferredName string
	// agentIDs are a pupil's contacts, or a contact's pupils: exports link either way.
	agentIDs []string

	isDisabled, isPupil, wasPupil, isGuardian bool
	// isLinked means that the user's email was read as a pupil's guardian's.
	isLinked bool
}

type oneRosterUsers struct {
	list []*oneRosterUser
	byID map[string]*oneRosterUser
}

func (u *oneRosterUser) addRole(role string, hasEnded bool) {
	isPupil := spreadsheet.NormalizeForMatch(role) == "student"
	u.wasPupil = u.wasPupil || isPupil
	u.isPupil = u.isPupil || isPupil && !hasEnded
	u.isGuardian = u.isGuardian || isGuardianRelationship(role) && !hasEnded
}

// getSchoolEmail falls back to a username that is an address, as School Data Sync's is.
func (u *oneRosterUser) getSchoolEmail() string {
	if u.email == "" && strings.Contains(u.username, "@") {
		return u.username
	}
	return u.email
}

func (r *rosterReader) readOneRoster(files *archiveFiles) error {
	users, err := r.readUsers(files)
	if err == nil {
		err = r.readRoles(files, users)
	}
	if err != nil {
		return err
	}
	for _, user := range users.list {
		if !user.isPupil || user.isDisabled {
			continue
		}
		user.setPreferredName(user.preferredName)
		r.setSchoolEmail(&user.Pupil, user.getSchoolEmail())
		user.Year = r.readYear(user.Location(), user.grade)
		if err := cmp.Or(user.normalize(), r.addEntry(&user.rosterEntry)); err != nil {
			return err
		}
	}
	if err := r.linkGuardians(files, users); err != nil {
		return err
	}
	for _, user := range users.list {
		if user.isDisabled || user.wasPupil && !user.isPupil {
			r.rowNotes.SkipRow(user.Location(), leaverReason, user.Name())
		} else if !user.isPupil && !user.isLinked {
			r.rowNotes.SkipRow(user.Location(), adultReason, user.Name())
		}
	}
	return r.readEnrolments(files, "classes.csv", "enrollments.csv")
}

func (r *rosterReader) readUsers(files *archiveFiles) (oneRosterUsers, error) {
	const id, given, family, role, status, enabled, email, agents, grades, preferred, username = 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
	headings := []string{"sourcedId", "givenName", "familyName", "role", "status", "enabledUser", "email", "agentSourcedIds|agents", "grades|grade", "preferredGivenName", "username"}
	users := oneRosterUsers{byID: map[string]*oneRosterUser{}}
	err := r.forEachRow(files, archiveTable{"users.csv", headings, 3}, func(row *spreadsheet.Table) error {
		if !row.HasColumn(role) && !files.hasFile("roles.csv") {
			return errors.New("users.csv has no role column and the zip has no roles.csv, so pupils cannot be told from staff")
		}
		user := &oneRosterUser{
			email: getValue(row, email), grade: row.Text(grades), preferredName: row.Text(preferred), agentIDs: spreadsheet.SplitCell(row.Text(agents), ", "),
			username: row.Text(username), isDisabled: hasLeft(row.Text(status)) || isFalse(row.Text(enabled)),
		}
		user.Pupil = Pupil{Sheet: "users.csv", Row: row.RowNumber(), SchoolID: row.Text(id), GivenName: row.Text(given), FamilyName: row.Text(family)}
		if !strings.Contains(user.username, "@") {
			row.IgnoreColumn(username)
		}
		user.addRole(row.Text(role), false)
		users.list, users.byID[user.SchoolID] = append(users.list, user), user
		return nil
	})
	return users, err
}

// readRoles reads roles.csv, where a user may have several roles: a teacher may also be a parent.
func (r *rosterReader) readRoles(files *archiveFiles, users oneRosterUsers) error {
	const userID, role, status, endDate, grade = 0, 1, 2, 3, 4
	return r.forEachRow(files, archiveTable{"roles.csv", []string{"userSourcedId", "role", "status", "endDate|roleEndDate", "grade"}, 2}, func(row *spreadsheet.Table) error {
		user := users.byID[row.Text(userID)]
		if user == nil {
			row.SkipRow("the user is not in users.csv", row.Text(userID))
			return nil
		}
		hasEnded, err := r.isPastDate(row, endDate)
		hasEnded = hasEnded || hasLeft(row.Text(status))
		if user.addRole(row.Text(role), hasEnded); !hasEnded {
			user.grade = cmp.Or(user.grade, row.Text(grade))
		}
		return err
	})
}

// linkGuardians follows OneRoster's agent links and School Data Sync's relationships.csv.
func (r *rosterReader) linkGuardians(files *archiveFiles, users oneRosterUsers) error {
	linkContact := func(pupilID string, contact *oneRosterUser) {
		if entry := r.entriesByID[pupilID]; entry != nil && !contact.isDisabled {
			r.addGuardians(&entry.Pupil, contact.email)
			contact.isLinked = true
		}
	}
	for _, user := range users.list {
		for _, agentID := range user.agentIDs {
			if agent := users.byID[agentID]; agent != nil && agent.isGuardian {
				linkContact(user.SchoolID, agent)
			} else if user.isGuardian {
				linkContact(agentID, user)
			}
		}
	}
	const pupilID, contactID, role = 0, 1, 2
	spec := archiveTable{"relationships.csv", []string{"userSourcedId", "relationshipUserSourcedId", "relationshipRole"}, 3}
	return r.forEachRow(files, spec, func(row *spreadsheet.Table) error {
		switch contact := users.byID[row.Text(contactID)]; {
		case contact == nil || r.entriesByID[row.Text(pupilID)] == nil:
			row.SkipRow("the pupil or the contact is not a current user", "")
		case !isGuardianRelationship(row.Text(role)):
			r.rowNotes.Add(row.Location(), notGuardianMessage, row.Text(role))
		default:
			linkContact(row.Text(pupilID), contact)
		}
		return nil
	})
}
