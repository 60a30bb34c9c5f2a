package screentest

import (
	"testing"

	"slidepuzzle/game/settings"
	"slidepuzzle/game/testenv"
	"slidepuzzle/game/words"
	"slidepuzzle/game/work"
	"slidepuzzle/ui/typeface"
)

// languageFonts are shared by all tests, none of which run in parallel, since an East Asian font is slow to read.
var languageFonts = map[string]*typeface.Fonts{}

func fontsFor(t *testing.T, l words.Language) *typeface.Fonts {
	t.Helper()
	fonts := languageFonts[l.Code()]
	if fonts == nil {
		loop := work.NewLoop()
		var err error
		fonts, err = typeface.New(loop)
		Must(t, err)
		fonts.SetLanguage(l.Code())
		loop.Settle()
		languageFonts[l.Code()] = fonts
	}
	if fonts.SetLanguage(l.Code()) != typeface.Covered {
		testenv.Missing(t, "a font for "+l.EnglishName())
	}
	return fonts
}

// UseLanguage sets the player's language, with its font ready.
func (p *Driver) UseLanguage(l words.Language) {
	p.T.Helper()
	p.Fonts = fontsFor(p.T, l)
	p.Profile.Set(settings.Language.To(l.Code()))
	p.NextPage()
}
