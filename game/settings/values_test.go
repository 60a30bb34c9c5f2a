package settings

import (
	"strings"
	"testing"

	"slidepuzzle/assets"
)

func TestAValueIsReadAsPeopleTypeIt(t *testing.T) {
	v := Values{}
	for key, value := range map[string]string{"text_size": "160 %", "theme": "Contrast", "music_volume": "55,0"} {
		if err := v.Accept(key, value); err != nil {
			t.Error(err)
		}
	}
	if TextSize.In(v) != 160 || Theme.In(v) != Contrast || MusicVolume.In(v) != 55 {
		t.Errorf("read %v as %d, %s and %d", v, TextSize.In(v), Theme.In(v), MusicVolume.In(v))
	}

	for _, code := range assets.Languages() {
		typed := strings.ToUpper(strings.ReplaceAll(code, "-", "_"))
		if got := Language.In(Values{"language": typed}); got != code {
			t.Errorf("language = %s gives %s", typed, got)
		}
	}
}

func TestAWrongValueIsRefusedWithTheRightOnes(t *testing.T) {
	cases := []struct{ key, value, want string }{
		{key: "text_size", value: "150", want: "100, 125, 160, 200"},
		{key: "text_size", value: "1e99", want: "100, 125, 160, 200"},
		{key: "style", value: "calm", want: "classic, relaxed"},
		{key: "rank_by", value: "stars", want: "moves, time, par"},
		{key: "music_volume", value: "NaN", want: "from 0 to 100"},
		{key: "key_say_gap", value: "Tab", want: "works the menus"},
	}
	for _, c := range cases {
		v := Values{}
		err := v.Accept(c.key, c.value)
		if err == nil || !strings.Contains(err.Error(), c.want) || len(v) > 0 {
			t.Errorf("%s = %s gives %v, and the values %v", c.key, c.value, err, v)
		}
	}
}

func TestAPlayerStartsFromTheHouseholdAndThenKeepsTheirOwn(t *testing.T) {
	shared := Values{"text_size": "200", "theme": "light", "hide_clock": "yes", "mute": "yes"}
	own := Values{"theme": "contrast"}

	v := shared.With(own)
	if TextSize.In(v) != 200 || Theme.In(v) != Contrast || HideClock.In(v) || !Mute.In(v) {
		t.Errorf("the player starts with %v", v)
	}

	for _, change := range shared.Inheritance(own) {
		own[change.Key] = change.Value
	}
	v = Values{"text_size": "125", "style": "relaxed"}.With(own)
	if TextSize.In(v) != 200 || Theme.In(v) != Contrast || Style.In(v) != Classic {
		t.Errorf("once the household's values have changed, the player has %v", v)
	}
}
