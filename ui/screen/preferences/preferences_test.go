package preferences_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/theme"
)

func TestComfortIsEachPlayersOwn(t *testing.T) {
	p := screentest.New(t)
	ada := p.Profile.Enrol("Ada")
	p.Profile.Keep(ada)
	p.Click("settings", "theme:3", "numbers:2", "read_aloud", "reduced_motion", "text_size:1")

	p = p.Reopen()
	if p.Page.TextSize != 125 || p.Page.Palette != theme.Contrast || !p.Page.ReducedMotion {
		t.Errorf("the page has text at %d%%, with the settings %v", p.Page.TextSize, p.Profile.Settings)
	}
	if !p.Voice.On() || !p.Profile.On(settings.LargeNumbers) {
		t.Errorf("the settings are %v", p.Profile.Settings)
	}

	p.Games.SwitchPlayer(p.Profile.Named(ada.Name()))
	p.Flush()
	if p.Page.TextSize != 100 || p.Page.Palette != theme.Dark || p.Voice.On() {
		t.Errorf("Ada's settings have become %v", p.Profile.Settings)
	}
}

func TestEveryPageFits(t *testing.T) {
	p := screentest.New(t)
	p.Click("settings")
	for _, page := range []string{"page:1", "page:2", "page:3", "page:4", "page:0"} {
		p.Click(page)
		p.CheckLayout(page)
	}
}

func TestNumbersAreSetForTheChosenStyle(t *testing.T) {
	p := screentest.New(t)
	p.Click("settings", "numbers:0", "back", "style:1", "settings", "numbers:1")
	if p.Profile.On(settings.Numbers) || !p.Profile.On(settings.RelaxedNumbers) {
		t.Errorf("the settings are %v", p.Profile.Settings)
	}
}

func TestTheLanguageCanBeChangedBackFromOneThatCannotBeRead(t *testing.T) {
	p := screentest.New(t)
	p.Click("settings")
	for _, l := range words.All() {
		p.UseLanguage(l)
		p.Expect("Language")
	}

	p.Click("language")
	p.Disk.Loop.Settle()
	p.NextPage()
	for _, l := range words.All() {
		if name := p.Page.Find("language:" + l.Code()).Name; name != l.Name() {
			t.Errorf("%s is listed as %s", l.Code(), name)
		}
	}
	p.Click("language:en")
	p.Expect("Comfort")
}

func TestWithNoVoiceReadAloudSaysWhatToInstall(t *testing.T) {
	p := screentest.New(t)
	p.Speech.NoVoice = true
	p.Click("settings", "read_aloud")
	if !strings.Contains(strings.ToLower(p.Text()), "install") {
		t.Errorf("the page says: %s", p.Text())
	}
	p.CheckLayout("comfort with no voice")
}

func TestARareSwitchShowsOnlyToThoseWhoHaveSetIt(t *testing.T) {
	dir := t.TempDir()
	screentest.WriteFile(t, filepath.Join(dir, "settings.txt"), "hide_moves = yes\n")
	p := screentest.Open(t, dir)
	p.Click("settings", "page:1", "hide_moves")
	if p.Profile.On(settings.HideMoves) || p.Page.Find("hide_moves") == nil || p.Page.Find("keep_hints_on") != nil {
		t.Errorf("with the settings %v, the page says: %s", p.Profile.Settings, p.Text())
	}
}

func TestANewKeyIsSwappedWithItsHolderAndCanBeReset(t *testing.T) {
	p := screentest.New(t)
	p.Click("settings", "page:3", "key_hint")
	p.Press(input.Tab)
	p.Expect("That key works the menus")
	p.Press("B")
	keys := p.Keys.Bound()
	if keys[settings.Hint] != "B" || keys[settings.SayBoard] != "H" {
		t.Errorf("the keys are %v", keys)
	}

	p.Wait(time.Minute)
	p.Click("reset_keys")
	if key := p.Keys.Bound()[settings.Hint]; key != "H" {
		t.Errorf("Hint has the key %s", key)
	}
}

func TestASlideCanBeGivenItsUsualLetterOnAFrenchKeyboard(t *testing.T) {
	p := screentest.New(t)
	p.Layout = map[string]string{"W": "Z", "Z": "W"}
	p.Click("settings", "page:3", "key_up")
	p.Press("W")
	keys := p.Keys.Bound()
	if keys[settings.SlideUp] != "W" || keys[settings.Undo] != "Z" {
		t.Errorf("the keys are %v", keys)
	}

	p.Click("reset_keys")
	if key := p.Keys.Bound()[settings.SlideUp]; key != "Z" {
		t.Errorf("after a reset, Up has the key %s", key)
	}
}

func TestVolumesAreSetWithoutDragging(t *testing.T) {
	p := screentest.New(t)
	p.Click("settings", "page:2", "music_volume:more", "sound_volume:less")
	mix := p.Mix()
	if mix.Music != 0.45 || mix.Effects != 0.65 {
		t.Errorf("the mix is %+v", mix)
	}
}
