package lti

import (
	"context"
	"fmt"
	"html"
	"slices"
	"strings"
)

const (
	membershipScope     = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
	membershipMediaType = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
	maxLearnerCount     = 1000
)

// Member is an active learner of a course. The names and SchoolID are empty unless the platform shares them.
type Member struct {
	// Subject is the sub of their launches.
	Subject               string
	GivenName, FamilyName string
	// SchoolID is lis_person_sourcedid. On some platforms, users can edit their own.
	SchoolID string
}

type personClaims struct {
	Name       string `json:"name"`
	GivenName  string `json:"given_name"`
	FamilyName string `json:"family_name"`
}

// splitName falls back to the full name, whose last word is then the family name. Moodle's NRPS escapes names as HTML.
func (p personClaims) splitName() (givenName, familyName string) {
	if givenName, familyName = strings.TrimSpace(p.GivenName), strings.TrimSpace(p.FamilyName); givenName == "" {
		givenName, familyName, _ = strings.CutLast(strings.TrimSpace(p.Name), " ")
	}
	return html.UnescapeString(givenName), html.UnescapeString(familyName)
}

type membershipContainer struct {
	Members []struct {
		personClaims
		UserID   lenientID `json:"user_id"`
		Status   string    `json:"status"`
		Roles    []string  `json:"roles"`
		SchoolID lenientID `json:"lis_person_sourcedid"`
	} `json:"members"`
}

// ListLearners returns each active learner of the course with membershipsURL once. It returns none unless it has read
// every page.
func (c *Client) ListLearners(ctx context.Context, membershipsURL string) ([]Member, error) {
	var learners []Member
	isListed := map[string]bool{}
	err := c.forEachPage(ctx, serviceRequest{url: membershipsURL, scope: membershipScope, mediaType: membershipMediaType}, func(page membershipContainer) error {
		for _, member := range page.Members {
			subject, isActive := string(member.UserID), member.Status == "" || member.Status == "Active"
			if isActive && isValidID(subject) && !isListed[subject] && classifyRoles(member.Roles) == Learner && !slices.Contains(member.Roles, testUserRole) {
				givenName, familyName := member.splitName()
				learners, isListed[subject] = append(learners, Member{subject, givenName, familyName, strings.TrimSpace(string(member.SchoolID))}), true
			}
		}
		if len(learners) > maxLearnerCount {
			return fmt.Errorf("the course has more than %d learners", maxLearnerCount)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return learners, nil
}
