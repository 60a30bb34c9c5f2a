package main

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/game/words"
)

func described(t *testing.T, name string) string {
	t.Helper()
	var text strings.Builder
	if err := describe(&text, name); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestTheMenuEntrySpeaksEveryLanguageAsTheGameWould(t *testing.T) {
	lines := strings.Split(described(t, "desktop"), "\n")
	if lines[0] != "[Desktop Entry]" {
		t.Errorf("it starts with %q", lines[0])
	}

	for _, l := range words.All() {
		for _, locale := range localesOf(l.Code()) {
			want := "Comment" + translation{locale: locale}.Suffix() + "=" + l.Say("package.summary")
			if !slices.Contains(lines, want) || words.For(locale).Code() != l.Code() {
				t.Errorf("want %q, and the game speaks %s there", want, words.For(locale).Code())
			}
		}
	}
}

func TestTheMetainfoHasASummaryInEveryLanguage(t *testing.T) {
	var component struct {
		Summaries []string `xml:"summary"`
	}
	if err := xml.Unmarshal([]byte(described(t, "metainfo")), &component); err != nil {
		t.Fatal(err)
	}

	for _, l := range words.All() {
		if !slices.Contains(component.Summaries, l.Say("package.summary")) {
			t.Errorf("%s is missing", l.Code())
		}
	}
}

func TestLocalesHaveARegionOnlyIfTheLanguageHas(t *testing.T) {
	for code, want := range map[string]string{"pt": "pt", "pt-PT": "pt_PT", "sr-Latn": "sr"} {
		if got := localesOf(code); !slices.Equal(got, []string{want}) {
			t.Errorf("%s gives %q", code, got)
		}
	}
}
