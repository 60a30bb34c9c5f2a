// Describe prints a file that tells a Linux desktop about the game, in every
// language that the game has:
//
//	describe desktop     the entry in the menu
//	describe metainfo    the page in a software centre
package main

import (
	"embed"
	"io"
	"log"
	"os"
	"strings"
	"text/template"

	"golang.org/x/text/language"

	"slidepuzzle/game/words"
)

//go:embed *.tmpl
var templateFiles embed.FS

// desktopEscapes keeps a translation on its one line of a desktop entry.
var desktopEscapes = strings.NewReplacer(`\`, `\\`, "\n", `\n`, "\r", `\r`)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: describe desktop | metainfo")
	}
	if err := describe(os.Stdout, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func describe(w io.Writer, name string) error {
	functions := template.FuncMap{"escape": desktopEscapes.Replace}
	templates, err := template.New("").Funcs(functions).ParseFS(templateFiles, "*.tmpl")
	if err != nil {
		return err
	}
	return templates.ExecuteTemplate(w, name+".tmpl", translations())
}

// A translation is the description of the game for one locale.
type translation struct {
	locale string // empty for English, which is for every locale that has no other

	Kind     string
	Summary  string
	Keywords string
	About    string
	Features string
}

func translations() []translation {
	var all []translation
	for _, l := range words.All() {
		for _, locale := range localesOf(l.Code()) {
			all = append(all, translation{
				locale:   locale,
				Kind:     l.Say("package.kind"),
				Summary:  l.Say("package.summary"),
				Keywords: l.Say("package.keywords"),
				About:    l.Say("package.about"),
				Features: l.Say("package.features"),
			})
		}
	}
	return all
}

// localesOf returns the names that a desktop has for a language. It knows the
// two scripts of Chinese only by the places that use them.
func localesOf(code string) []string {
	switch code {
	case words.English().Code():
		return []string{""}
	case "zh":
		return []string{"zh_CN", "zh_SG"}
	case "zh-Hant":
		return []string{"zh_TW", "zh_HK", "zh_MO"}
	}

	tag := language.Make(code)
	base, _ := tag.Base()
	if region, confidence := tag.Region(); confidence == language.Exact {
		return []string{base.String() + "_" + region.String()}
	}
	return []string{base.String()}
}

// Suffix follows a key in a desktop entry.
func (t translation) Suffix() string {
	if t.locale == "" {
		return ""
	}
	return "[" + t.locale + "]"
}

// Attribute follows the name of an element in XML.
func (t translation) Attribute() string {
	if t.locale == "" {
		return ""
	}
	return ` xml:lang="` + t.locale + `"`
}
