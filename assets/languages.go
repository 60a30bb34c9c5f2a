package assets

import (
	"embed"
	"io/fs"
	"path"
)

// Each language is a folder, whose files part its lines by subject.
//
//go:embed languages
var languages embed.FS

// Languages lists the codes that [Language] takes.
func Languages() []string {
	folders, _ := languages.ReadDir("languages") // it is built in
	codes := make([]string, len(folders))
	for i, folder := range folders {
		codes[i] = folder.Name()
	}
	return codes
}

// Language returns the game's text in a language, by its code, such as "en",
// as one TOML document. In a line, {1}, {2} and so on stand for values.
func Language(code string) ([]byte, error) {
	folder := "languages/" + code
	files, err := fs.ReadDir(languages, folder)
	if err != nil {
		return nil, err
	}
	var document []byte
	for _, file := range files {
		text, err := languages.ReadFile(path.Join(folder, file.Name()))
		if err != nil {
			return nil, err
		}
		document = append(append(document, text...), '\n')
	}
	return document, nil
}
