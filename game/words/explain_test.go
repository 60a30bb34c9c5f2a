package words

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
)

func TestAnErrorsEnglishWordsAreShownInEnglishAlone(t *testing.T) {
	cause := errors.New("input/output error")
	_, malformed := game.ParseBoard("1 2/3")
	for _, l := range All() {
		for said, err := range map[string]error{
			l.Explain(cause): cause,
			l.Explain(&datadir.Error{Path: "/", Cause: cause}): cause,
			l.ExplainBoard(malformed):                          malformed,
		} {
			if strings.Contains(said, err.Error()) != (l.code == englishCode) {
				t.Errorf("%s says %q", l.code, said)
			}
		}
	}
}

func TestARefusedPictureIsToldByItsCause(t *testing.T) {
	folder := t.TempDir()
	for path, key := range map[string]string{
		filepath.Join(folder, "gone.png"): "unusable.missing",
		folder:                            "unusable.folder",
	} {
		_, err := picture.Open(t.Context(), path)
		wrapped := fmt.Errorf("import: %w", err)
		if got := English().Explain(wrapped); got != English().Say(key) {
			t.Errorf("%s: %s", path, got)
		}
	}
}

func TestEachKindOfTroubleHasWordsOfItsOwn(t *testing.T) {
	var troubles []error
	for problem := range problemKeys {
		troubles = append(troubles, &picture.Error{Problem: problem})
	}
	for fault := range faultKeys {
		troubles = append(troubles, &datadir.Error{Fault: fault, Path: "scores.txt", Cause: errors.ErrUnsupported})
	}

	for _, l := range All() {
		said := map[string]bool{}
		for _, trouble := range troubles {
			text := l.Explain(trouble)
			if said[text] || strings.ContainsAny(text, "⟦{") {
				t.Errorf("%s says %q of %#v", l.code, text, trouble)
			}
			said[text] = true
		}
	}
}
