package assets

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

// A language is a go-i18n message file that is named for its code, or a folder of such files.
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

// MessageFiles returns the contents of each of a language's files.
func MessageFiles(code string) ([][]byte, error) {
	folder := path.Join("languages", code)
	single, err := languages.ReadFile(folder + ".toml")
	if err == nil {
		return [][]byte{single}, nil
	}

	entries, err := fs.ReadDir(languages, folder)
	if err != nil {
		return nil, err
	}

	var files [][]byte
	for _, entry := range entries {
		data, err := languages.ReadFile(path.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		files = append(files, data)
	}
	return files, nil
}
