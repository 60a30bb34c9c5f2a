package assets

import (
	"embed"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// A language is a go-i18n message file that is named for its code.
//
//go:embed languages
var languages embed.FS

// Languages lists the codes of the languages, such as "en".
func Languages() []string {
	entries, _ := languages.ReadDir("languages") // it is built in
	codes := make([]string, len(entries))
	for i, entry := range entries {
		codes[i] = strings.TrimSuffix(entry.Name(), ".toml")
	}
	return codes
}

// MessageFile returns the text of a language's file, without any byte-order mark that an editor has added.
func MessageFile(code string) ([]byte, error) {
	data, err := languages.ReadFile("languages/" + code + ".toml")
	if err != nil {
		return nil, err
	}
	return unicode.UTF8BOM.NewDecoder().Bytes(data)
}
