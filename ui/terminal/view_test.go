package terminal

import (
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/words"
)

func playingLevel(t *testing.T, id string) *full {
	t.Helper()
	s, err := datadir.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	d := disk.New(s)
	f := &full{table: &table{Language: words.English(), disk: d, profile: player.Open(d)}}
	f.games = session.New(d, f.profile, time.Now)
	t.Cleanup(func() {
		if err := f.close(func(err error) { t.Error(err) }); err != nil {
			t.Error(err)
		}
	})
	level, _ := journey.Find(id)
	f.start(mode.Level(level))
	return f
}

var escapes = regexp.MustCompile(`\x1b\[[HKJ]`)

func (f *full) text(width int) string { return escapes.ReplaceAllString(f.view(width, 40), "") }

func TestAGuidedLevelShowsItsTaskAndTicksOnlyItsTiles(t *testing.T) {
	text := playingLevel(t, "3-1").text(80)
	for _, want := range []string{"Level 3-1: Bring 1, 2 and 3 home", "Hint: slide 6 down", "1✓"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
	if strings.Contains(text, "8✓") {
		t.Errorf("8 is ticked, though it has to move:\n%s", text)
	}
}

func TestNothingIsWrittenInTheLastColumn(t *testing.T) {
	f := playingLevel(t, "3-1")
	for width := 16; width <= 120; width++ {
		for line := range strings.SplitSeq(f.text(width), "\r\n") {
			if utf8.RuneCountInString(strings.TrimRight(line, " ")) >= width {
				t.Errorf("%q fills a width of %d", line, width)
			}
		}
	}
}
