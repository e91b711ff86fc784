package markup

import (
	"errors"
	"strings"
	"testing"
)

func TestConvertPreservesMathematicalMeaning(t *testing.T) {
	for format, cases := range map[Format]map[string]string{
		Auto: {
			`A tin holds 2$$\frac{3}{4}$$ litres`:                      "A tin holds 2 3/4 litres",
			`\(1\dfrac12\times4\) and \[\tfrac{1}{2}\]`:                "1 1/2 × 4 and 1/2",
			`Is $4 \neq 9$, $ 1 \le 2 $ or $x + 3 = 7$?`:               "Is 4 ≠ 9, 1 ≤ 2 or x + 3 = 7?",
			`[tex]12{,}000 \div 4[/tex] or [latex]1\,000[/latex]`:      "12,000 ÷ 4 or 1 000",
			`Without delimiters: \frac{3}{4} \times 10^{3}`:            "Without delimiters: 3/4 × 10^3",
			`It costs $5. What is $\frac{1}{2}$ of \$8, or of $\$6$?`:  "It costs $5. What is 1/2 of $8, or of $6?",
			`$\frac{x+1}{2}$, $\frac{1}{2x}$, $\frac{\frac{1}{2}}{3}$`: "(x+1)/2, 1/(2x), (1/2)/3",
			`$2\frac{x}{3}$, $\frac{1}{2}^2$, $6\div\frac{a}{b}$`:      "2(x/3), (1/2)^2, 6 ÷ (a/b)",
			`$\frac{1}{2}$kg, $\frac{1,000}{4}$, $\frac{\square}{8}$`:  "1/2 kg, (1,000)/4, □/8",
			`$2^{n+1}$, $2^10$, $x^2y$, $10^{-3}$, $2^3\frac{1}{2}$`:   "2^(n+1), 2^10, x^2 y, 10^(-3), 2^3(1/2)",
			`$\sqrt{16}$, $\sqrt{9+16}$, $\sqrt[3]{27}$, $\sqrt{2}x$`:  "√16, √(9+16), ∛27, √2 x",
			`$90^\circ$, $5\text{ cm}^2$, $\left(3\right)$, $25\%$`:    "90°, 5 cm^2, (3), 25%",
			`$3 + \boxed{} = \underline{\hspace{1cm}}$ \({1, 2}\)`:     "3 + □ = _____ {1, 2}",
			"Which is **not** 6 &times; 7 &#8722; 1?":                  "Which is not 6 × 7 − 1?",
			"Is a<b and c>d?<br>Is 3 < 5?":                             "Is a<b and c>d?\nIs 3 < 5?",
			"Solve $ x + 3 = 7 $, $3 + 4 =$ and $\\frac{1}{2} of 10$":  "Solve x + 3 = 7, 3 + 4 = and 1/2 of 10",
			"2<sup>1</sup><sup>0</sup>":                                "2^10",
			"2³/₄ cups":                                                "2 3/4 cups",
			"«math»«mfrac»«mn»1«/mn»«mn»2«/mn»«/mfrac»«/math»":         "1/2",
		},
		HTML: {
			"<p>Is 3<sup>2</sup> &lt; 1<sup>1</sup>&frasl;<sub>2</sub>?</p>":                                                 "Is 3^2 < 1 1/2?",
			"2<sup>3</sup>/4, <sup>3</sup>/4, 2<sup>n+1</sup>, 101<sub>2</sub>":                                              "2^3 /4, 3/4, 2^(n+1), 101₂",
			`The 4<sup>th</sup> is 30<sup>o</sup> or 5<span style="vertical-align: super">2</span>`:                          "The 4th is 30° or 5^2",
			"<b>What is 6 × 7?</b> It is <u>not</u> <u>&nbsp;&nbsp;&nbsp;</u>":                                               "What is 6 × 7? It is not _____",
			`<span style="color:#000000">1</span><span lang="EN">2</span><span hidden="">9</span>`:                           "12",
			`<ol type="a"><li>3</li><li>1/2</li></ol><ul><li>4</li></ul>`:                                                    "(a) 3\n(b) 1/2\n• 4",
			`<h3>12</h3><div>34</div><!-- 5 > 4 --><a href="https://example.org">map</a>`:                                    "12\n34\nmap (https://example.org)",
			"<math><mn>2</mn><mfrac><mn>1</mn><mn>4</mn></mfrac><mo>+</mo><mo>-</mo><mn>3</mn></math>":                       "2 1/4 + -3",
			"<math><semantics><msqrt><msup><mi>x</mi><mn>2</mn></msup></msqrt><annotation>y</annotation></semantics></math>": "√(x^2)",
		},
		Markdown: {
			"Work out *this* **and** _that_: 2*3*4 + 3*x + 4*y": "Work out this and that: 2*3*4 + 3*x + 4*y",
			"# Sum\n`3 + 4` = _____ \\* 2 \\\\(2^2\\\\)":        "Sum\n3 + 4 = _____ * 2 2^2",
			"> 5": "> 5",
		},
		Plain: {"What does <b>x</b> &amp; **y** mean?": "What does <b>x</b> &amp; **y** mean?"},
	} {
		for source, expected := range cases {
			if actual, err := Convert(source, format); err != nil || actual.Plain != expected {
				t.Errorf("Convert(%q, %s) = %q, %v; expected %q", source, format, actual.Plain, err, expected)
			}
		}
	}
}

