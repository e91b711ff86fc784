package markup

import (
	"strings"
	"sync"
)

// getTeXSymbols maps each TeX command that has no arguments to its text.
var getTeXSymbols = sync.OnceValue(func() map[string]string {
	symbols := map[string]string{}
	for text, names := range map[string]string{
		" × ": "times cdot", " ÷ ": "div", " ± ": "pm", " * ": "ast",
		" < ": "lt", " > ": "gt", " ≤ ": "le leq leqslant", " ≥ ": "ge geq geqslant",
		" ≠ ": "ne neq", " ≈ ": "approx", " ≡ ": "equiv", " ≅ ": "cong", " ∼ ": "sim",
		" → ": "to rightarrow longrightarrow", " ← ": "leftarrow", " ⇒ ": "Rightarrow implies", " ∴ ": "therefore",
		" ∥ ": "parallel", " ⊥ ": "perp", " ∈ ": "in", " ∪ ": "cup", " ∩ ": "cap",
		"□": "square Box", "■": "blacksquare", "△": "triangle bigtriangleup", "◯": "bigcirc", "★": "star bigstar", "∠": "angle",
		"∘": "circ", "°": "degree textdegree", "′": "prime", "…": "dots ldots cdots", "∞": "infty", ":": "colon",
		"π": "pi", "α": "alpha", "β": "beta", "γ": "gamma", "θ": "theta", "μ": "mu", "Δ": "Delta", "ℓ": "ell",
		"$": "$ textdollar", "£": "pounds", "€": "euro", "%": "%", "&": "&", "#": "#", "_": "_",
		"{": "{ lbrace", "}": "} rbrace", "[": "lbrack", "]": "rbrack", "|": "vert lvert rvert mid",
		" ": ", ; : > space thinspace", "  ": "quad qquad",
		"": "! displaystyle textstyle rm big Big bigl bigr Bigl Bigr small normalsize large Large LARGE huge Huge",
	} {
		for name := range strings.FieldsSeq(names) {
			symbols[name] = text
		}
	}
	symbols[" "] = " "
	return symbols
})
