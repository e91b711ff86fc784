package lti

import (
	"slices"
	"strings"
)

// Role is what a user is in one course. It is empty for any other role, such as a mentor or an administrator.
type Role string

// The roles that the tool accepts.
const (
	Instructor Role = "Instructor"
	Learner    Role = "Learner"
)

const (
	contextRolePrefix = "http://purl.imsglobal.org/vocab/lis/v2/membership"
	// testUserRole marks an account that is no person, such as that of Canvas's Student View.
	testUserRole = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
)

// classifyRoles reads only context roles (LTI Core, A.2.3): an institution's instructor may be a learner in this course.
// Someone with both roles is a Learner, which has less access.
func classifyRoles(roles []string) Role {
	for _, candidate := range []Role{Learner, Instructor} {
		name := string(candidate)
		if slices.ContainsFunc(roles, func(role string) bool {
			// Moodle's NRPS uses the deprecated simple names.
			return role == name || role == contextRolePrefix+"#"+name || strings.HasPrefix(role, contextRolePrefix+"/"+name+"#")
		}) {
			return candidate
		}
	}
	return ""
}