func TestConvertLeavesTextWithoutMarkupUnchanged(t *testing.T) {
	for _, source := range []string{
		"Tom has $5 and  Mia has $7.50.\n\nHow much?", "$4 + $3 = $___", "$5-$2", "From 5$ to 6$", "Is it $3 or 4$?", "$4 + $x", "4 $ + 3 $", "4 $ - 3 $", "=$5 =$ 5", "$4 + 3 =$___", "$___ + $___",
		"2**3 + 2**4", "2*3*4", "3 < 4 > 2", "a<b and c>d", "R&D", `3\4`, "The set {1, 2}", "x^2 + a_1", "5[3]8", "|---|---|", "1/2",
	} {
		if actual, err := Convert(source, Auto); err != nil || actual.Plain != source {
			t.Errorf("Convert(%q) = %q, %v; expected the source", source, actual.Plain, err)
		}
	}
}

func TestConvertRejectsUnsupportedContent(t *testing.T) {
	for source, expected := range map[string]string{
		"7<u>4</u>1":                          "underlining",
		"9.<strong>5</strong>":                "bold",
		`<span style="color: red">7</span>41`: "colour",
		`7<span class="x">4</span>1`:          "colour",
		"7**4**1":                             "bold",
		`$7\mathbf{4}1$`:                      "bold",
		`$\underline{7}41$`:                   "underlining",
		"3 <u>&lt;</u> 4":                     "underlining",
		`0.<span style="text-decoration:overline">3</span>`: "recurring",
		`$0.\dot{3}$`: "recurring",
		"<math><mover><mn>3</mn><mo>.</mo></mover></math>": "recurring",
		"<s>12</s> 10":                                 "crossed-out",
		`3 <font face="Symbol">´</font> 4`:             "Symbol",
		`<img src="a.png">`:                            "picture",
		"![clock](a.png)":                              "picture",
		"<table><tr><td>1</td><td>2</td></tr></table>": "table",
		"| x | y |\n|---|---|\n| 1 | 2 |":              "table",
		`$\binom{4}{2}$`:                               `\binom`,
		`\begin{array}{r} 1 \\ 2 \end{array}`:          "rows or columns",
		`\(\frac{1}{2}`:                                "not paired",
		`\(\frac{1}{2\)`:                               "not paired",
		"<math><menclose><mn>3</mn></menclose></math>": "<menclose>",
		strings.Repeat("<sup>", 600) + "</sup>":        "nested",
		`\(` + strings.Repeat("{", 600) + `\)`:         "nested",
		strings.Repeat("<br>", maxSourceBytes):         "100 kB",
	} {
		_, err := Convert(source, Auto)
		if _, isUnsupported := errors.AsType[*UnsupportedError](err); !isUnsupported || !strings.Contains(err.Error(), expected) {
			t.Errorf("Convert(%.60q) error = %v, expected one that contains %q", source, err, expected)
		}
	}
}
