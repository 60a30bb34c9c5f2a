package words

import (
	"strings"
	"sync"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"

	"slidepuzzle/game/settings"
)

// All lists the languages, English first.
func All() []Language { return languages() }

// English is the language of the command line, and the one to fall back on.
func English() Language { return languages()[0] }

// System returns the language that the player's system is set to.
var System = sync.OnceValue(func() Language {
	locales, _ := locale.GetLocales() // with none, the answer is English
	return For(locales...)
})

// Chosen returns the language that a player has set, as it is used in the system's region.
func Chosen(values settings.Values, system Language) Language {
	code := settings.Language.In(values)
	if code == settings.System {
		return system
	}
	chosen := For(code)
	chosen.region = system.region
	return chosen
}

// For returns the nearest language to a list of codes or locales, most wanted
// first, such as "zh" or "pt_PT.UTF-8". The first that names a region gives the region.
func For(locales ...string) Language {
	var wanted []language.Tag
	for _, name := range locales {
		wanted = append(wanted, tagOf(name))
	}

	var available []language.Tag
	for _, l := range languages() {
		if len(locales) > 0 && l.code == locales[0] {
			return l
		}
		available = append(available, language.Make(l.code))
	}

	chosen := languages()[nearest(available, wanted)]
	chosen.region = regionOf(wanted)
	return chosen
}

// nearest returns the index of the best of the available languages, or 0 if none will do.
func nearest(available, wanted []language.Tag) int {
	matcher := language.NewMatcher(available)
	// Asked for all at once, the matcher would put an exact second wish before a near first one.
	for _, tag := range wanted {
		_, index, confidence := matcher.Match(tag)
		if confidence != language.No {
			return index
		}
	}
	return 0
}

func regionOf(tags []language.Tag) string {
	for _, tag := range tags {
		region, confidence := tag.Region()
		if confidence == language.Exact {
			return region.String()
		}
	}
	return ""
}

// tagOf leaves out the encoding and the modifier of a locale such as "de_DE.UTF-8@euro".
func tagOf(localeName string) language.Tag {
	localeName, _, _ = strings.Cut(localeName, ".")
	localeName, _, _ = strings.Cut(localeName, "@")
	return language.Make(localeName)
}

// tag names the language with its region, for the libraries that know their customs.
func (l Language) tag() language.Tag {
	if l.region == "" {
		return language.Make(l.code)
	}
	return language.Make(l.code + "-" + l.region)
}
