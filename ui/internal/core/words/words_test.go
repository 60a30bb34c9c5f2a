package words

import (
	"maps"
	"regexp"
	"slices"
	"testing"
)

func TestNoLanguageLacksALineOrAValue(t *testing.T) {
	placeholders := func(line string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{.?.?`).FindAllString(line, -1))))
	}
	for code, load := range languages {
		if !slices.Equal(slices.Sorted(maps.Keys(load())), slices.Sorted(maps.Keys(English()))) {
			t.Errorf("%s and English have different lines", code)
		}
		for key, line := range English() {
			if load()[key] == "" || !slices.Equal(placeholders(load()[key]), placeholders(line)) {
				t.Errorf("%s: %s is %q, but in English %q", code, key, load()[key], line)
			}
		}
	}
}

func TestEveryKindOfTroubleAndStepHasALine(t *testing.T) {
	for section, keys := range map[string][]string{
		"unusable.": slices.Collect(maps.Values(problemKeys)), "trouble.": slices.Collect(maps.Values(faultKeys)),
		"step.": append(goalKeys[:], "U", "D", "L", "R"), "lesson.": goalKeys[:],
	} {
		for _, key := range keys {
			if English()[section+key] == "" {
				t.Errorf("%s%s is missing", section, key)
			}
		}
	}
}

func TestLocales(t *testing.T) {
	for locale, want := range map[string]string{"zh_CN.UTF-8": "连续 3 天", "zh-Hans": "连续 3 天", "fr_FR": "3 days", "": "3 days"} {
		if got := For(locale).Count("days", 3); got != want {
			t.Errorf("%q: %q", locale, got)
		}
	}
}

func TestAValueIsNeverExpanded(t *testing.T) {
	if got := English().Say("trouble.picture", "{2}", "No."); got != "{2} cannot be used. No." {
		t.Error(got)
	}
}
