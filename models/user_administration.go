package models

// UserDetails is an adult with the rows that depend on their account.
type UserDetails struct {
	User                User
	Pupils              []Pupil
	SolelyTaughtClasses []Class
}

// LoadUserDetails returns the details of the adult with this id.
func (tx *Tx) LoadUserDetails(id int64) (details UserDetails, err error) {
	if details.User, err = tx.GetUser(id); err != nil {
		return details, err
	}
	if details.Pupils, err = tx.ListPupils(details.User.Actor(), IsGuardian); err != nil {
		return details, err
	}
	details.SolelyTaughtClasses, err = tx.listSolelyTaughtClasses(id)
	return details, err
}

// InviteUser creates user without a password, audits that as admin, and returns the token of the invitation link.
func (tx *Tx) InviteUser(admin Actor, user *User) (string, error) {
	if err := tx.CreateUser(user); err != nil {
		return "", err
	}
	token, err := tx.IssuePasswordToken(*user)
	if err != nil {
		return "", err
	}
	return token, tx.RecordAudit(admin, "Invited %s (%s)", user.Name, user.RoleName())
}

// UpdateUserAndAudit calls UpdateUser and audits that as admin. If the role has changed, the entry names both roles.
func (tx *Tx) UpdateUserAndAudit(admin Actor, user User) error {
	previous, err := tx.GetUser(user.ID)
	if err != nil {
		return err
	}
	if err := tx.UpdateUser(user); err != nil {
		return err
	}
	if user.RoleName() != previous.RoleName() {
		return tx.RecordAudit(admin, "Changed the role of %s from %s to %s", previous.Name, previous.RoleName(), user.RoleName())
	}
	return tx.RecordAudit(admin, "Changed the account of %s", previous.Name)
}
