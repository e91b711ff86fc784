package lti

import (
	"crypto/rand"
	"encoding/json/jsontext"
	"errors"
	"slices"
	"time"
)

const resourceLinkType = "ltiResourceLink"

// DeepLinkingSettings are those of a deep linking request (Deep Linking, 4.4.1).
type DeepLinkingSettings struct {
	ReturnURL   string   `json:"deep_link_return_url"`
	AcceptTypes []string `json:"accept_types"`
	// Data is opaque, and the response must repeat it.
	Data jsontext.Value `json:"data,omitzero"`
}

func (c *Client) validateDeepLinking(settings DeepLinkingSettings) error {
	if !slices.Contains(settings.AcceptTypes, resourceLinkType) {
		return errors.New("the deep linking request does not accept the type " + resourceLinkType)
	}
	return c.ValidateURL(settings.ReturnURL)
}

// ResourceLink is an activity for the platform to add to a course.
type ResourceLink struct {
	Title, Text, URL string
	// ResourceID is returned in each Launch of the link. A link that has one also gets a line item, and is due at DueAt.
	ResourceID string
	DueAt      time.Time
}

// customParameters are those of a resource link. Moodle changes any name that is not in lower case.
type customParameters struct {
	ResourceID lenientID `json:"assignment"`
}

type contentItem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Text   string `json:"text,omitzero"`
	URL    string `json:"url"`
	Window struct {
		TargetName string `json:"targetName"`
	} `json:"window"`
	Custom     customParameters `json:"custom,omitzero"`
	LineItem   lineItem         `json:"lineItem,omitzero"`
	Submission struct {
		EndDateTime time.Time `json:"endDateTime"`
	} `json:"submission,omitzero"`
}

type deepLinkingResponse struct {
	Issuer       string         `json:"iss"`
	Audience     string         `json:"aud"`
	IssuedAt     int64          `json:"iat"`
	ExpiresAt    int64          `json:"exp"`
	Nonce        string         `json:"nonce"`
	MessageType  string         `json:"https://purl.imsglobal.org/spec/lti/claim/message_type"`
	Version      string         `json:"https://purl.imsglobal.org/spec/lti/claim/version"`
	DeploymentID string         `json:"https://purl.imsglobal.org/spec/lti/claim/deployment_id"`
	Items        []contentItem  `json:"https://purl.imsglobal.org/spec/lti-dl/claim/content_items"`
	Data         jsontext.Value `json:"https://purl.imsglobal.org/spec/lti-dl/claim/data,omitzero"`
}

// SignDeepLinkingResponse returns the JWT that answers request with links, of which there may be none. The browser posts
// it to the request's ReturnURL, in the field JWT.
func (c *Client) SignDeepLinkingResponse(request Launch, links []ResourceLink) (string, error) {
	now := c.now()
	response := deepLinkingResponse{
		Issuer: c.ClientID, Audience: c.Issuer, IssuedAt: now.Add(-issueBackdating).Unix(), ExpiresAt: now.Add(maxClockSkew).Unix(), Nonce: rand.Text(),
		MessageType: "LtiDeepLinkingResponse", Version: version, DeploymentID: request.DeploymentID, Data: request.DeepLinking.Data,
	}
	for _, link := range links {
		item := contentItem{Type: resourceLinkType, Title: link.Title, Text: link.Text, URL: link.URL}
		item.Window.TargetName = "_blank"
		if link.ResourceID != "" {
			item.Custom.ResourceID, item.Submission.EndDateTime = lenientID(link.ResourceID), link.DueAt
			item.LineItem = lineItem{Label: link.Title, ResourceID: link.ResourceID, ScoreMaximum: MaxPoints}
		}
		response.Items = append(response.Items, item)
	}
	return c.key.signClaims(response)
}
