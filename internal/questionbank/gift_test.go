package questionbank

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestGIFTMarkupIsConvertedWithOrWithoutEscapes(t *testing.T) {
	assertQuestions(t, map[string]string{
		`A tin holds 2$$\frac\{3\}\{4\}$$ litres.{#2.75}`:           "A tin holds 2 3/4 litres. => 2.75",
		`Find \\(\\frac\{2\}\{5\}\\) of 10.{#4}`:                    "Find 2/5 of 10. => 4",
		`Find $\dfrac{2}{5}$ of 10. {=4 ~2}`:                        "Find 2/5 of 10. [4|2] => 4",
		`Find \frac{2}{5} of 10^{2}. {=40 ~20}`:                     "Find 2/5 of 10^2. [40|20] => 40",
		`Half?{=$\frac{1}{2}$ ~\(\frac{1}{3}\) ~$x=2$}`:             "Half? [1/2|1/3|x=2] => 1/2",
		`Is $$7 \neq 8$$, and is 2\neq3?{T}`:                        "Is 7 ≠ 8, and is 2 ≠ 3? [True|False] => True",
		`First\nequal second?{F}`:                                   "First\nequal second? [True|False] => False",
		`Add $$4\{,\}200 + 50$$.{#4250}`:                            "Add 4,200 + 50. => 4250",
		`$$3 + {#4} = 7$$`:                                          "3 + _____ = 7 => 4",
		`The largest of {2, 9, 4}?{#9}`:                             "The largest of {2, 9, 4}? => 9",
		`Tom has $5. He spends $2. What is left?{=$3 ~$7}`:          "Tom has $5. He spends $2. What is left? [$3|$7] => $3",
		`Lowest?{=&#8722;5 ~<span style="color:#f00">none</span>}`:  "Lowest? [−5|none] => −5",
		`[html]<p>Which is <b>not</b> even?</p>{=3 ~4} // easy`:     "Which is not even? [3|4] => 3",
		"::a::One?{#1}\n::b::Two?{#2}":                              "One? => 1\nTwo? => 2",
		"Which?\n{\n=3 #Answer: A\n~4 #see\nA. above\nANSWER: A\n}": "Which? [3|4] => 3",
	})
}

func TestGIFTEqualsSignsInsideAnswersAreText(t *testing.T) {
	assertQuestions(t, map[string]string{
		"True?{~3+3=7 =6+6=12}":                       "True? [3+3=7|6+6=12] => 6+6=12",
		"True?{~3 + 3 = 7 =6 + 6 = 12}":               "True? [3 + 3 = 7|6 + 6 = 12] => 6 + 6 = 12",
		"True?{~ 3+3=7 = 6+6=12}":                     "True? [3+3=7|6+6=12] => 6+6=12",
		"True?{\n= x = 2\n~ x = 3\n}":                 "True? [x = 2|x = 3] => x = 2",
		"Sum?{\n=5 #Yes, 2 + 3 = 5\n~6 #No, 2*3=6\n}": "Sum? [5|6] => 5",
		"Sum?{#5#2+3=5}":                              "Sum? => 5",
		"Sign?{~< == ~>}":                             "Sign? [<|=|>] => =",
		"Sum?{~3~4=5}":                                "Sum? [3|4|5] => 5",
		"Sum?{~ 4 = 5 ~ 6}":                           "Sum? [4|5|6] => 5",
		"Even?{=4 =6 ~5}":                             "Even? [4|6|5] => 4|6",
		"Half?{=1/2=0.5}":                             "Half? => 1/2|0.5",
		"Shape?{= square = regular quadrilateral}":    "Shape? => square|regular quadrilateral",
		"Year?{#=1900:0=%50%1900:2}":                  "Year? => 1900",
	})
}

