package questionbank

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
)

// readFuzzedLines returns text as the readers receive it, or no lines if it is not a text file.
func readFuzzedLines(text string) []string {
	lines, _, err := spreadsheet.ReadLines(strings.NewReader(text), fileLimits)
	if err != nil {
		return nil
	}
	return lines
}

// assertDraftInvariants finalizes drafts, and asserts that they are in file order and that each one not rejected can be
// answered.
func assertDraftInvariants(t *testing.T, lines []string, drafts []Draft) {
	previousRow := 0
	for index := range drafts {
		draft := &drafts[index]
		if draft.finalize(); draft.Row <= previousRow || draft.Row > len(lines) || lines[draft.Row-1] == "" {
			t.Fatalf("draft %d has row %d, expected a non-blank line after row %d", index, draft.Row, previousRow)
		}
		if previousRow = draft.Row; draft.RejectionReason != "" {
			continue
		}
		q := draft.Question.WithKeyFormat()
		if text := q.Body.Text() + q.Key; q.Body.Prompt == "" || !utf8.ValidString(text) {
			t.Fatalf("row %d: text %q is empty or not UTF-8", draft.Row, text)
		}
		if verdict := q.Mark(q.Key).Verdict; q.Body.Kind == item.KindChoice && verdict != answer.Correct {
			t.Fatalf("row %d: key %q of options %q has verdict %v, expected Correct", draft.Row, q.Key, q.Body.Options, verdict)
		}
	}
}

func FuzzGIFT(f *testing.F) {
	for _, seed := range []string{
		"::t::[html]<p>1<sup>1</sup>/<sub>2</sub> &lt; 2?</p>{T#no}\n\n$CATEGORY: a//b\nHalf?{#\n=0.5:0.1\n=%50%1..2#near ####<b>so</b>}",
		`Find $\frac{3}{4} \times \sqrt[3]{8}$ {~4+4=9 =5+5=10 ~%50%\(x^{2}\)#a=b} now.`,
		"// note\n[markdown]**Pick** _one_ ![a](b){=a -> b =c -> d}\n\n<math><mfrac><mn>1</mn><mi>x</mi></mfrac></math>{=\\}\\\\}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines := readFuzzedLines(text)
		drafts := readGIFT(lines).Drafts
		hasContent := slices.ContainsFunc(lines, func(line string) bool { return line != "" && !strings.HasPrefix(line, "//") && !isGIFTCategory(line) })
		if hasContent != (len(drafts) > 0) {
			t.Fatalf("draft count = %d, but hasContent = %t", len(drafts), hasContent)
		}
		assertDraftInvariants(t, lines, drafts)

		// No input changes the question that follows it.
		extended := readGIFT(append(lines, "", "Half of 8?{=4 ~2}")).Drafts
		if actual, expected := formatDrafts(extended[len(drafts):]), "Half of 8? [4|2] => 4"; actual != expected {
			t.Fatalf("appended question = %q, expected %q", actual, expected)
		}
	})
}

func FuzzAiken(f *testing.F) {
	for _, seed := range []string{
		"Quiz\n\nWhich is\nlarger?\nA. $\\frac12$\nb) 0.25\nAnswer: a\nEXPLANATION: See.\nmore\nSCORE: 1\n\nNext.\n(A) 1\nwrapped\nB. A and B\nANSWER: A, B\nEnd",
		"A. Smith?\nA. 1\nHint: x\nB. 2\n\nANSWER: B) 2\nANSWER: C",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines := readFuzzedLines(text)
		bank := readAiken(lines)
		keyCount := 0
		for _, line := range lines {
			if _, isKey := parseAikenKey(line); isKey {
				keyCount++
			}
		}
		if len(bank.Drafts) < keyCount {
			t.Fatalf("draft count = %d, expected at least one for each of %d answer lines", len(bank.Drafts), keyCount)
		}
		// Text before the first question is named, and no text is invented.
		firstRow := slices.IndexFunc(lines, func(line string) bool { return line != "" }) + 1
		if firstRow > 0 && len(bank.Notes) == 0 && (len(bank.Drafts) == 0 || bank.Drafts[0].Row != firstRow) {
			t.Fatalf("row %d is neither read nor named", firstRow)
		}
		source := strings.Join(lines, "\n")
		for _, draft := range bank.Drafts {
			for _, part := range append(strings.Split(draft.Question.Body.Prompt, "\n"), draft.Question.Body.Options...) {
				if !strings.Contains(source, part) {
					t.Fatalf("row %d: %q is not in the source", draft.Row, part)
				}
			}
		}
		assertDraftInvariants(t, lines, bank.Drafts)
	})
}
