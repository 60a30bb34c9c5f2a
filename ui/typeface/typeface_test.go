package typeface

import (
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"

	"slidepuzzle/game/testenv"
	"slidepuzzle/game/work"
)

func installed(family string, weight font.Weight, letters string) fontscan.Footprint {
	f := fontscan.Footprint{Family: family, Aspect: font.Aspect{Weight: weight}}
	for _, r := range letters {
		f.Runes.Add(r)
	}
	return f
}

func TestEachLanguageGetsTheRegularFontOfItsOwnCountry(t *testing.T) {
	everyLetter := ""
	for _, s := range scripts {
		everyLetter += s.sample
	}
	var windows []fontscan.Footprint
	for _, family := range []string{"simsun", "microsoftyahei", "microsoftjhenghei", "yugothic", "malgungothic"} {
		windows = append(windows, installed(family, font.WeightBold, everyLetter))
		windows = append(windows, installed(family, font.WeightNormal, everyLetter))
	}
	for code, want := range map[string]string{
		"zh":      "microsoftyahei",
		"zh-Hant": "microsoftjhenghei",
		"ja":      "yugothic",
		"ko":      "malgungothic",
	} {
		best := rankFonts(windows, []rune(scripts[code].sample), scripts[code])[0]
		if best.Family != want || best.Aspect.Weight != font.WeightNormal {
			t.Errorf("%s gets %s in the weight %v, want %s", code, best.Family, best.Aspect.Weight, want)
		}
	}
}

func TestAChineseFontDoesNotPassForAKoreanOne(t *testing.T) {
	chinese := []fontscan.Footprint{installed("microsoftyahei", font.WeightNormal, scripts["zh"].sample)}
	if fonts := rankFonts(chinese, []rune(scripts["ko"].sample), scripts["ko"]); len(fonts) > 0 {
		t.Errorf("Korean gets %s", fonts[0].Family)
	}
}

func newFonts(t *testing.T) *Fonts {
	t.Helper()
	fonts, err := New(work.NewLoop())
	if err != nil {
		t.Fatal(err)
	}
	return fonts
}

func TestEuropeanTextNeedsNoFontOfTheSystem(t *testing.T) {
	const line = "«\u00A0Łódź, İş, Їжак, œuf\u00A0» 10\u202F000 „ß“ ¿…? 4 × 4"
	fonts := newFonts(t)
	if fonts.SetLanguage("uk") != Covered || fonts.Cover(line) != Covered {
		t.Errorf("drawn as %q", fonts.Legible(line))
	}
}

func TestChangingTheLanguageChangesTheFont(t *testing.T) {
	testenv.OnlyInFull(t)
	fonts := newFonts(t)
	for code, want := range map[string]string{
		"zh":      "Noto Sans CJK SC",
		"zh-Hant": "Noto Sans CJK TC",
		"ja":      "Noto Sans CJK JP",
		"ko":      "Noto Sans CJK KR",
	} {
		for fonts.SetLanguage(code) == Seeking {
			fonts.loop.Settle()
		}
		var families []string
		for _, b := range fonts.borrowed {
			families = append(families, b.source.Metadata().Family)
		}
		if !slices.Equal(families, []string{want}) {
			t.Errorf("%s is set in %q, want %s", code, families, want)
		}
	}
}
