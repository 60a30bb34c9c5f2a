// Package words is what the game says to the player, in each language.
package words

import (
	"strconv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"slidepuzzle/assets"
)

// Language is the lines of one language, by "section.key".
type Language map[string]string

var languages = map[string]func() Language{"en": lazily("en"), "zh": lazily("zh")}

func lazily(code string) func() Language {
	return sync.OnceValue(func() Language {
		var sections map[string]map[string]string
		data, err := assets.Language(code)
		if err == nil {
			err = toml.Unmarshal(data, &sections)
		}
		if err != nil {
			panic(err) // the files are built in, and tested
		}
		lines := Language{}
		for section, keys := range sections {
			for key, line := range keys {
				lines[section+"."+key] = line
			}
		}
		return lines
	})
}

// English is the language of the command line, and the one to fall back on.
func English() Language { return languages["en"]() }

// For returns the language of a code or a locale, such as "zh" or
// "zh_CN.UTF-8", or else English.
func For(locale string) Language {
	code := strings.ToLower(locale)
	if end := strings.IndexAny(code, "_-.@"); end >= 0 {
		code = code[:end]
	}
	if load, ok := languages[code]; ok {
		return load()
	}
	return English()
}

// System returns the language that the player's system is set to.
func System() Language { return For(systemLocale()) }

// Say returns a line, with values in place of {1}, {2} and {3}. A line that is
// missing comes out as its key in ⟦brackets⟧, which the screens' tests look for.
func (l Language) Say(key string, values ...string) string {
	line, ok := l[key]
	if !ok {
		return "⟦" + key + "⟧"
	}
	if len(values) == 0 {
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

// Count returns a number of things, such as "3 days".
func (l Language) Count(things string, n int) string {
	if n == 1 {
		return l.Say("count." + things + "_one")
	}
	return l.Say("count."+things, strconv.Itoa(n))
}
