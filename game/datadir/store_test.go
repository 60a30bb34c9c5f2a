package datadir

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir/textfile"
	"slidepuzzle/scores"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newStore(t testing.TB) *Store {
	t.Helper()
	s, err := Open(filepath.Join(t.TempDir(), "我的 data"))
	must(t, err)
	return s
}

func write(t testing.TB, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func score(moves int) scores.Entry {
	return scores.Entry{Size: game.Square(4), Moves: moves, Time: time.Second, Name: "李 雷"}
}

// asSaved gives text as editors and spreadsheets save it.
func asSaved(text string) map[string]string {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(strings.TrimSpace(text))
	ansi, _ := charmap.Windows1252.NewEncoder().String(crlf)
	return map[string]string{
		"clean": text, "crlf": crlf, "cr": strings.ReplaceAll(text, "\n", "\r"), "mark": "\uFEFF" + text,
		"utf-16": little, "bare utf-16": big, "ansi": ansi, "no last newline": strings.TrimSpace(text),
		"title": "Our file\n\n" + text,
	}
}

func TestEditingScoresLeavesOtherLinesAlone(t *testing.T) {
	for form, text := range asSaved("3 20 9.5 name=Zoë mood=fine\nwhat is this\n4x4 112 95\n") {
		t.Run(form, func(t *testing.T) {
			s := newStore(t)
			write(t, s.ScoresPath(), text)
			must(t, s.AddScore(score(1)))
			must(t, s.AddScore(score(2)))
			must(t, s.AmendScore(score(1), score(3)))
			must(t, s.RemoveScore(score(2)))
			entries, bad, err := s.Scores()
			must(t, err)
			if len(entries) != 3 || entries[0].Name != "Zoë" || entries[2] != score(3) || len(bad) != 1 {
				t.Errorf("read %v, and reported %v", entries, bad)
			}
			if !bytes.HasPrefix(read(t, s.ScoresPath()), []byte(text)) {
				t.Error("the earlier lines were rewritten")
			}
		})
	}
}

func TestRemovingTheOnlyScore(t *testing.T) {
	s := newStore(t)
	must(t, s.AddScore(score(1)))
	must(t, s.RemoveScore(score(1)))
	if left := read(t, s.ScoresPath()); len(left) != 0 {
		t.Errorf("left %q", left)
	}
}

func settingsOf(t *testing.T, s *Store) (map[string]string, []scores.BadLine) {
	t.Helper()
	values := map[string]string{}
	bad, err := s.Settings(func(key, value string) error {
		if key != "name" && key != "slide_speed" {
			return ErrUnknownKey
		}
		values[key] = value
		return nil
	})
	must(t, err)
	return values, bad
}

func TestSettingsAsPeopleSaveThem(t *testing.T) {
	want := map[string]string{"name": "Zoë L", "slide_speed": "fast"}
	texts := asSaved("name = \"Zoë L\"\nslide_speed = fast\n")
	for _, text := range []string{
		"key\tvalue\nName\tZoë L\t\nslide speed\tfast", "name;=;Zoë L\n;;\nslide_speed;=;fast",
		`"name","Zoë L"` + "\nSlide-Speed: fast # a note", `"name = ""Zoë L"""` + "\nslide_speed fast",
		`name,"""Zoë L"""` + "\n" + `"slide_speed","=","fast"`,
	} {
		texts[text] = text
	}
	for form, text := range texts {
		s := newStore(t)
		write(t, s.SettingsPath(), text)
		if got, bad := settingsOf(t, s); !maps.Equal(got, want) || bad != nil {
			t.Errorf("%q: read %q, and reported %v", form, got, bad)
		}
	}
}

func TestSettingsKeepAndReportWhatTheyDoNotKnow(t *testing.T) {
	s := newStore(t)
	write(t, s.SettingsPath(), "nam = A\r\nname = A\r\n# mine\r\n???")
	must(t, s.SetSetting("name", "B"))
	must(t, s.SetSetting("slide_speed", "slow"))
	if got := string(read(t, s.SettingsPath())); got != "nam = A\r\nname = B\r\n# mine\r\n???\r\nslide_speed = slow\r\n" {
		t.Errorf("wrote %q", got)
	}
	if _, bad := settingsOf(t, s); len(bad) != 2 || bad[0].Number != 1 || bad[1].Number != 4 {
		t.Errorf("reported %v", bad)
	}
}

func FuzzSettings(f *testing.F) {
	for _, value := range []string{"", "=", ":a", `"`, "a\nb", "\x1b[2J", `C:\new\tune.ogg`, "a # b", "\uFFFD", "\xff\xfea"} {
		f.Add([]byte(value), value)
	}
	f.Fuzz(func(t *testing.T, file []byte, value string) {
		pairs := parsePairs(textfile.Parse(textfile.Parse(file).Append(formatPair("name", value))).Lines())
		if len(pairs) == 0 || pairs[len(pairs)-1].value != value {
			t.Errorf("%q added to %q came back as %v", value, file, pairs)
		}
	})
}

func TestALinkedFileStaysLinked(t *testing.T) {
	s, shared := newStore(t), filepath.Join(t.TempDir(), "shared.txt")
	write(t, shared, "")
	must(t, os.MkdirAll(s.Dir(), 0o755))
	must(t, os.Symlink(shared, s.ScoresPath()))
	must(t, s.AddScore(score(1)))
	if got := string(read(t, shared)); got != score(1).String()+"\n" {
		t.Errorf("the link's target holds %q", got)
	}
	must(t, os.Remove(shared))
	err := s.AddScore(score(2))
	if target, _ := os.Readlink(s.ScoresPath()); faultOf(err) != Writing || target != shared {
		t.Errorf("with the target away: %v, and the link leads to %q", err, target)
	}
}

func TestGallery(t *testing.T) {
	s := newStore(t)
	added, err := s.AddPicture("0a", "Day = one", ".png", []byte("picture"), []byte("small"))
	must(t, err)
	added.Frame = sampleRecord().Frame
	must(t, s.SetFrame("0a", added.Frame))
	if got := s.Pictures(); !slices.Equal(got, []Picture{added}) || added.Title != "Day = one" {
		t.Errorf("listed %v, want %v", got, added)
	}
	if _, found := s.Picture("../pictures/0a"); found {
		t.Error("a path was taken for an ID")
	}
	must(t, s.RemovePicture("0a"))
	if left, _ := filepath.Glob(s.path("*", "0a*")); left != nil {
		t.Errorf("left %v", left)
	}
}

func faultOf(err error) Fault {
	if fault, ok := errors.AsType[*Error](err); ok {
		return fault.Fault
	}
	return -1
}

// BenchmarkLeaderboard opens a leaderboard of 100,000 scores, beside only
// reading the file and splitting it into words.
func BenchmarkLeaderboard(b *testing.B) {
	s := newStore(b)
	var text strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&text, "4x4 %d %d.%03d date=2026-12-25T10:14:03Z name=\"Ada L\" picture=dog par=52 replay=%d\n", 60+i*7919%300, 20+i%400, i%1000, i)
	}
	write(b, s.ScoresPath(), text.String())
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			entries, _, err := s.Scores()
			must(b, err)
			games := scores.Ranked(entries, game.Square(4))
			scores.ByMoves.Sorted(games)
			scores.Summarize(games)
		}
	})
	b.Run("baseline", func(b *testing.B) {
		for b.Loop() {
			data, err := os.ReadFile(s.ScoresPath())
			must(b, err)
			_ = strings.Fields(string(data))
		}
	})
}

func TestSettingsHaveLimitsAndKeepWhatIsPastThem(t *testing.T) {
	s := newStore(t)
	text := "slide_speed = " + strings.Repeat("x", 1<<20) + "\nname = " + strings.Repeat("x", scores.LongestName+1) + "\n"
	write(t, s.SettingsPath(), text)
	must(t, s.SetSetting("slide_speed", "slow"))
	values, bad := settingsOf(t, s)
	want := []scores.BadLine{{Number: 1, Reason: "it is longer than 16 KB"}, {Number: 2, Reason: "a name may have at most 256 letters"}}
	if len(values) != 1 || !slices.Equal(bad, want) || !bytes.HasPrefix(read(t, s.SettingsPath()), []byte(text)) {
		t.Errorf("read %.50q, and reported %v", values, bad)
	}
}
