// Package words is what the game says to the player, in each language. A
// language is a folder in assets/languages, and needs nothing else.
package words

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/jeandeaual/go-locale"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"slidepuzzle/assets"
)

const englishCode = "en"

// Language is one language. Two values are equal if they are the same one.
type Language struct{ *catalogue }

type catalogue struct {
	code string
	// localizer reads the language's files when it is first called, so that a
	// language that nobody chooses costs nothing.
	localizer func() *i18n.Localizer
}

// languages starts with English, which a matcher falls back on.
var languages = sync.OnceValue(func() []Language {
	all := []Language{newLanguage(englishCode, assets.MessageFiles)}
	for _, code := range assets.Languages() {
		if code != englishCode {
			all = append(all, newLanguage(code, assets.MessageFiles))
		}
	}
	return all
})

func newLanguage(code string, readFiles func(code string) ([][]byte, error)) Language {
	load := func() *i18n.Localizer {
		files, err := readFiles(code)
		if err != nil {
			panic(err) // the files are built in, and tested
		}
		bundle := i18n.NewBundle(language.Make(code))
		bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
		for _, file := range files {
			bundle.MustParseMessageFileBytes(file, code+".toml")
		}
		return i18n.NewLocalizer(bundle, code)
	}
	return Language{&catalogue{code: code, localizer: sync.OnceValue(load)}}
}

// English is the language of the command line, and the one to fall back on.
func English() Language { return languages()[0] }

// For returns the best language for a list of codes or locales, most wanted
// first, such as "zh" or "zh_CN.UTF-8".
func For(locales ...string) Language {
	var available []language.Tag
	for _, l := range languages() {
		if len(locales) > 0 && l.code == locales[0] {
			return l
		}
		available = append(available, language.Make(l.code))
	}

	var wanted []language.Tag
	for _, name := range locales {
		wanted = append(wanted, tagOf(name))
	}
	_, index, confidence := language.NewMatcher(available).Match(wanted...)
	if confidence == language.No {
		return English()
	}
	return languages()[index]
}

// tagOf leaves out the encoding and the modifier of a locale such as "de_DE.UTF-8@euro".
func tagOf(localeName string) language.Tag {
	if end := strings.IndexAny(localeName, ".@"); end >= 0 {
		localeName = localeName[:end]
	}
	return language.Make(localeName)
}

// System returns the language that the player's system is set to.
func System() Language {
	locales, _ := locale.GetLocales() // with none, the answer is English
	return For(locales...)
}

// Code is the language's BCP 47 code, such as "en".
func (l Language) Code() string { return l.code }

// NameOf names the language of a code. Another language goes by its English
// name, which needs no other font.
func (l Language) NameOf(code string) string {
	if other := For(code); other != l {
		return other.Say("language.english_name")
	}
	return l.Say("language.name")
}

// Say returns a message, with values in place of {1}, {2} and so on.
func (l Language) Say(key string, values ...string) string {
	message := l.lookUp(i18n.LocalizeConfig{MessageID: key})
	return fillIn(message, values)
}

// Count returns a number of things, such as "3 days". The number stands for
// {1} in the message, and any other values for {2} and so on.
func (l Language) Count(things string, n int, others ...string) string {
	message := l.lookUp(i18n.LocalizeConfig{MessageID: "count." + things, PluralCount: n})
	return fillIn(message, append([]string{strconv.Itoa(n)}, others...))
}

// lookUp gives the English for a message that the language lacks. If English
// lacks it too, it gives the key in ⟦brackets⟧, which the screens' tests look for.
func (l Language) lookUp(wanted i18n.LocalizeConfig) string {
	wanted.TemplateParser = template.IdentityParser{} // fillIn does the placeholders
	message, err := l.localizer().Localize(&wanted)
	switch {
	case err == nil:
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
