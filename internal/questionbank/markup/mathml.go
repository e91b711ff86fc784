package markup

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// isMathML also recognises the prefixed elements that Word writes, which the parser treats as HTML.
func isMathML(node *html.Node) bool {
	return node.Namespace == "math" || strings.HasPrefix(node.Data, "mml:")
}

func (c *converter) renderMathML(node *html.Node) string {
	name := strings.TrimPrefix(node.Data, "mml:")
	switch name {
	case "annotation", "annotation-xml":
		return ""
	case "mspace":
		return " " + c.renderChildren(node) // the HTML parser does not close a prefixed empty element
	case "mtext", "ms", "mn", "mi":
		return c.applyStyle(parseStyle(node), c.renderChildren(node))
	case "mo":
		return c.renderOperator(node)
	}
	var operands []string
	for child := range node.ChildNodes() {
		if child.Type == html.ElementNode && child.Data != "br" || child.Type == html.TextNode && strings.TrimSpace(child.Data) != "" {
			operands = append(operands, c.renderNode(child))
		}
	}
	content, isPair := strings.Join(operands, ""), len(operands) == 2
	switch {
	case slices.Contains([]string{"math", "mrow", "mstyle", "mpadded", "semantics"}, name):
		return c.applyStyle(parseStyle(node), content)
	case name == "mfrac" && isPair && getAttribute(node, "linethickness") != "0":
		return c.markFraction(operands[0], operands[1])
	case name == "msup" && isPair:
		return operands[0] + c.markScript(superscriptStart, operands[1])
	case name == "msub" && isPair:
		return operands[0] + c.markScript(subscriptStart, operands[1])
	case name == "msqrt":
		return c.markRoot("", content)
	case name == "mroot" && isPair:
		return c.markRoot(operands[1], operands[0])
	case name == "mfenced":
		return cmp.Or(getAttribute(node, "open"), "(") + strings.Join(operands, cmp.Or(getAttribute(node, "separators"), ",")+" ") + cmp.Or(getAttribute(node, "close"), ")")
	case name == "mover":
		c.recordError(errOverline)
	case name == "munder":
		c.recordError(errEmphasis)
	case name == "mtable":
		c.recordError(errTable)
	}
	c.recordError(&UnsupportedError{"the MathML element <" + name + ">, which plain text cannot show", "type that part as plain text"})
	return content
}

// renderOperator puts spaces around a binary operator, and none after the sign of a negative number.
func (c *converter) renderOperator(node *html.Node) string {
	const invisibleOperators = "\u2061\u2062\u2063\u2064"
	operator := strings.Trim(c.renderChildren(node), invisibleOperators)
	previous := node.PrevSibling
	for previous != nil && previous.Type != html.ElementNode {
		previous = previous.PrevSibling
	}
	followsOperand := previous != nil && (!strings.HasSuffix(previous.Data, "mo") || previous.FirstChild != nil && previous.FirstChild.Data == ")")
	if followsOperand && strings.ContainsAny(operator, "+-−×÷=≠<>≤≥≈⋅·") {
		return " " + operator + " "
	}
	return operator
}
