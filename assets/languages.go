package assets

import "embed"

//go:embed languages/*.toml
var languages embed.FS

// Language returns the TOML file of the window's text in a language, by its
// code, such as "en".
func Language(code string) ([]byte, error) { return languages.ReadFile("languages/" + code + ".toml") }
