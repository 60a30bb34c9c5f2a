package sound

import (
	"io/fs"
	"strings"
	"syscall"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"slidepuzzle/assets"
)

func TestEveryProblemHasALineInEachLanguage(t *testing.T) {
	for _, code := range []string{"en", "zh"} {
		var sections map[string]map[string]any
		text, err := assets.Language(code)
		must(t, err)
		must(t, toml.Unmarshal(text, &sections))
		for problem := range problemCount {
			if section, key, _ := strings.Cut(problem.Key(), "."); sections[section][key] == nil || problem.Error() == "" {
				t.Errorf("%s has no line for problem %d, %q", code, int(problem), problem.Key())
			}
		}
	}
}

func TestAFailingDiskIsNotCalledDamage(t *testing.T) {
	cause := classify(&fs.PathError{Op: "read", Path: "tune.mp3", Err: syscall.EIO})
	if got := newTrackError("tune.mp3", cause).Problem; got != Unreadable {
		t.Errorf("got %q", got)
	}
}
