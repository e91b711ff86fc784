package practice_test

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"foothold/handlers/handlertest"
	"foothold/static"
	"foothold/views/ui"
)

// maxFirstLoadBytes bounds what a browser with an empty cache downloads for one page.
const maxFirstLoadBytes = 150_000

var stylesheetURLPattern = regexp.MustCompile(`url\((/[^)]+)\)`)

// measureResponse returns the size of the body of path, as it is sent to a browser.
func measureResponse(t *testing.T, client *handlertest.Client, path string) (byteCount int) {
	t.Helper()
	response := client.WithHeader("Accept-Encoding", "gzip").Serve(http.MethodGet, path, "", nil)
	if response.Code != http.StatusOK {
		t.Fatalf("%s: status = %d, expected 200", path, response.Code)
	}
	return response.Body.Len()
}

// measureAssets returns the size of every asset that page or its stylesheet refers to. That includes the font for
// accented names, which most pages do not load.
func measureAssets(t *testing.T, page *handlertest.Response) (byteCount int) {
	t.Helper()
	paths := map[string]bool{}
	page.Find("link[href], script[src], img[src]").Each(func(_ int, element *goquery.Selection) {
		paths[element.AttrOr("href", element.AttrOr("src", ""))] = true
	})
	stylesheet, _ := static.Find(static.URL(static.Stylesheet))
	for _, match := range stylesheetURLPattern.FindAllSubmatch(stylesheet.Body, -1) {
		paths[string(match[1])] = true
	}
	if !paths[static.URL(static.Font)] || !paths[static.URL(static.Script)] {
		t.Fatalf("%s: assets = %v, expected the font and the script among them", page.RequestLine, paths)
	}
	for path := range paths {
		byteCount += measureResponse(t, page.Client, path)
	}
	return byteCount
}

func TestFirstLoadOfEachPupilPageIsWithinBudget(t *testing.T) {
	a := handlertest.NewApp(t)
	pupil, byteCounts := a.SignInPupil(a.Pupil), map[string]int{}
	loadPage := func(name, path string) *handlertest.Response {
		page := pupil.Get(path)
		byteCounts[name] = max(byteCounts[name], measureResponse(t, pupil, path)+measureAssets(t, page))
		return page
	}
	loadPage("home", "/practice/home")
	loadPage("skill picker", "/practice/skills")
	loadPage("facts", ui.OwnFactsPath)
	loadPage("drill", pupil.Post(ui.StartDrillPath, nil).Location())

	// "I don't know" passes through the steps of a lesson, and each stage of a question's help.
	path := pupil.Post("/practice/start", handlertest.Fields{"skill": "equivalent-fractions"}).Location()
	for range 25 {
		if page := loadPage("largest task screen", path); page.Find("#answer-form").Length() > 0 {
			page.SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).AssertRedirect(path)
		} else {
			page.SubmitForm("#next", nil)
		}
	}
	for name, byteCount := range byteCounts {
		if t.Logf("%s: %d bytes", name, byteCount); byteCount >= maxFirstLoadBytes {
			t.Errorf("%s: first load = %d bytes, expected under %d", name, byteCount, maxFirstLoadBytes)
		}
	}
}
