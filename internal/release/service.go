package main

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

//go:embed linux
var serviceFiles embed.FS

// copyServiceFiles writes the systemd unit, its settings and its scripts to packageDirectory, beside the program.
func copyServiceFiles(packageDirectory string) error {
	entries, err := serviceFiles.ReadDir("linux")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		content, err := serviceFiles.ReadFile("linux/" + entry.Name())
		if err != nil {
			return err
		}
		mode := fs.FileMode(0o644)
		if strings.HasPrefix(string(content), "#!") {
			mode = 0o755
		}
		if err := os.WriteFile(filepath.Join(packageDirectory, entry.Name()), content, mode); err != nil {
			return err
		}
	}
	return nil
}
