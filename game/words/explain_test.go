package words

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
)

func TestNoEnglishErrorReachesAChineseMessage(t *testing.T) {
	cause := errors.New("input/output error")
	_, malformed := game.ParseBoard("1 2/3")
	for _, said := range []string{For("zh").Explain(cause), For("zh").Explain(&datadir.Error{Path: "/", Cause: cause}), For("zh").ExplainBoard(malformed)} {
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
		"trouble.":  keysOf(t, "game/datadir/error.go", datadir.Reading, faultKeys),
	} {
		for i, key := range keys {
			if strings.HasPrefix(English().Say(section+key), "⟦") {
				t.Errorf("line %d of its kind, %s%s, is missing", i+1, section, key)
			}
		}
	}
}
