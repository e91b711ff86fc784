package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var licenceFilePattern = regexp.MustCompile(`(?i)^(.*licen[cs]e|copying|notice|patents)[^.]*(\.md|\.txt)?$`)

// copyDocuments copies the README, docs/ and the licences of everything built into the program to packageDirectory.
func copyDocuments(packageDirectory string, runGo func(...string) (string, error)) error {
	goroot, err := runGo("env", "GOROOT")
	if err != nil {
		return err
	}
	modules, err := runGo("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", ".")
	if err != nil {
		return err
	}
	sources := map[string]string{"go": goroot, "fonts": "static/fonts", "htmx": "static/htmx"}
	for line := range strings.Lines(modules) {
		if module, source, found := strings.Cut(strings.TrimSpace(line), " "); found {
			sources[module] = source
		}
	}
	for name, source := range sources {
		copiedCount, err := copyFiles(source, filepath.Join(packageDirectory, "licences", name), licenceFilePattern.MatchString)
		if err != nil {
			return err
		}
		if copiedCount == 0 {
			return fmt.Errorf("%s has no licence file in %s", name, source)
		}
	}
	if _, err := copyFiles(".", packageDirectory, func(name string) bool { return name == "README.md" || licenceFilePattern.MatchString(name) }); err != nil {
		return err
	}
	return os.CopyFS(filepath.Join(packageDirectory, "docs"), os.DirFS("docs"))
}

func copyFiles(sourceDirectory, targetDirectory string, shouldCopy func(name string) bool) (copiedCount int, err error) {
	entries, err := os.ReadDir(sourceDirectory)
	if err != nil {
		return 0, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !shouldCopy(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(sourceDirectory, entry.Name()))
		if err == nil {
			err = writeFile(filepath.Join(targetDirectory, entry.Name()), text)
		}
		if err != nil {
			return copiedCount, err
		}
		copiedCount++
	}
	return copiedCount, nil
}
