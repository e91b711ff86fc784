package testfixture

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"foothold/internal/secret"
	"foothold/models"
	"foothold/models/database"
)

// Password is every fixture adult's password.
const Password = "wattle and gum trees"

// NewPasswordHasher returns a hasher with the minimum cost, to keep tests fast.
func NewPasswordHasher() *secret.PasswordHasher {
	return secret.NewPasswordHasher(secret.Cost{MemoryKiB: 8, Passes: 1})
}

// School is the fixture. The fields with the prefix Other have no access to Class or Pupil.
type School struct {
	Store *models.Store
	Clock *Clock

	Admin                 models.User
	Teacher, OtherTeacher models.User // of Class, and of OtherClass
	Parent                models.User // of Pupil and Sibling
	OtherParent           models.User // of Classmate and OtherPupil

	Class, OtherClass   models.Class
	Pupil, Classmate    models.Pupil // in Class
	Sibling, OtherPupil models.Pupil // in OtherClass
}

// New builds the fixture school in a new database.
func New(t testing.TB) *School {
	t.Helper()
	return NewAt(t, NewDatabaseOptions(t))
}

// NewAt builds the fixture school in the empty database that options specifies.
func NewAt(t testing.TB, options database.Options) *School {
	t.Helper()
	hash, err := NewPasswordHasher().Hash(t.Context(), Password)
	Must(t, err)
	newUser := func(name, email string, role models.Role) models.User {
		return models.User{Name: name, Email: email, Role: role, PasswordHash: hash}
	}
	school := &School{
		Clock:        NewClock(),
		Admin:        newUser("Alex Moreau", "admin@example.org", models.RoleAdmin),
		Teacher:      newUser("Tess Okafor", "teacher@example.org", models.RoleTeacher),
		OtherTeacher: newUser("Owen Pryce", "other.teacher@example.org", models.RoleTeacher),
		Parent:       newUser("Linh Nguyen", "parent@example.org", models.RoleParent),
		OtherParent:  newUser("Dana Walker", "other.parent@example.org", models.RoleParent),
		Class:        models.Class{Name: "5 Banksia", Year: 5},
		OtherClass:   models.Class{Name: "4 Waratah", Year: 4},
	}
	options.Now = school.Clock.Now
	school.Store = Open(t, options)
	school.Write(t, school.addStaff)
	school.Write(t, school.addFamilies)
	return school
}

// OpenAt opens the fixture school that NewAt built at options, with a new Clock.
func OpenAt(t testing.TB, options database.Options) *School {
	t.Helper()
	s := &School{Clock: NewClock()}
	options.Now = s.Clock.Now
	s.Store = Open(t, options)
	// Each list is in the order of creation, and so of ID.
	tx := s.Store.Read(t.Context())
	var err error
	for i, user := range []*models.User{&s.Admin, &s.Teacher, &s.OtherTeacher, &s.Parent, &s.OtherParent} {
		*user, err = tx.GetUser(int64(i + 1))
		Must(t, err)
	}
	for i, class := range []*models.Class{&s.Class, &s.OtherClass} {
		*class, err = tx.GetClass(models.NewOperatorActor(), int64(i+1))
		Must(t, err)
	}
	for i, pupil := range []*models.Pupil{&s.Pupil, &s.Classmate, &s.Sibling, &s.OtherPupil} {
		*pupil, err = tx.GetPupilByID(int64(i + 1))
		Must(t, err)
	}
	return s
}

// Write runs change in a transaction, and fails the test on an error.
func (s *School) Write(t testing.TB, change func(*models.Tx) error) {
	t.Helper()
	Must(t, s.Store.Write(t.Context(), change))
}

func (s *School) addStaff(tx *models.Tx) error {
	return errors.Join(
		tx.SetUpSchool(models.School{Name: "Wattle Creek Primary", Kind: models.KindSchool, TimeZone: "Australia/Sydney"}, &s.Admin),
		tx.CreateUser(&s.Teacher),
		tx.CreateUser(&s.OtherTeacher),
	)
}

func (s *School) addFamilies(tx *models.Tx) error {
	if err := errors.Join(
		tx.CreateClass(&s.Class, s.Teacher.ID),
		tx.CreateClass(&s.OtherClass, s.OtherTeacher.ID),
		tx.CreateUser(&s.Parent),
		tx.CreateUser(&s.OtherParent),
	); err != nil {
		return err
	}
	pupils := []models.Pupil{
		{GivenName: "Matilda", FamilyName: "Nguyen", Year: 5, ClassID: s.Class.ID},
		{GivenName: "Jarrah", FamilyName: "Walker", Year: 5, ClassID: s.Class.ID},
		{GivenName: "Quentin", FamilyName: "Nguyen", Year: 4, ClassID: s.OtherClass.ID},
		{GivenName: "Zoë", FamilyName: "Walker", Year: 4, ClassID: s.OtherClass.ID},
	}
	if err := tx.CreatePupils(pupils); err != nil {
		return err
	}
	s.Pupil, s.Classmate, s.Sibling, s.OtherPupil = pupils[0], pupils[1], pupils[2], pupils[3]
	return errors.Join(
		tx.AddGuardian(s.Pupil.ID, s.Parent.ID),
		tx.AddGuardian(s.Sibling.ID, s.Parent.ID),
		tx.AddGuardian(s.Classmate.ID, s.OtherParent.ID),
		tx.AddGuardian(s.OtherPupil.ID, s.OtherParent.ID),
	)
}

// AddPupils adds buildPupil(i) to Class for each i below pupilCount.
func (s *School) AddPupils(t testing.TB, pupilCount int, buildPupil func(i int) models.Pupil) []models.Pupil {
	t.Helper()
	added := make([]models.Pupil, pupilCount)
	for i := range added {
		added[i] = buildPupil(i)
		added[i].ClassID = s.Class.ID
	}
	s.Write(t, func(tx *models.Tx) error { return tx.CreatePupils(added) })
	return added
}

// AssertPupilNames compares the names that start with prefix in a class's list with expected.
func AssertPupilNames(t *testing.T, store *models.Store, classID int64, prefix string, expected ...string) {
	t.Helper()
	pupils, err := store.Read(t.Context()).ListClassPupils(models.NewOperatorActor(), classID)
	Must(t, err)
	var actual []string
	for _, pupil := range pupils {
		if strings.HasPrefix(pupil.Name(), prefix) {
			actual = append(actual, pupil.Name())
		}
	}
	if !slices.Equal(actual, expected) {
		t.Errorf("names = %q, expected %q", actual, expected)
	}
}
