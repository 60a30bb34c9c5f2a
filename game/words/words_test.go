package words

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"

	"golang.org/x/text/language"
)

func TestNoLanguageLacksALineOrAValue(t *testing.T) {
	placeholders := func(line string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{.?.?`).FindAllString(line, -1))))
	}
	keys := func(l Language) []string { // plural forms differ from language to language
		return slices.DeleteFunc(slices.Sorted(maps.Keys(l.lines())), regexp.MustCompile(`^count\..*_(zero|one|two|few|many)$`).MatchString)
	}
	for _, l := range languages() {
		if !slices.Equal(keys(l), keys(English())) {
			t.Errorf("%s and English have different lines", l.code)
		}
		for _, key := range keys(English()) {
			if own, english := l.lines()[key], English().lines()[key]; own == "" || !slices.Equal(placeholders(own), placeholders(english)) {
				t.Errorf("%s: %s is %q, but in English %q", l.code, key, own, english)
			}
		}
	}
}

func TestAMissingLineIsSaidInEnglishAndPluralsFollowTheLanguage(t *testing.T) {
	polish := Language{&catalogue{"pl", language.Polish, func() map[string]string {
		return map[string]string{"count.moves_one": "1 ruch", "count.moves_few": "{1} ruchy", "count.moves": "{1} ruchów"}
	}}}
	got := []string{polish.Count("moves", 1), polish.Count("moves", 22), polish.Count("moves", 25), polish.Say("common.back"), English().Count("moves", 1)}
	if want := []string{"1 ruch", "22 ruchy", "25 ruchów", "Back", "1 move"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestNoEnglishErrorReachesAChineseMessage(t *testing.T) {
	cause := errors.New("input/output error")
	_, malformed := game.ParseBoard("1 2/3")
	for _, said := range []string{For("zh").Explain(cause), For("zh").Explain(&store.Error{Path: "/", Cause: cause}), For("zh").ExplainBoard(malformed)} {
		if regexp.MustCompile(`[a-z]{3}`).MatchString(said) {
			t.Error(said)
		}
	}
}

// keysOf returns the key of every value of an enumeration, which is empty for one
// that has none. It counts the values in their source file's first block of constants.
func keysOf[E ~int](t *testing.T, path string, first E, keys map[E]string) (all []string) {
	file, err := parser.ParseFile(token.NewFileSet(), filepath.Join("../..", path), nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, declaration := range file.Decls {
		if block, ok := declaration.(*ast.GenDecl); ok && block.Tok == token.CONST {
			for i := range block.Specs {
				all = append(all, keys[first+E(i)])
			}
			break
		}
	}
	if len(all) < len(keys) {
		t.Fatalf("%s declares %d values, but %d have keys", path, len(all), len(keys))
	}
	return all
}

func TestEveryKindOfTroubleHasALine(t *testing.T) {
	for section, keys := range map[string][]string{
		"unusable.": keysOf(t, "assets/picture/errors.go", picture.Missing, problemKeys),
		"trouble.":  keysOf(t, "game/datadir/error.go", store.Reading, faultKeys),
	} {
		for i, key := range keys {
			if English().lines()[section+key] == "" {
				t.Errorf("line %d of its kind, %s%s, is missing", i+1, section, key)
			}
		}
	}
}

func TestLocales(t *testing.T) {
	for locale, want := range map[string]string{"zh_CN.UTF-8": "连续 3 天", "zh-Hans": "连续 3 天", "la_VA": "3 days", "C": "3 days", "la:zh_CN": "连续 3 天", "en_GB:zh": "3 days", "": "3 days"} {
		if got := For(strings.Split(locale, ":")...).Count("days", 3); got != want {
			t.Errorf("%q: %q", locale, got)
		}
	}
}

func TestAValueIsNeverExpanded(t *testing.T) {
	if got := English().Say("trouble.picture", "{2}", "No."); got != "{2} cannot be used. No." {
		t.Error(got)
	}
}
