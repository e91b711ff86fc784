// Command catalogtool brings every catalogue in internal/locale up to date with the English messages, and lists what is
// left to translate. Run it from the module root. Each argument is the tag of a language to add.
package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/language"

	"foothold/internal/locale"
)

const catalogDirectory = "internal/locale/catalogs"

func main() {
	if err := updateCatalogs(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "catalogtool:", err)
		os.Exit(1)
	}
}

func updateCatalogs(newTags []string) error {
	sources, err := listSourceMessages(os.DirFS("."))
	if err != nil {
		return err
	}
	catalogs, err := readCatalogs(".")
	if err != nil {
		return err
	}
	for _, text := range newTags {
		tag, err := language.Parse(text)
		if err != nil {
			return fmt.Errorf("parse language tag %q: %w", text, err)
		}
		if _, isPresent := catalogs[tag]; !isPresent {
			catalogs[tag] = locale.Catalog{}
		}
	}
	for tag, catalog := range catalogs {
		catalog = mergeCatalog(sources, catalog)
		path := filepath.Join(catalogDirectory, tag.String()+locale.CatalogExtension)
		if err := writeCatalog(path, catalog); err != nil {
			return err
		}
		for _, problem := range validateCatalog(sources, tag, catalog) {
			fmt.Printf("%s: %v\n", path, problem)
		}
	}
	return nil
}

func readCatalogs(moduleRoot string) (map[language.Tag]locale.Catalog, error) {
	files, err := os.ReadDir(filepath.Join(moduleRoot, catalogDirectory))
	if err != nil {
		return nil, err
	}
	catalogs := map[language.Tag]locale.Catalog{}
	for _, file := range files {
		tag, err := language.Parse(strings.TrimSuffix(file.Name(), locale.CatalogExtension))
		if err != nil {
			return nil, fmt.Errorf("parse language tag of %s: %w", file.Name(), err)
		}
		data, err := os.ReadFile(filepath.Join(moduleRoot, catalogDirectory, file.Name()))
		if err != nil {
			return nil, err
		}
		if catalogs[tag], err = locale.ParseCatalog(data); err != nil {
			return nil, fmt.Errorf("parse %s: %w", file.Name(), err)
		}
	}
	return catalogs, nil
}

func writeCatalog(path string, catalog locale.Catalog) error {
	var output bytes.Buffer
	encoder := toml.NewEncoder(&output)
	encoder.Indent = ""
	if err := encoder.Encode(catalog); err != nil {
		return err
	}
	return os.WriteFile(path, output.Bytes(), 0o644)
}

// messageKey is the English text of a message. A translation is outdated once either form changes.
type messageKey struct{ one, other string }

func getKey(entry locale.Entry) messageKey { return messageKey{entry.EnglishOne, entry.English} }

func indexEntries(entries []locale.Entry) map[messageKey]locale.Entry {
	entryByKey := make(map[messageKey]locale.Entry, len(entries))
	for _, entry := range entries {
		entryByKey[getKey(entry)] = entry
	}
	return entryByKey
}

// mergeCatalog returns an entry for each of sources, with its translation from catalog if there is one.
func mergeCatalog(sources []locale.Entry, catalog locale.Catalog) (merged locale.Catalog) {
	translations := indexEntries(catalog.Entries)
	for _, entry := range sources {
		if translation, isFound := translations[getKey(entry)]; isFound {
			translation.Context = entry.Context
			entry = translation
		}
		merged.Entries = append(merged.Entries, entry)
	}
	return merged
}
