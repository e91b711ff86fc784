package ltitest

import (
	"crypto/rand"
	"encoding/json/v2"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	membershipScope   = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
	lineItemReadScope = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly"
	scoreScope        = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
	lineItemPath      = "/lineitems/1?type_id=1"
	// minPageSize makes even a small course span several pages.
	minPageSize = 2
)

// Member is a user of the course.
type Member struct {
	Subject    string   `json:"user_id"`
	GivenName  string   `json:"given_name,omitzero"`
	FamilyName string   `json:"family_name,omitzero"`
	Email      string   `json:"email,omitzero"`
	SchoolID   string   `json:"lis_person_sourcedid,omitzero"`
	Status     string   `json:"status,omitzero"`
	Roles      []string `json:"roles"`
}

// NewLearner returns a learner with subject, and the given and family names in name.
func NewLearner(subject, name string) Member {
	givenName, familyName, _ := strings.Cut(name, " ")
	return Member{Subject: subject, GivenName: givenName, FamilyName: familyName, Roles: []string{"Learner"}}
}

// NewInstructor is NewLearner for an instructor.
func NewInstructor(subject, name string) Member {
	member := NewLearner(subject, name)
	member.Roles = []string{"Instructor"}
	return member
}

// SetMembers replaces the members of the course.
func (p *Platform) SetMembers(members ...Member) {
	p.UpdateScript(func(script *Script) { script.Members = members })
}

// Score is a score that the platform has accepted.
type Score struct {
	Subject          string    `json:"userId"`
	Given            *float64  `json:"scoreGiven"`
	Maximum          float64   `json:"scoreMaximum"`
	Comment          string    `json:"comment"`
	Timestamp        time.Time `json:"timestamp"`
	ActivityProgress string    `json:"activityProgress"`
	GradingProgress  string    `json:"gradingProgress"`
}

// TakeScores returns the scores that were accepted since the last call.
func (p *Platform) TakeScores() (scores []Score) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	scores, p.scores = p.scores, nil
	return scores
}

func (p *Platform) handleToken(w http.ResponseWriter, r *http.Request) {
	var claims struct {
		Subject string `json:"sub"`
		ID      string `json:"jti"`
	}
	if p.verifyToolToken(r.FormValue("client_assertion"), p.URL+"/token", &claims) != nil || claims.Subject != ClientID || claims.ID == "" ||
		r.FormValue("grant_type") != "client_credentials" || r.FormValue("client_assertion_type") != "urn:ietf:params:oauth:client-assertion-type:jwt-bearer" {
		http.Error(w, `{"error":"invalid_client"}`, http.StatusBadRequest)
		return
	}
	token := rand.Text()
	p.scopesByToken[token] = r.FormValue("scope")
	writeJSON(w, Claims{"access_token": token, "token_type": "Bearer", "expires_in": 3600, "scope": r.FormValue("scope")})
}

// RevokeTokens invalidates every access token.
func (p *Platform) RevokeTokens() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	clear(p.scopesByToken)
}

func (p *Platform) requireScope(scope string, handle http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		switch token := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "); {
		case p.script.FailureStatus != 0:
			w.Header().Set("Location", p.script.NextPageURL)
			w.WriteHeader(p.script.FailureStatus)
		case !slices.Contains(strings.Fields(p.scopesByToken[token]), scope):
			w.WriteHeader(http.StatusUnauthorized)
		default:
			handle(w, r)
		}
	}
}

func (p *Platform) handleMembers(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Accept") != "application/vnd.ims.lti-nrps.v2.membershipcontainer+json" {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	members := p.script.Members
	start, _ := strconv.Atoi(r.FormValue("from")) // 0 on the first page
	end := min(start+max(minPageSize, len(members)/4), len(members))
	if p.script.NextPageURL != "" {
		w.Header().Set("Link", "<"+p.script.NextPageURL+`>; rel="next"`)
	} else if end < len(members) {
		w.Header().Set("Link", fmt.Sprintf(`<%[1]s/members>; rel="first",<%[1]s/members?from=%[2]d>; rel="next"`, p.URL, end))
	}
	writeJSON(w, Claims{"id": p.URL + "/members", "context": Claims{"id": "course-1"}, "members": members[start:end]})
}

func (p *Platform) handleLineItems(w http.ResponseWriter, r *http.Request) {
	var lineItems []Claims
	if r.FormValue("resource_id") == p.script.ResourceID && r.FormValue("type_id") == "1" {
		lineItems = append(lineItems, Claims{"id": p.URL + lineItemPath, "resourceId": p.script.ResourceID, "scoreMaximum": 100.0, "label": "Work"})
	}
	writeJSON(w, lineItems)
}

func (p *Platform) handleScore(w http.ResponseWriter, r *http.Request) {
	var score Score
	if json.UnmarshalRead(r.Body, &score) != nil || r.Header.Get("Content-Type") != "application/vnd.ims.lis.v1.score+json" || r.FormValue("type_id") != "1" ||
		score.Timestamp.IsZero() || !slices.ContainsFunc(p.script.Members, func(member Member) bool { return member.Subject == score.Subject }) {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	p.scores = append(p.scores, score)
}
