package markup

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// cssStyle maps CSS properties to their lower-case values.
type cssStyle map[string]string

// elementStyles holds the default style of each element that has one that matters.
var elementStyles = map[string]string{
	"sup": "vertical-align:super", "sub": "vertical-align:sub",
	"u": "text-decoration:underline", "ins": "text-decoration:underline",
	"s": "text-decoration:line-through", "strike": "text-decoration:line-through", "del": "text-decoration:line-through",
	"b": "font-weight:bold", "strong": "font-weight:bold", "big": "font-weight:bold",
	"i": "font-style:italic", "em": "font-style:italic", "mark": "background:yellow",
}

// neutralValues are the CSS values that leave text looking like its neighbours.
var neutralValues = []string{
	"", "none", "normal", "inherit", "initial", "unset", "0", "0px", "400", "transparent", "windowtext",
	"black", "#000", "#000000", "rgb(0, 0, 0)", "white", "#fff", "#ffffff", "rgb(255, 255, 255)",
}

// parseStyle returns the style that node's name and attributes give it, without neutral values.
func parseStyle(node *html.Node) cssStyle {
	declarations := elementStyles[node.Data]
	for _, attribute := range node.Attr {
		switch attribute.Key {
		case "style":
			declarations += ";" + attribute.Val
		case "color", "mathcolor", "mathbackground", "mathvariant":
			declarations += ";color:" + attribute.Val
		case "face":
			declarations += ";font-family:" + attribute.Val
		case "hidden":
			declarations += ";display:none"
		case "class": // the stylesheet is not in the file, so any class may be emphasis
			declarations += ";color:unknown"
		}
	}
	style := cssStyle{}
	for declaration := range strings.SplitSeq(strings.ToLower(declarations), ";") {
		property, value, _ := strings.Cut(declaration, ":")
		if property, value = strings.TrimSpace(property), strings.TrimSpace(value); property == "display" || !slices.Contains(neutralValues, value) {
			style[property] = value
		}
	}
	if node.Data == "p" || node.Data == "div" { // a block's border is a rule across the page
		delete(style, "border-top")
		delete(style, "border-bottom")
	}
	return style
}

// applyStyle returns text with the markers for style.
func (c *converter) applyStyle(style cssStyle, text string) string {
	decoration := style["text-decoration"] + style["text-decoration-line"]
	font := strings.Trim(style["font-family"], `"'`)
	switch {
	case strings.TrimSpace(text) == "":
	case strings.Contains(decoration, "overline") || style["border-top"] != "":
		c.recordError(errOverline)
	case strings.Contains(decoration, "line-through"):
		c.recordError(errStrike)
	case strings.HasPrefix(font, "symbol") || strings.HasPrefix(font, "wingdings"):
		c.recordError(&UnsupportedError{"a sign in the Symbol or Wingdings font, which is a different character in any other font", "type the sign again in the normal font"})
	case style["vertical-align"] == "super":
		return c.markScript(superscriptStart, text)
	case style["vertical-align"] == "sub":
		return c.markScript(subscriptStart, text)
	}
	switch {
	case strings.Contains(decoration, "underline") || style["border-bottom"] != "":
		return c.markUnderline(text)
	case style["font-weight"]+style["font-style"]+style["color"]+style["background"]+style["background-color"]+style["border"]+style["position"] != "":
		return c.markEmphasis(text)
	}
	return text
}
