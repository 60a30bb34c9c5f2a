package app_test

import (
	"slices"
	"testing"

	"slidepuzzle/assets"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/typeface"
)

func TestCtrlWithPlusOrMinusStepsThroughTheTextSizes(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	var sizes []int
	for _, key := range []string{"-", "+", "=", "+", "+", "-", "0", "+"} {
		p.Ctrl(key)
		sizes = append(sizes, p.Page.TextSize)
	}
	if !slices.Equal(sizes, []int{100, 125, 160, 200, 200, 160, 100, 125}) {
		t.Errorf("the sizes are %v", sizes)
	}
	if kept := p.Reopen().Page.TextSize; kept != 125 {
		t.Errorf("the next start has text at %d%%", kept)
	}
}

func TestNoEnglishMessageNeedsAFontFromTheSystem(t *testing.T) {
	file, err := assets.MessageFile("en")
	screentest.Must(t, err)
	text := string(file) + "≤–×·…"
	if screentest.New(t).Fonts.Cover(text) != typeface.Covered {
		t.Error("a letter is missing from our own typeface")
	}
}

// withoutChinese is the fonts of a system that has none for Chinese.
type withoutChinese struct{ screen.Fonts }

func (f withoutChinese) SetLanguage(code string) typeface.Coverage {
	if code == "zh" {
		return typeface.NoFont
	}
	return f.Fonts.SetLanguage(code)
}

func TestALanguageWithNoFontLeavesEnglishAndSaysOnceWhatToInstall(t *testing.T) {
	p := screentest.New(t)
	p.Fonts = withoutChinese{Fonts: p.Fonts}
	p.Profile.Set(settings.Language.To("zh"))
	p.NextPage()
	p.Expect("Play", "no font for", "Chinese", typeface.Package)

	p.Wait(screen.NoticeTime)
	p.NextPage()
	if len(p.Notices.Waiting) > 0 {
		t.Errorf("it is said again: %s", p.Text())
	}
	if chosen := settings.Language.In(p.Profile.Settings); chosen != "zh" {
		t.Errorf("the choice has become %s", chosen)
	}
}
