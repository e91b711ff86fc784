package markup

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	textEscaper     = strings.NewReplacer("<", "&lt;", "&", "&amp;", "\n", "<br>")
	htmlTextEscaper = strings.NewReplacer("<", "&lt;", "&", "&amp;", "\n", " ")
)

// convertHTML returns the text of an HTML fragment, with markers. A "<" that starts no tag is text.
// Line breaks are significant unless format is HTML.
func (c *converter) convertHTML(source string, format Format) string {
	if strings.Contains(source, "«math") {
		source = strings.NewReplacer("«", "<", "»", ">", "¨", `"`, "§", "&").Replace(source) // MathType's stored form
	}
	escaper := textEscaper
	if format == HTML {
		escaper = htmlTextEscaper
	}
	var escaped strings.Builder
	offset := 0
	for _, tag := range listTags(source) {
		escaped.WriteString(escaper.Replace(source[offset:tag.Start]) + source[tag.Start:tag.End])
		offset = tag.End
	}
	escaped.WriteString(escaper.Replace(source[offset:]))
	nodes, err := html.ParseFragment(strings.NewReader(escaped.String()), &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div})
	if err != nil { // the parser rejects only excessive nesting
		c.recordError(errTooDeep)
	}
	var text strings.Builder
	for _, node := range nodes {
		text.WriteString(c.renderNode(node))
	}
	return strings.ReplaceAll(text.String(), "\u00a0", " ")
}

func (c *converter) renderNode(node *html.Node) string {
	switch {
	case node.Type == html.TextNode:
		return node.Data
	case node.Type != html.ElementNode:
		return ""
	case c.depth == maxDepth:
		c.recordError(errTooDeep)
		return ""
	}
	c.depth++
	defer func() { c.depth-- }()
	if isMathML(node) {
		return c.renderMathML(node)
	}
	return c.renderElement(node)
}

func (c *converter) renderChildren(node *html.Node) string {
	var text strings.Builder
	for child := range node.ChildNodes() {
		text.WriteString(c.renderNode(child))
	}
	return text.String()
}

func (c *converter) renderElement(node *html.Node) string {
	switch node.Data {
	case "script", "style", "title", "xml":
		return ""
	case "img", "svg", "video", "audio", "iframe", "object", "embed", "canvas", "v:shape":
		c.recordError(errMedia)
		return ""
	case "table":
		c.recordError(errTable)
		return " "
	case "input", "select", "textarea", "m:omath":
		c.recordError(&UnsupportedError{"an embedded <" + node.Data + "> element, which cannot be imported", "type that part as plain text"})
		return ""
	case "br", "hr":
		return "\n"
	case "ol", "ul":
		return c.renderList(node)
	}
	style := parseStyle(node)
	// KaTeX and MathJax write each formula twice: as MathML, and as positioned spans hidden from screen readers.
	if style["display"] == "none" || getAttribute(node, "aria-hidden") == "true" && strings.Contains(getAttribute(node, "class"), "katex") {
		return ""
	}
	text := c.applyStyle(style, c.renderChildren(node))
	switch address := getAttribute(node, "href"); {
	case slices.Contains([]string{"p", "div", "li", "dt", "dd", "pre", "blockquote", "center", "h1", "h2", "h3", "h4", "h5", "h6"}, node.Data):
		return "\n" + text + "\n"
	case strings.Contains(address, "@@PLUGINFILE@@"):
		c.recordError(errMedia)
	case strings.HasPrefix(address, "http") && address != strings.TrimSpace(text):
		return text + " (" + address + ")"
	}
	return text
}

// renderList puts each item on its own line, after the label that a browser would give it.
func (c *converter) renderList(list *html.Node) string {
	number, err := strconv.Atoi(getAttribute(list, "start"))
	if err != nil {
		number = 1
	}
	numbering := getAttribute(list, "type") + parseStyle(list)["list-style-type"]
	var text strings.Builder
	for child := range list.ChildNodes() {
		content := strings.TrimSpace(c.renderNode(child))
		if child.DataAtom != atom.Li {
			text.WriteString("\n" + content)
			continue
		}
		label := "•"
		if list.DataAtom == atom.Ol {
			label = "(" + c.formatListNumber(numbering, number) + ")"
		}
		text.WriteString("\n" + label + " " + content)
		number++
	}
	return text.String() + "\n"
}

func (c *converter) formatListNumber(numbering string, number int) string {
	isLetter := number >= 1 && number <= 26
	switch {
	case isLetter && (numbering == "a" || numbering == "lower-alpha"):
		return string(rune('a' + number - 1))
	case isLetter && (numbering == "A" || numbering == "upper-alpha"):
		return string(rune('A' + number - 1))
	case numbering != "" && numbering != "1" && numbering != "decimal":
		c.recordError(&UnsupportedError{"a list that is labelled with neither 1, 2, 3 nor a, b, c", "type its labels as text"})
	}
	return strconv.Itoa(number)
}

func getAttribute(node *html.Node, name string) string {
	for _, attribute := range node.Attr {
		if attribute.Key == name {
			return attribute.Val
		}
	}
	return ""
}
