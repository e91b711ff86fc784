// Release builds an archive for each target in dist/, with checksums. Run it from the repository's root:
//
//	go run ./internal/release [linux/amd64 ...]
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const outputDirectory = "dist"

func main() {
	log.SetFlags(0)
	targets := os.Args[1:]
	if len(targets) == 0 {
		targets = []string{"linux/amd64", "linux/arm64", "darwin/arm64", "darwin/amd64", "windows/amd64"}
	}
	var checksums strings.Builder
	for _, target := range targets {
		name, archive, err := buildArchive(target)
		if err == nil {
			err = writeFile(filepath.Join(outputDirectory, name), archive)
		}
		if err != nil {
			log.Fatalf("%s: %v", target, err)
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(outputDirectory, name))
	}
	if err := writeFile(filepath.Join(outputDirectory, "SHA256SUMS"), []byte(checksums.String())); err != nil {
		log.Fatal(err)
	}
}

func buildArchive(target string) (name string, archive []byte, err error) {
	goos, goarch, _ := strings.Cut(target, "/")
	stagingDirectory, err := os.MkdirTemp("", "foothold-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stagingDirectory)
	name = "foothold-" + goos + "-" + goarch
	packageDirectory := filepath.Join(stagingDirectory, name)
	runGo := func(args ...string) (string, error) {
		command := exec.Command("go", args...)
		command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch)
		command.Stderr = os.Stderr
		out, err := command.Output()
		return strings.TrimSpace(string(out)), err
	}
	if _, err := runGo("build", "-buildvcs=auto", "-trimpath", "-ldflags=-s -w", "-o", packageDirectory+string(filepath.Separator), "."); err != nil {
		return "", nil, err
	}
	if err := copyDocuments(packageDirectory, runGo); err != nil {
		return "", nil, err
	}
	if goos == "linux" {
		if err := copyServiceFiles(packageDirectory); err != nil {
			return "", nil, err
		}
	}
	if goos == "windows" {
		archive, err = buildZip(os.DirFS(stagingDirectory))
		return name + ".zip", archive, err
	}
	archive, err = buildTarGz(os.DirFS(stagingDirectory))
	return name + ".tar.gz", archive, err
}

func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
