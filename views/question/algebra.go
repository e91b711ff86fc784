package question

import (
	"html"
	"strings"
	"unicode/utf8"

	"foothold/internal/answer/symbolic"
)

// formatMathML returns the content of a math element for text, which is a span of algebra or a part of one that
// splitExpression returns. A part may start with a spaced sign, and has no other text.
func formatMathML(text string) string {
	var w mathMLWriter
	if sign, rest, found := strings.Cut(text, " "); found && utf8.RuneCountInString(sign) == 1 && strings.Contains("=<>≤≥+−", sign) {
		w.WriteString(`<mo form="infix" lspace="0">` + html.EscapeString(sign) + "</mo>")
		text = rest
	}
	statement, err := symbolic.Parse(text)
	if err != nil {
		w.writeToken("mtext", text)
	}
	for index, side := range statement.Sides {
		if index > 0 {
			w.writeToken("mo", string(statement.Signs[index-1]))
		}
		w.writeRow(side)
	}
	return w.String()
}

type mathMLWriter struct{ strings.Builder }

func (w *mathMLWriter) writeToken(tag, text string) {
	w.WriteString("<" + tag + ">" + html.EscapeString(text) + "</" + tag + ">")
}

// writeRow writes node as one element.
func (w *mathMLWriter) writeRow(node *symbolic.Node) {
	if node.Left == nil {
		w.writeNode(node)
		return
	}
	w.WriteString("<mrow>")
	w.writeNode(node)
	w.WriteString("</mrow>")
}

func (w *mathMLWriter) writePair(tag string, first, second *symbolic.Node) {
	w.WriteString("<" + tag + ">")
	w.writeRow(first)
	w.writeRow(second)
	w.WriteString("</" + tag + ">")
}

func (w *mathMLWriter) writeNode(node *symbolic.Node) {
	switch node.Kind {
	case symbolic.Number, symbolic.Blank:
		w.writeToken("mn", node.Text)
	case symbolic.Letter:
		w.writeToken("mi", node.Text)
	case symbolic.Bracket:
		w.WriteString(`<mo stretchy="false">(</mo>`)
		w.writeRow(node.Left)
		w.WriteString(`<mo stretchy="false">)</mo>`)
	case symbolic.Negation:
		w.WriteString(`<mo form="prefix">−</mo>`)
		w.writeNode(node.Left)
	case symbolic.Power:
		w.writePair("msup", node.Left, node.Right)
	case symbolic.Fraction:
		w.writePair("mfrac", removeBrackets(node.Left), removeBrackets(node.Right))
	default:
		if w.writeNode(node.Left); node.Text != "" {
			w.writeToken("mo", node.Text)
		}
		w.writeNode(node.Right)
	}
}

// removeBrackets returns node without its outer brackets, which a fraction line replaces.
func removeBrackets(node *symbolic.Node) *symbolic.Node {
	if node.Kind == symbolic.Bracket {
		return node.Left
	}
	return node
}
