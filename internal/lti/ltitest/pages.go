package ltitest

import (
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// ContentItem is an activity that the tool has returned by deep linking.
type ContentItem struct {
	Title  string `json:"title"`
	Custom struct {
		Assignment string `json:"assignment"`
	} `json:"custom"`
	LineItem struct {
		ResourceID   string  `json:"resourceId"`
		ScoreMaximum float64 `json:"scoreMaximum"`
	} `json:"lineItem"`
	Submission struct {
		EndDateTime time.Time `json:"endDateTime"`
	} `json:"submission"`
}

// AcceptDeepLinkingResponse verifies jwt, and returns the items that it adds to the course.
func (p *Platform) AcceptDeepLinkingResponse(jwt string) []ContentItem {
	p.t.Helper()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if err := p.addItems(jwt); err != nil {
		p.t.Fatalf("the deep linking response was rejected: %v", err)
	}
	return p.items
}

// ListItems returns the items of the latest deep linking response.
func (p *Platform) ListItems() []ContentItem {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.items
}

func (p *Platform) addItems(jwt string) error {
	var response struct {
		Nonce        string        `json:"nonce"`
		MessageType  string        `json:"https://purl.imsglobal.org/spec/lti/claim/message_type"`
		Version      string        `json:"https://purl.imsglobal.org/spec/lti/claim/version"`
		DeploymentID string        `json:"https://purl.imsglobal.org/spec/lti/claim/deployment_id"`
		Data         string        `json:"https://purl.imsglobal.org/spec/lti-dl/claim/data"`
		Items        []ContentItem `json:"https://purl.imsglobal.org/spec/lti-dl/claim/content_items"`
	}
	if err := p.verifyToolToken(jwt, p.URL, &response); err != nil {
		return err
	}
	if response.Nonce == "" || response.MessageType != "LtiDeepLinkingResponse" || response.Version != "1.3.0" || response.DeploymentID != DeploymentID ||
		response.Data != deepLinkingData || response.Items == nil {
		return fmt.Errorf("invalid claims %+v", response)
	}
	if p.items = response.Items; len(p.items) > 0 {
		p.script.ResourceID = p.items[0].LineItem.ResourceID
	}
	return nil
}

// pageData is a page that posts Form to Action. If ProbeURL is set, the response goes in a frame.
type pageData struct {
	Action, ProbeURL string
	Form             url.Values
}

var pageTemplate = template.Must(template.New("").Parse(`<!DOCTYPE html><title>Platform</title><link rel="icon" href="data:,">
{{if .ProbeURL}}<p id="status"></p><script>onmessage = (event) => { document.getElementById("status").textContent = event.data; }</script>
<button id="before-tool"></button><iframe name="tool" width="700" height="500" onload="this.contentDocument || this.classList.add('loaded')"></iframe><iframe src="{{.ProbeURL}}"></iframe>{{end}}
<form method="post" action="{{.Action}}" {{if .ProbeURL}}target="tool"{{end}}>
{{range $name, $values := .Form}}<input type="hidden" name="{{$name}}" value="{{index $values 0}}">{{end}}</form>
<script>document.forms[0].submit()</script>`))

// BuildCoursePageURL returns the URL of a page that sends message to the tool in a frame, which follows #before-tool and
// gains the class "loaded". Its text says whether the browser has blocked a third-party cookie, and later whether that frame has added an activity.
func (p *Platform) BuildCoursePageURL(message Message) string {
	return p.URL + "/course?" + p.BuildInitiation(message).Encode()
}

func (p *Platform) handleCoursePage(w http.ResponseWriter, r *http.Request) {
	probeURL := strings.Replace(p.URL, "127.0.0.1", "localhost", 1) + "/cookie-probe"
	_ = pageTemplate.Execute(w, pageData{Action: p.toolURL + "/lti/login", ProbeURL: probeURL, Form: r.URL.Query()}) // fails only if the browser has gone
}

func handleCookieProbe(w http.ResponseWriter, r *http.Request) {
	if !r.URL.Query().Has("check") {
		http.SetCookie(w, &http.Cookie{Name: "probe", Value: "1", Secure: true, SameSite: http.SameSiteNoneMode})
		http.Redirect(w, r, "/cookie-probe?check", http.StatusFound)
		return
	}
	_, err := r.Cookie("probe")
	fmt.Fprintf(w, `<script>parent.postMessage("Third-party cookie blocked: %t", "*")</script>`, err != nil)
}

func (p *Platform) handleAuthorize(w http.ResponseWriter, r *http.Request) {
	form, err := p.buildAuthResponse(r.URL.Query())
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	_ = pageTemplate.Execute(w, pageData{Action: p.toolURL + "/lti/launch", Form: form}) // fails only if the browser has gone
}

// handleReturn, like Moodle, tells only its parent frame.
func (p *Platform) handleReturn(w http.ResponseWriter, r *http.Request) {
	if err := p.addItems(r.PostFormValue("JWT")); err != nil || r.FormValue("course") != "1" {
		http.Error(w, fmt.Sprint("the deep linking response was rejected: ", err), http.StatusBadRequest)
		return
	}
	fmt.Fprint(w, `<script>parent.postMessage("Activity added", "*")</script>`)
}
