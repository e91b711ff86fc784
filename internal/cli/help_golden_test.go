package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"gotest.tools/v3/golden"

	"foothold/internal/testfixture"
)

// listCommands returns node and every command under it.
func listCommands(node *kong.Node) []*kong.Node {
	nodes := []*kong.Node{node}
	for _, child := range node.Children {
		nodes = append(nodes, listCommands(child)...)
	}
	return nodes
}

func TestHelpMatchesGoldenFile(t *testing.T) {
	t.Setenv("COLUMNS", "120")
	var help strings.Builder
	parser, err := newParser(t.Context(), console{stdout: &help, stderr: &help})
	testfixture.Must(t, err)
	for _, command := range listCommands(parser.Model.Node) {
		var path []string
		for node := command; node.Parent != nil; node = node.Parent {
			path = append([]string{node.Name}, path...)
		}
		fmt.Fprintf(&help, "\n$ %s --help\n", command.FullPath())
		// Exit does not return in production. Here it does, and Parse then reports missing arguments.
		exitCode := -1
		parser.Exit = func(code int) { exitCode = code }
		if _, err := parser.Parse(append(path, "--help")); exitCode != 0 {
			t.Fatalf("exit code of %s --help = %d (error %v), expected 0", command.FullPath(), exitCode, err)
		}
	}
	golden.Assert(t, help.String(), "help.golden")
}

func TestEveryCommandAndFlagHasNameTag(t *testing.T) {
	parser, err := newParser(t.Context(), console{})
	testfixture.Must(t, err)
	for _, command := range listCommands(parser.Model.Node) {
		if command.Parent != nil && command.Tag.Name == "" {
			t.Errorf("command %q has no name tag", command.FullPath())
		}
		values := command.Positional
		for _, flag := range command.Flags {
			if flag != parser.Model.HelpFlag {
				values = append(values, flag.Value)
			}
		}
		for _, value := range values {
			if value.Tag.Name == "" {
				t.Errorf("%q of command %q has no name tag", value.Name, command.FullPath())
			}
		}
	}
}
