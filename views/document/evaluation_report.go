package document

import (
	"encoding/base64"
	"regexp"

	"github.com/a-h/templ"

	"foothold/static"
)

// maxCurveCount bounds the size of the report for a log with thousands of skills.
const maxCurveCount = 60

// inlineStylesheet renders the stylesheets with their fonts as data URLs, for a self-contained page.
func inlineStylesheet() templ.Component {
	styles, _ := static.Find(static.URL(static.Stylesheet))
	adultStyles, _ := static.Find(static.URL(static.AdultStylesheet))
	inlined := regexp.MustCompile(static.Prefix+`[\w.-]+`).ReplaceAllStringFunc(string(styles.Body), func(url string) string {
		asset, _ := static.Find(url)
		return "data:" + asset.ContentType + ";base64," + base64.StdEncoding.EncodeToString(asset.Body)
	})
	return templ.Raw("<style>" + inlined + string(adultStyles.Body) + "</style>")
}
