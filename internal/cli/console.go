package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"foothold/internal/spreadsheet"
)

// console is a command's standard streams. Results go to stdout, and progress and messages to stderr.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

// printSkillList prints description and the first maxListedCount of skills, if there are any. It sorts skills in place.
func printSkillList(streams console, description string, skills []string) {
	const maxListedCount = 5
	if len(skills) == 0 {
		return
	}
	slices.Sort(skills)
	var quotedNames []string
	for _, skill := range skills[:min(len(skills), maxListedCount)] {
		quotedNames = append(quotedNames, spreadsheet.Quote(skill))
	}
	list := strings.Join(quotedNames, ", ")
	if len(skills) > maxListedCount {
		list += fmt.Sprintf(" and %d more", len(skills)-maxListedCount)
	}
	fmt.Fprintf(streams.stderr, "Skills %s: %s.\n", description, list)
}

// newProgressBar returns a callback that renders a progress bar, or nil if stderr is not a terminal. The bar is cleared
// when fraction reaches 1.
func newProgressBar(streams console, label string) func(fraction float64) {
	const stepCount = 100
	if file, ok := streams.stderr.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return nil
	}
	bar := progressbar.NewOptions(stepCount, progressbar.OptionSetWriter(streams.stderr),
		progressbar.OptionSetDescription(label), progressbar.OptionClearOnFinish())
	return func(fraction float64) { _ = bar.Set(int(fraction*stepCount + 0.5)) } // a rendering error must not stop the command
}

// readPassword reads a line from stdin, without echo on a terminal. A flag would leave it in the shell's history.
func readPassword(streams console, prompt string) (string, error) {
	if file, ok := streams.stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		fmt.Fprint(streams.stderr, prompt)
		defer fmt.Fprintln(streams.stderr)
		password, err := term.ReadPassword(int(file.Fd()))
		return string(password), err
	}
	scanner := bufio.NewScanner(streams.stdin)
	scanner.Scan()
	return scanner.Text(), scanner.Err()
}