func TestGIFTRejectionReasons(t *testing.T) {
	assertRejectionReasons(t, map[string]string{
		"Solve.{=x=5}":                    `write \=`,
		"Solve.{= x = 5}":                 `write \=`,
		"True?{~3+3=7 ~6+6=12}":           `write \=`,
		"True?{~3+3=7 ~12}":               `write \=`,
		"True?{~ 3 + 3 = 7 = 6 + 6 = 12}": `write \=`,
		"True?{= 6 + 6 = 12 ~ 3 + 3 = 7}": `write \=`,
		"True?{\n=x =2\n~3\n}":            `write \=`,
		"Pi?{\n=3.14 #that is ~3\n~4\n}":  `\~`,
		"Which?{=Shape #1 ~Circle}":       `write \#`,
		"Name it.{=tri*}":                 "wildcard",
		"Half of 8 is {1:NUMERICAL:=4}":   "cloze",
		`What is \frac{1}{2} of 8?`:       `write \{`,
		`What is 2^{3}`:                   `write \{`,
		"[html]Worth of 7<u>4</u>1?{#40}": "underlining",
		"[html]Halve the red number: <span style=\"color:red\">8</span>, 6{#4}": "red number",
		"[html]Which bold one is odd?{=<b>3</b> and 4 ~3 and <b>4</b> too}":     "bold",
		"Value of the underlined digit in 741?{#40}":                            "underlined digit",
	})
}

func TestGIFTCategoryIsTheSkill(t *testing.T) {
	for path, expected := range map[string]string{
		"Halves: 1//2":                    "Halves: 1/2",
		"$course$/top/Year 4/Thirds: 1/3": "Thirds: 1/3",
		"$course$/top/Speed in km//h/":    "Speed in km/h",
		"Year 5/2D shapes":                "2D shapes",
		"top/Time &amp; money":            "Time & money",
		"$course$/top":                    "",
	} {
		if actual := readBank(t, "$CATEGORY: "+path+"\n\nOne?{#1}").Drafts[0].Question.Skill; string(actual) != expected {
			t.Errorf("category %q: skill = %q, expected %q", path, actual, expected)
		}
	}
}

func TestGIFTNotesListUnreadContent(t *testing.T) {
	bank := readBank(t, "// Two?{#2}\n\nOne?{\n=1\n// ~3\n~2 #<img src=\"a.png\">\n}")
	assertNotes(t, bank.Notes, "Rows 1, 5: not read (a comment)")
	assertNotes(t, bank.Drafts[0].Notes, "feedback is left out: it has a picture")
}

// Moodle's exporter escapes every control character, and whatever it writes must read back exactly.
func TestGIFTEscapedTextRoundTrip(t *testing.T) {
	escaper := strings.NewReplacer("=", `\=`, "~", `\~`, "#", `\#`, "{", `\{`, "}", `\}`, ":", `\:`)
	rapid.Check(t, func(t *rapid.T) {
		texts := rapid.SliceOfNDistinct(rapid.StringMatching(`[a-c0-9=~#{}:+]{1,5}( [a-c0-9=#{}:+]{1,3})?`), 3, 5, rapid.ID).Draw(t, "texts")
		prompt, options := texts[0], texts[1:]
		separator := rapid.SampledFrom([]string{"", " ", "\n"}).Draw(t, "separator")
		keyIndex := rapid.IntRange(0, len(options)-1).Draw(t, "keyIndex")
		file := "[plain]" + escaper.Replace(prompt) + "{"
		for index, option := range options {
			file += separator + map[bool]string{true: "=", false: "~"}[index == keyIndex] + escaper.Replace(option)
		}
		draft := parseGIFTQuestion(file + separator + "}")
		if q := draft.Question; draft.RejectionReason != "" || q.Body.Prompt != prompt || !slices.Equal(q.Body.Options, options) || q.Key != options[keyIndex] {
			t.Fatalf("%q read as %q, rejection reason %q", file, formatDrafts([]Draft{draft}), draft.RejectionReason)
		}
	})
}
