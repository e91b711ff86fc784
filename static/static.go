// Package static embeds the stylesheet, scripts, fonts, icons and web app manifest, each served at a URL that contains its content hash.
// css/*.css are concatenated in name order into one stylesheet, adult/*.css into a second, and js/*.js into one script.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"sync"
)

// Prefix is the path prefix of every asset's URL.
const Prefix = "/static/"

// The assets that pages link to.
const (
	Stylesheet = "foothold.css"
	Script     = "foothold.js"
	Htmx       = "htmx.js"
	Font       = "atkinson-latin.woff2"
	Icon       = "icon.svg"
	// Manifest and AppleIcon let a device add the app to its home screen. There is no service worker, so a shared device
	// stores no pupil's page.
	Manifest  = "manifest.webmanifest"
	AppleIcon = "icon-apple.png"
	// AdultStylesheet is linked after Stylesheet when an adult is signed in.
	AdultStylesheet = "adult.css"
	// Only the pages of a paper quiz link to these, so that a pupil never downloads them.
	PaperStylesheet = "paper.css"
	PaperScript     = "paper.js"
	// LTIScript is the only script of the pages that a learning platform may frame.
	LTIScript = "lti.js"

	extendedFont = "atkinson-latin-ext.woff2"
	digitsFont   = "figtree-digits.woff2"
)

//go:embed adult/*.css css/*.css js/*.js paper/* lti/* fonts/*.woff2 htmx/htmx.min.js icon.svg icons/*.png manifest.webmanifest
var files embed.FS

// Asset is a file that is ready to serve.
type Asset struct {
	URL, ContentType string
	Body             []byte
	Gzipped          func() []byte // nil for a format that is already compressed
}

var getAssets = sync.OnceValue(func() map[string]Asset {
	assetsByName := map[string]Asset{}
	addAsset := func(name, contentType string, body []byte) {
		hash, extension := sha256.Sum256(body), path.Ext(name)
		asset := Asset{ContentType: contentType, Body: body}
		asset.URL = fmt.Sprintf("%s%s.%x%s", Prefix, name[:len(name)-len(extension)], hash[:6], extension)
		if extension != ".woff2" && extension != ".png" {
			asset.Gzipped = sync.OnceValue(func() []byte { return compressGzip(body) })
		}
		assetsByName[name] = asset
	}
	styles := concatFiles("css/*.css")
	for _, font := range []string{Font, extendedFont, digitsFont} {
		addAsset(font, "font/woff2", concatFiles("fonts/"+font))
		styles = bytes.ReplaceAll(styles, []byte("../fonts/"+font), []byte(assetsByName[font].URL))
	}
	addAsset(Stylesheet, "text/css; charset=utf-8", styles)
	addAsset(AdultStylesheet, "text/css; charset=utf-8", concatFiles("adult/*.css"))
	addAsset(Script, "text/javascript; charset=utf-8", concatFiles("js/*.js"))
	addAsset(PaperStylesheet, "text/css; charset=utf-8", concatFiles("paper/*.css"))
	addAsset(PaperScript, "text/javascript; charset=utf-8", concatFiles("paper/*.js"))
	addAsset(LTIScript, "text/javascript; charset=utf-8", concatFiles("lti/*.js"))
	addAsset(Htmx, "text/javascript; charset=utf-8", concatFiles("htmx/htmx.min.js"))
	addAsset(Icon, "image/svg+xml", concatFiles("icon.svg"))
	manifest := concatFiles(Manifest)
	for _, icon := range []string{AppleIcon, "icon-192.png", "icon-512.png", "icon-maskable.png"} {
		addAsset(icon, "image/png", concatFiles("icons/"+icon))
		manifest = bytes.ReplaceAll(manifest, []byte("icons/"+icon), []byte(assetsByName[icon].URL))
	}
	addAsset(Manifest, "application/manifest+json", manifest)
	return assetsByName
})

// URL returns the URL path of the asset called name.
func URL(name string) string { return getAssets()[name].URL }

// Find returns the asset whose URL path is url.
func Find(url string) (Asset, bool) {
	for _, asset := range getAssets() {
		if asset.URL == url {
			return asset, true
		}
	}
	return Asset{}, false
}

// concatFiles concatenates the embedded files that match pattern. Reading them cannot fail.
func concatFiles(pattern string) (content []byte) {
	names, _ := fs.Glob(files, pattern)
	for _, name := range names {
		body, _ := files.ReadFile(name)
		content = append(content, body...)
	}
	return content
}

// compressGzip ignores errors, because writing to memory cannot fail.
func compressGzip(body []byte) []byte {
	var compressed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression)
	_, _ = writer.Write(body)
	_ = writer.Close()
	return compressed.Bytes()
}
