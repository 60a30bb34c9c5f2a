package widget

import (
	"strings"
	"testing"

	"slidepuzzle/ui/theme"
)

func TestLinesBreakWhereTheLanguageAllows(t *testing.T) {
	const sixLetters = 60
	for what, want := range map[string]string{
		"Japanese breaks between any two letters":      "タイルを動か|します",
		"no line starts with a full stop":              "タイルを押|す。次へ",
		"or with a small kana":                         "この写真を|もっと見る",
		"or with the mark for a long vowel":            "新しい絵の|ページ",
		"no line ends with an opening bracket":         "请先按一下|「提示」",
		"no line starts with a Chinese comma":          "请先移动空|格，再滑动",
		"Korean breaks at spaces":                      "타일을 |움직이세요.",
		"and keeps a number with its ending":           "그 타일 |5를",
		"but splits a word that is longer than a line": "가나다라마바|사아",
		"French keeps its question mark":               "Y |vois\u00A0?",
	} {
		text := strings.ReplaceAll(want, "|", "")
		var lines []string
		for _, line := range newPage(&Router{}).Wrap(text, theme.Body, sixLetters) {
			lines = append(lines, line.Text)
		}
		if got := strings.Join(lines, "|"); got != strings.ReplaceAll(want, " |", "|") {
			t.Errorf("%s: got %q, want %q", what, got, want)
		}
	}
}
