package e2e

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The transcripts hold most of what the commands print. These tests are for the rest.

func TestCommandsThatOnlyReadMakeNoDataFolder(t *testing.T) {
	commands := []string{"--version", "shuffle", "solve 1,2,0,3", "scores", "scores --speed", "journey"}
	for _, command := range commands {
		dir := filepath.Join(t.TempDir(), "data")
		got := run(t, dir, "", strings.Fields(command)...)
		if got.out == "" || got.err != "" || got.status != 0 {
			t.Errorf("%s gave %+v", command, got)
		}
		if _, err := os.Stat(dir); err == nil {
			t.Errorf("%s made a data folder", command)
		}
	}
}

func TestTheVersionIsOneLine(t *testing.T) {
	got := run(t, t.TempDir(), "", "--version")
	if !regexp.MustCompile(`^slidepuzzle \d+\.\d+\.\d+\n$`).MatchString(got.out) {
		t.Errorf("got %+v", got)
	}
}

func TestEveryCommandHasHelp(t *testing.T) {
	general := run(t, t.TempDir(), "", "--help").out
	_, list, _ := strings.Cut(general, "each with its own --help:\n")
	list, _, _ = strings.Cut(list, "\n\n")
	if !strings.Contains(list, "shuffle") {
		t.Fatalf("the help lists no commands:\n%s", general)
	}

	for line := range strings.Lines(list) {
		name := strings.Fields(line)[0]
		got := run(t, t.TempDir(), "", name, "--help")
		if !strings.HasPrefix(got.out, "Usage: slidepuzzle "+name) || got.status != 0 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestNoDisplayAndNoTerminalIsOneLineAndAFailure(t *testing.T) {
	got := run(t, t.TempDir(), "")
	if got.status != 1 || !strings.Contains(got.err, "cannot open a window") || strings.Count(got.err, "\n") != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestImportKeepsOneCopyAndGoesOnPastABadFile(t *testing.T) {
	dir := t.TempDir()
	photo := filepath.Join("assets", "pictures", "koi.jpg")
	got := run(t, dir, "", "import", photo, "main.go", photo)
	lines := strings.Fields(got.out)
	if len(lines) != 2 || lines[0] != lines[1] || got.status != 1 || !strings.Contains(got.err, "main.go: ") {
		t.Fatalf("got %+v", got)
	}
	if again := run(t, dir, "", "import", lines[0]); again != (result{out: lines[0] + "\n"}) {
		t.Errorf("importing the stored copy gave %+v", again)
	}
}

func TestScoresInEachFormat(t *testing.T) {
	const name = "=1+1 \"A\"\n\x1b[2J\u009b;@x"
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "scores.txt"), []byte(`4 112 95
4x4 98 82.45 date=2026-12-25T10:14:03Z name="=1+1 \"A\"\n\x1b[2J\u009b;@x" picture=dog par=52
4x4 9 9 assisted=yes
4x4 ninety 9
3 30 20
`), 0o644))

	want := `rank  moves  time    size  date        par  picture  name
1     98     1:22.4  4x4   2026-12-25  52   dog      =1+1 "A"\n\x1b[2J\u009b;@x
2     112    1:35.0  4x4   -           -    -        -
`
	got := run(t, dir, "", "scores", "--size", "4")
	if got.out != want || got.status != 0 || !strings.Contains(got.err, "line 4 ") {
		t.Errorf("got %+v", got)
	}

	records, err := csv.NewReader(strings.NewReader(run(t, dir, "", "scores", "--csv", "--all").out)).ReadAll()
	must(t, err)
	wantRecord := []string{"1", "98", "82.450", "4x4", "2026-12-25T10:14:03Z", `'=1+1 "A"\n\x1b[2J\u009b;'@x`}
	if len(records) != 5 || !slices.Equal(records[2][:len(wantRecord)], wantRecord) {
		t.Errorf("got %q", records)
	}

	var rows []struct{ Name string }
	text := run(t, dir, "", "scores", "--json").out
	must(t, json.Unmarshal([]byte(text), &rows))
	if len(rows) != 3 || rows[1].Name != name || strings.ContainsAny(text, "\x1b\u009b") {
		t.Errorf("got %s", text)
	}
}

func TestALaunchWithNoDisplayKeepsTheSavedGame(t *testing.T) {
	dir := t.TempDir()
	run(t, dir, "D\n", "terminal", "--seed", "1")
	run(t, dir, "", "--size", "4")
	if got := run(t, dir, "", "terminal"); !strings.Contains(got.out, "unfinished 3x3 game (1 move") {
		t.Errorf("got %+v", got)
	}
}

func TestManyBadLinesGetAFewWarningsAndACount(t *testing.T) {
	dir := t.TempDir()
	lines := "4 112 95 Ada\n" + strings.Repeat("4 x 9\n", 5000)
	must(t, os.WriteFile(filepath.Join(dir, "scores.txt"), []byte(lines), 0o644))

	got := run(t, dir, "", "scores")
	if !strings.HasSuffix(got.out, " Ada\n") || got.status != 0 {
		t.Errorf("got %.2000v", got)
	}
	if strings.Count(got.err, "\n") != 10 || !strings.Contains(got.err, " 4991 more lines") {
		t.Errorf("the warnings are %.2000s", got.err)
	}
}
