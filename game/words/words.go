// Package words is what the game says to the player, in each language. A
// language is a folder in assets/languages, and needs nothing else.
package words

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"slidepuzzle/assets"
)

// Language is one language. Two values are equal if they are the same one.
type Language struct{ *catalogue }

type catalogue struct {
	code  string
	tag   language.Tag
	lines func() map[string]string // by "section.key"
}

// languages starts with English, which a matcher falls back on.
var languages = sync.OnceValue(func() []Language {
	others := slices.DeleteFunc(assets.Languages(), func(code string) bool { return code == "en" })
	var all []Language
	for _, code := range append([]string{"en"}, others...) {
		lines := sync.OnceValue(func() map[string]string { return readLines(code) })
		all = append(all, Language{&catalogue{code, language.Make(code), lines}})
	}
	return all
})

func readLines(code string) map[string]string {
	var sections map[string]map[string]string
	data, err := assets.Language(code)
	if err == nil {
		err = toml.Unmarshal(data, &sections)
	}
	if err != nil {
		panic(err) // the files are built in, and tested
	}
	lines := map[string]string{}
	for section, keys := range sections {
		for key, line := range keys {
			lines[section+"."+key] = line
		}
	}
	return lines
}

// English is the language of the command line, and the one to fall back on.
func English() Language { return languages()[0] }

// For returns the best language for a list of codes or locales, most wanted
// first, such as "zh" or "zh_CN.UTF-8".
func For(locales ...string) Language {
	var have, wanted []language.Tag
	for _, l := range languages() {
		if len(locales) > 0 && l.code == locales[0] {
			return l
		}
		have = append(have, l.tag)
	}
	for _, locale := range locales {
		if end := strings.IndexAny(locale, ".@"); end >= 0 {
			locale = locale[:end]
		}
		wanted = append(wanted, language.Make(locale))
	}
	_, index, confidence := language.NewMatcher(have).Match(wanted...)
	if confidence == language.No {
		return English()
	}
	return languages()[index]
}

// System returns the language that the player's system is set to.
func System() Language { return For(systemLocales()...) }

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

// Say returns a line, with values in place of {1}, {2} and so on. A line that a
// language lacks is said in English. One that English lacks too comes out as its
// key in ⟦brackets⟧, which the screens' tests look for.
func (l Language) Say(key string, values ...string) string {
	line, ok := l.lines()[key]
	switch {
	case !ok && l != English():
		return English().Say(key, values...)
	case !ok:
		return "⟦" + key + "⟧"
	case len(values) == 0:
		return line
	}
	// One pass, so that a value which holds "{2}" stays as it is.
	var said strings.Builder
	for {
		before, after, found := strings.Cut(line, "{")
		said.WriteString(before)
		if !found {
			return said.String()
		}
		said.WriteString(values[after[0]-'1'])
		line = after[len("1}"):]
	}
}

// pluralSuffixes end the keys of the plural forms that a language may have.
var pluralSuffixes = map[plural.Form]string{
	plural.Zero: "_zero", plural.One: "_one", plural.Two: "_two", plural.Few: "_few", plural.Many: "_many",
}

// Count returns a number of things, such as "3 days".
func (l Language) Count(things string, n int) string {
	key := "count." + things
	if form := key + pluralSuffixes[plural.Cardinal.MatchPlural(l.tag, max(n, -n), 0, 0, 0, 0)]; l.lines()[form] != "" {
		key = form
	}
	return l.Say(key, strconv.Itoa(n))
}
