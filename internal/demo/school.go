package demo

import (
	"errors"
	"strings"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/models"
)

// enrolment is a pupil, with their class and their index in its list.
type enrolment struct {
	pupil       models.Pupil
	class       classSpec
	index       int
	assessments []models.Assessment
}

// newUser returns a user with a hash that no password matches, so only the demo's buttons can sign in.
func newUser(name string, role models.Role) models.User {
	givenName, _, _ := strings.Cut(strings.ToLower(name), " ")
	return models.User{Name: name, Email: givenName + "@example.org", Role: role, PasswordHash: "none"}
}

func createSchool(tx *models.Tx, domain *mastery.VersionedDomainModel, now time.Time) ([]enrolment, error) {
	admin, parent := newUser("Rita Koh", models.RoleAdmin), newUser("Linh "+parentFamilyName, models.RoleParent)
	school := models.School{Name: "Wattle Creek Primary (simulated)", Kind: models.KindSchool, TimeZone: "Australia/Sydney", Framework: item.Australian, IsDemo: true}
	if err := tx.SetUpSchool(school, &admin); err != nil {
		return nil, err
	}
	if err := tx.CreateUser(&parent); err != nil {
		return nil, err
	}
	if err := tx.BackdateVisit(parent.ID, now.UTC().Add(-parentVisitAge)); err != nil {
		return nil, err
	}
	var enrolled []enrolment
	var teacher models.User
	for _, class := range classSpecs {
		if teacher.Name != class.teacherName {
			teacher = newUser(class.teacherName, models.RoleTeacher)
			if err := tx.CreateUser(&teacher); err != nil {
				return nil, err
			}
		}
		pupils, err := class.createWithPupils(tx, teacher)
		if err != nil {
			return nil, err
		}
		assessments, err := class.createAssessments(tx, pupils, domain, now)
		if err := errors.Join(err, class.createAssignments(tx, pupils, now.In(school.Location()))); err != nil {
			return nil, err
		}
		for index, pupil := range pupils {
			enrolled = append(enrolled, enrolment{pupil, class, index, assessments})
			if pupil.FamilyName != parentFamilyName {
				continue
			}
			if err := tx.AddGuardian(pupil.ID, parent.ID); err != nil {
				return nil, err
			}
		}
	}
	return enrolled, nil
}

func (c classSpec) createWithPupils(tx *models.Tx, teacher models.User) ([]models.Pupil, error) {
	class := models.Class{Name: c.name, Year: c.year}
	if err := tx.CreateClass(&class, teacher.ID); err != nil {
		return nil, err
	}
	var pupils []models.Pupil
	for name := range strings.SplitSeq(c.pupilNames, ",") {
		givenName, familyName, _ := strings.Cut(strings.TrimSpace(name), " ")
		pupils = append(pupils, models.Pupil{ClassID: class.ID, GivenName: givenName, FamilyName: familyName, Year: c.year, HomeLanguage: c.homeLanguages[givenName]})
	}
	if last := &pupils[len(pupils)-1]; last.FamilyName != parentFamilyName {
		last.Reading = models.ReadingSettings{IsReadAloud: true, HasLargerText: true, HasFewerWords: true}
	}
	return pupils, tx.CreatePupils(pupils)
}
