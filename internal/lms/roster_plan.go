package lms

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"foothold/internal/lti"
	"foothold/internal/spreadsheet"
	"foothold/models"
)

// Match is how a course's learner relates to the school's pupils.
type Match int

// The matches. Only MatchNone is acted on without a teacher's review.
const (
	// MatchLinked is a learner who is linked to a current pupil of the class.
	MatchLinked Match = iota
	// MatchElsewhere is one who is linked to a pupil who is archived, or in another class.
	MatchElsewhere
	// MatchSchoolID is one who alone has the school id and the first name of an unlinked pupil of the class.
	MatchSchoolID
	// MatchName is one who alone has the name of exactly one unlinked pupil of the class.
	MatchName
	// MatchPossible is one who has anyone else's school id, or the name of a leaver or of any unlinked pupil.
	MatchPossible
	// MatchUnknown is one who resembles no pupil, while the class has a pupil who resembles no learner.
	MatchUnknown
	// MatchUnnamed is one whose name the platform does not share.
	MatchUnnamed
	MatchNone
)

// MemberKey identifies a learner within one course. It is a keyed hash of their subject.
type MemberKey string

// RosterRow is one learner of a course.
type RosterRow struct {
	lti.Member
	Key   MemberKey
	Match Match
	// Pupil is set for MatchLinked, MatchSchoolID and MatchName, and for MatchElsewhere if the actor teaches them.
	Pupil models.Pupil
	// isSchoolIDFree is set if no pupil and no other learner has SchoolID.
	isSchoolIDFree bool
}

// BuildPupil returns the learner as a pupil with no class.
func (r RosterRow) BuildPupil() models.Pupil {
	pupil := models.Pupil{GivenName: r.GivenName, FamilyName: r.FamilyName}
	if r.isSchoolIDFree {
		pupil.ExternalID = r.SchoolID
	}
	return pupil
}

// RosterPlan compares a course's learners with its class.
type RosterPlan struct {
	Rows []RosterRow
	// UnlinkedPupils are the current pupils of the class with no account at the platform. Leavers have one that the
	// course does not list.
	UnlinkedPupils, Leavers []models.Pupil
}

// CountMatches counts the rows with match.
func (p RosterPlan) CountMatches(match Match) (rowCount int) {
	for _, row := range p.Rows {
		if row.Match == match {
			rowCount++
		}
	}
	return rowCount
}

// rosterIndex holds the pupils and learners that a plan matches. It is loaded in a fixed number of queries.
type rosterIndex struct {
	classID         int64
	pupilsBySubject map[string]models.Pupil
	// unlinkedByName and unlinkedBySchoolID have the whole school's unlinked pupils.
	unlinkedByName, unlinkedBySchoolID map[string][]models.Pupil
	// memberCountByName counts the unlinked learners, and holderCountBySchoolID all learners and pupils.
	memberCountByName, holderCountBySchoolID map[string]int
	isTaughtClass                            map[int64]bool
	// isLeaverName detects a pupil whose account at the platform has been replaced.
	isLeaverName map[string]bool
}

func buildNameKey(givenName, familyName string) string {
	return spreadsheet.NormalizeForMatch(givenName + " " + familyName)
}

// buildRosterPlan matches members, the learners of course, with the school's pupils. It omits linked staff, whom a
// platform may list as learners.
func buildRosterPlan(tx *models.Tx, actor models.Actor, course models.LTICourse, members []lti.Member) (plan RosterPlan, err error) {
	school, errSchool := tx.GetSchool()
	pupils, errPupils := tx.ListPupils(models.NewOperatorActor(), models.IsTeacher)
	identities, errIdentities := tx.ListIssuerIdentities(models.FormatLTIIssuer(course.PlatformID))
	staffSubjects, errStaff := tx.ListLTIInstructorSubjects(course.PlatformID)
	taughtClasses, errClasses := tx.ListClasses(actor)
	if err := errors.Join(errSchool, errPupils, errIdentities, errStaff, errClasses); err != nil {
		return plan, err
	}
	members = slices.DeleteFunc(slices.Clone(members), func(member lti.Member) bool { return slices.Contains(staffSubjects, member.Subject) })
	index := rosterIndex{
		classID: course.ClassID, pupilsBySubject: map[string]models.Pupil{}, unlinkedByName: map[string][]models.Pupil{}, unlinkedBySchoolID: map[string][]models.Pupil{},
		memberCountByName: map[string]int{}, holderCountBySchoolID: map[string]int{}, isTaughtClass: map[int64]bool{}, isLeaverName: map[string]bool{},
	}
	for _, class := range taughtClasses {
		index.isTaughtClass[class.ID] = true
	}
	plan.UnlinkedPupils, plan.Leavers = index.addPupils(pupils, identities, members)
	for _, member := range members {
		index.holderCountBySchoolID[member.SchoolID]++
		if _, isLinked := index.pupilsBySubject[member.Subject]; !isLinked {
			index.memberCountByName[buildNameKey(member.GivenName, member.FamilyName)]++
		}
	}
	for _, member := range members {
		row := RosterRow{Member: member, Key: computeMemberKey(school, course, member), isSchoolIDFree: index.holderCountBySchoolID[member.SchoolID] == 1}
		row.Match, row.Pupil = index.matchRow(row)
		plan.Rows = append(plan.Rows, row)
	}
	plan.resolveAmbiguities()
	slices.SortStableFunc(plan.Rows, func(a, b RosterRow) int { return cmp.Compare(a.BuildPupil().FullName(), b.BuildPupil().FullName()) })
	return plan, nil
}

