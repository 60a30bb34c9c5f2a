// Package words is what the game says to the player, in each language. A
// language is its messages in assets/languages, and needs no Go.
package words

import (
	"fmt"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"slidepuzzle/assets"
)

const englishCode = "en"

// Language is one language, as it is used in one region.
type Language struct {
	*catalogue
	// region decides how numbers are written and when the week starts. It is "" if it is not known.
	region string
}

// catalogue is the messages of a language, which all its regions share.
type catalogue struct {
	code string
	// localizer reads the language's file when it is first called, so that a
	// language that nobody chooses costs nothing.
	localizer func() *i18n.Localizer
}

// languages starts with English, which a matcher falls back on.
var languages = sync.OnceValue(func() []Language {
	all := []Language{newLanguage(englishCode, assets.MessageFile)}
	for _, code := range assets.Languages() {
		if code != englishCode {
			all = append(all, newLanguage(code, assets.MessageFile))
		}
	}
	return all
})

func newLanguage(code string, readFile func(code string) ([]byte, error)) Language {
	load := func() *i18n.Localizer {
		file, err := readFile(code)
		if err != nil {
			panic(err) // the files are built in, and tested
		}
		bundle := i18n.NewBundle(language.Make(code))
		bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
		bundle.MustParseMessageFileBytes(file, code+".toml")
		return i18n.NewLocalizer(bundle, code)
	}
	return Language{catalogue: &catalogue{code: code, localizer: sync.OnceValue(load)}}
}

// Code is the language's BCP 47 code, such as "en".
func (l Language) Code() string { return l.code }

// Name is what the language calls itself, such as "Deutsch".
func (l Language) Name() string { return l.Say("language.name") }

// EnglishName is for where the language's own letters cannot be shown.
func (l Language) EnglishName() string { return l.Say("language.english_name") }

// Say returns a message, with values in place of {1}, {2} and so on.
func (l Language) Say(key string, values ...string) string {
	message := l.lookUp(i18n.LocalizeConfig{MessageID: key})
	return fillIn(message, values)
}

// Count returns a number of things, such as "3 days". The number stands for
// {1} in the message, and any other values for {2} and so on.
func (l Language) Count(things string, n int, others ...string) string {
	message := l.lookUp(i18n.LocalizeConfig{MessageID: "count." + things, PluralCount: n})
	return fillIn(message, append([]string{l.Number(n)}, others...))
}

// lookUp gives the English for a message that the language lacks. If English
// lacks it too, it gives the key in ⟦brackets⟧, which the screens' tests look for.
func (l Language) lookUp(wanted i18n.LocalizeConfig) string {
	wanted.TemplateParser = template.IdentityParser{} // fillIn does the placeholders
	// For a plural form that is missing, such as that for millions, this gives the "other" one and an error.
	message, _ := l.localizer().Localize(&wanted)
	switch {
	case message != "":
		return message
	case l.code != englishCode:
		return English().lookUp(wanted)
	default:
		return "⟦" + wanted.MessageID + "⟧"
	}
}

// fillIn replaces the placeholders in one pass, so that a value which itself
// holds "{2}" stays as it is.
func fillIn(message string, values []string) string {
	if len(values) == 0 {
		return message
	}
	var pairs []string
	for i, value := range values {
		pairs = append(pairs, fmt.Sprintf("{%d}", i+1), value)
	}
	return strings.NewReplacer(pairs...).Replace(message)
}
