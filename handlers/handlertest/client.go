package handlertest

import (
	"bytes"
	"cmp"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"foothold/internal/testfixture"
	"foothold/models"
)

// Origin is the server's origin in tests: plain HTTP and not localhost, as on a school's network.
const Origin = "http://school.test"

// Fields holds the values of a form, one for each field name.
type Fields map[string]string

// ToValues converts f to url.Values.
func (f Fields) ToValues() url.Values {
	values := url.Values{}
	for name, value := range f {
		values.Set(name, value)
	}
	return values
}

// Client simulates a browser without JavaScript. It keeps cookies, and does not follow redirects.
type Client struct {
	App    *App
	jar    *cookiejar.Jar
	header http.Header
}

// NewAnonymousClient returns a client with no cookies.
func (a *App) NewAnonymousClient() *Client {
	jar, err := cookiejar.New(nil)
	testfixture.Must(a.T, err)
	return &Client{App: a, jar: jar, header: http.Header{}}
}

// SignInAdult returns a new client that is signed in as user with testfixture.Password.
func (a *App) SignInAdult(user models.User) *Client {
	a.T.Helper()
	c := a.NewAnonymousClient()
	c.Post("/sign-in", Fields{"email": user.Email, "password": testfixture.Password}).AssertRedirect("/")
	return c
}

// SignInPupil returns a new client that is signed in with the card of pupil.
func (a *App) SignInPupil(pupil models.Pupil) *Client {
	a.T.Helper()
	c := a.NewAnonymousClient()
	c.Post("/card/"+pupil.Card, nil).AssertRedirect("/practice")
	return c
}

// WithHtmx returns a client that shares c's cookies and sends htmx requests.
func (c *Client) WithHtmx() *Client { return c.WithHeader("HX-Request", "true") }

// WithHeader returns a client that shares c's cookies and also sends the header name with value.
func (c *Client) WithHeader(name, value string) *Client {
	header := c.header.Clone()
	header.Set(name, value)
	return &Client{App: c.App, jar: c.jar, header: header}
}

// Get sends a GET request to path.
func (c *Client) Get(path string) *Response { return c.Send(http.MethodGet, path, "", nil) }

// Post sends form to path, URL-encoded.
func (c *Client) Post(path string, form Fields) *Response { return c.PostValues(path, form.ToValues()) }

// PostValues is Post for a form with repeated fields.
func (c *Client) PostValues(path string, values url.Values) *Response {
	return c.Send(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(values.Encode()))
}

// UploadFile posts form as multipart data, with content in the field "file".
func (c *Client) UploadFile(path string, form Fields, filename string, content []byte) *Response {
	var body bytes.Buffer
	writer := multipart.NewWriter(&body)
	for name, value := range form {
		testfixture.Must(c.App.T, writer.WriteField(name, value))
	}
	file, err := writer.CreateFormFile("file", filename)
	testfixture.Must(c.App.T, err)
	_, err = file.Write(content)
	testfixture.Must(c.App.T, err)
	testfixture.Must(c.App.T, writer.Close())
	return c.Send(http.MethodPost, path, writer.FormDataContentType(), &body)
}

// Serve sends a request and does not parse the response, so that a benchmark times only the server.
func (c *Client) Serve(method, path, contentType string, body io.Reader) *httptest.ResponseRecorder {
	request := httptest.NewRequestWithContext(c.App.T.Context(), method, Origin+strings.TrimPrefix(path, Origin), body)
	maps.Copy(request.Header, c.header)
	request.Host = cmp.Or(c.header.Get("Host"), request.Host)
	request.Header.Set("Content-Type", contentType)
	for _, cookie := range c.jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	recorder := httptest.NewRecorder()
	c.App.Server.ServeHTTP(recorder, request)
	c.jar.SetCookies(request.URL, recorder.Result().Cookies())
	return recorder
}

// Send sends a request and parses the response body as HTML.
func (c *Client) Send(method, path, contentType string, body io.Reader) *Response {
	recorder := c.Serve(method, path, contentType, body)
	page, err := goquery.NewDocumentFromReader(bytes.NewReader(recorder.Body.Bytes()))
	testfixture.Must(c.App.T, err)
	return &Response{
		Document: page, Client: c, RequestLine: method + " " + path,
		StatusCode: recorder.Code, Header: recorder.Header(), Body: recorder.Body.String(),
	}
}

// CloneCookies returns a client with a copy of c's cookies, so that its responses do not affect c.
func (c *Client) CloneCookies() *Client {
	clone, address := c.App.NewAnonymousClient(), httptest.NewRequest(http.MethodGet, Origin, nil).URL
	clone.jar.SetCookies(address, c.jar.Cookies(address))
	return clone
}

// WithApp returns a client that shares c's cookies and headers, and sends its requests to app.
func (c *Client) WithApp(app *App) *Client {
	return &Client{App: app, jar: c.jar, header: c.header}
}