func computeMemberKey(school models.School, course models.LTICourse, member lti.Member) MemberKey {
	mac := hmac.New(sha256.New, school.PseudonymKey)
	fmt.Fprintf(mac, "LTI member %d %s", course.ID, member.Subject)
	return MemberKey(hex.EncodeToString(mac.Sum(nil)[:8]))
}

// addPupils indexes pupils, and returns those of RosterPlan.
func (x *rosterIndex) addPupils(pupils []models.Pupil, identities []models.PupilIdentity, members []lti.Member) (unlinked, leavers []models.Pupil) {
	subjectsByPupilID, isMember := map[int64]string{}, map[string]bool{}
	for _, identity := range identities {
		subjectsByPupilID[identity.PupilID] = identity.Subject
	}
	for _, member := range members {
		isMember[member.Subject] = true
	}
	for _, pupil := range pupils {
		x.holderCountBySchoolID[pupil.ExternalID]++
		nameKey := buildNameKey(pupil.GivenName, pupil.FamilyName)
		if subject, isLinked := subjectsByPupilID[pupil.ID]; isLinked {
			if x.pupilsBySubject[subject] = pupil; x.isInClass(pupil) && !isMember[subject] {
				leavers, x.isLeaverName[nameKey] = append(leavers, pupil), true
			}
			continue
		}
		x.unlinkedByName[nameKey] = append(x.unlinkedByName[nameKey], pupil)
		if pupil.ExternalID != "" {
			x.unlinkedBySchoolID[pupil.ExternalID] = append(x.unlinkedBySchoolID[pupil.ExternalID], pupil)
		}
		if x.isInClass(pupil) {
			unlinked = append(unlinked, pupil)
		}
	}
	return unlinked, leavers
}

func (x *rosterIndex) isInClass(pupil models.Pupil) bool {
	return pupil.ClassID == x.classID && !pupil.Archived
}

func (x *rosterIndex) matchRow(row RosterRow) (Match, models.Pupil) {
	switch pupil, isLinked := x.pupilsBySubject[row.Subject]; {
	case isLinked && x.isInClass(pupil):
		return MatchLinked, pupil
	case isLinked && x.isTaughtClass[pupil.ClassID]:
		return MatchElsewhere, pupil
	case isLinked:
		return MatchElsewhere, models.Pupil{}
	case !row.BuildPupil().HasValidName():
		return MatchUnnamed, models.Pupil{}
	}
	nameKey := buildNameKey(row.GivenName, row.FamilyName)
	idHolders, namesakes := x.unlinkedBySchoolID[row.SchoolID], x.unlinkedByName[nameKey]
	classNamesakes := slices.DeleteFunc(slices.Clone(namesakes), func(pupil models.Pupil) bool { return !x.isInClass(pupil) })
	switch {
	case len(idHolders) == 1 && x.holderCountBySchoolID[row.SchoolID] == 2 && x.isInClass(idHolders[0]) && idHolders[0].HasFirstName(row.GivenName):
		return MatchSchoolID, idHolders[0]
	case len(idHolders) == 0 && len(classNamesakes) == 1 && x.memberCountByName[nameKey] == 1:
		return MatchName, classNamesakes[0]
	case len(namesakes) > 0, x.isLeaverName[nameKey], row.SchoolID != "" && !row.isSchoolIDFree:
		return MatchPossible, models.Pupil{}
	}
	return MatchNone, models.Pupil{}
}

// resolveAmbiguities drops a match by name to a pupil who is matched by school id. While any unlinked pupil is left
// unmatched, a learner who resembles nobody may be that pupil under another name.
func (p *RosterPlan) resolveAmbiguities() {
	isMatched := map[int64]bool{}
	for _, match := range []Match{MatchSchoolID, MatchName} {
		for i := range p.Rows {
			if row := &p.Rows[i]; row.Match == match && isMatched[row.Pupil.ID] {
				row.Match, row.Pupil = MatchPossible, models.Pupil{}
			} else if row.Match == match {
				isMatched[row.Pupil.ID] = true
			}
		}
	}
	for i := range p.Rows {
		if p.Rows[i].Match == MatchNone && len(isMatched) < len(p.UnlinkedPupils) {
			p.Rows[i].Match = MatchUnknown
		}
	}
}
