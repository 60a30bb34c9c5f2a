package e2e

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestCommandsPrintWhatScriptsExpect(t *testing.T) {
	for want, args := range map[string][]string{
		"3 2 5 6/4 15 7 0/13 12 11 14/9 8 1 10\n": {"shuffle", "--seed", "2026"},
		"1 2 8 3/9 5 0 4/6 10 7 11\n":             {"--size", "4x3", "shuffle", "--seed=7", "--walk", "20"},
		"2 optimal LL\n":                          {"solve", "1 2 3/4 5 6/0 7 8"},
		"1 optimal L\n":                           {"solve", "--fast", "[1,2,3,4,5,6,7,0,8]"},
		"0 optimal\n":                             {"solve", "1 2 3\n4 _ 6\n7 8 9"},
		"No scores yet.\n":                        {"scores"},
		"[]\n":                                    {"scores", "--json"},
		"slidepuzzle 1.1.0\n":                     {"--version"},
	} {
		dir := filepath.Join(t.TempDir(), "data")
		if got := run(t, dir, "", args...); got != (result{out: want}) {
			t.Errorf("%q gave %+v, want %q", args, got, want)
		}
		if _, err := os.Stat(dir); err == nil {
			t.Errorf("%q made a data folder", args)
		}
	}
}

func TestEveryCommandHasHelp(t *testing.T) {
	general := run(t, t.TempDir(), "", "--help").out
	for _, name := range []string{"terminal", "shuffle", "solve", "import", "scores"} {
		got := run(t, t.TempDir(), "", name, "--help")
		if !strings.HasPrefix(got.out, "Usage: slidepuzzle "+name) || got.status != 0 || !strings.Contains(general, "\n  "+name) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestMistakesGetOneLineAndTheirStatus(t *testing.T) {
	for _, c := range []struct {
		status int
		says   string
		args   []string
	}{
		{1, "swap tiles 8 and 7", []string{"--board", "1,2,3,4,5,6,8,7,0"}},
		{1, "swap tiles 8 and 7", []string{"solve", "1,2,3,4,5,6,8,7,0"}},
		{1, "too large", []string{"solve", strings.Repeat("1 ", 121)}},
		{1, "already solved", []string{"terminal", "--board", "1 2/3 0"}},
		{1, "each side must be 2 to 10", []string{"shuffle", "--size", "11"}},
		{1, "--seed is a whole number", []string{"shuffle", "--seed", "x"}},
		{1, "--timeout is a time", []string{"solve", "--timeout", "soon"}},
		{1, "no such file", []string{"gone.jpg", "--size", "3"}},
		{1, "cannot open a window", nil},
		{2, "neither a command nor a file", []string{"shufle"}},
		{2, "unknown flag", []string{"scores", "--xml"}},
		{2, "--bom goes with --csv", []string{"scores", "--bom"}},
		{2, "unexpected argument", []string{"shuffle", "4"}},
		{2, "name a picture", []string{"import"}},
	} {
		got := run(t, t.TempDir(), "", c.args...)
		if got.status != c.status || got.out != "" || !strings.Contains(got.err, c.says) || strings.Count(got.err, "\n") != 1 {
			t.Errorf("%q gave %+v, want status %d and %q", c.args, got, c.status, c.says)
		}
	}
}

func TestOneBadBoardDoesNotStopTheRest(t *testing.T) {
	got := run(t, t.TempDir(), "\uFEFF1 2/0 3\r\n\r\n2 1/3 0\r\n1 0/3 2", "solve")
	if got.out != "1 optimal L\n1 optimal U\n" || !strings.Contains(got.err, "line 3: ") || got.status != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestImportKeepsOneCopyAndGoesOnPastABadFile(t *testing.T) {
	dir, photo := t.TempDir(), filepath.Join("assets", "pictures", "koi.jpg")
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
	if got := run(t, dir, "", "scores", "--size", "4"); got.out != want || got.status != 0 || !strings.Contains(got.err, "line 4 ") {
		t.Errorf("got %+v", got)
	}
	records, err := csv.NewReader(strings.NewReader(run(t, dir, "", "scores", "--csv", "--all").out)).ReadAll()
	must(t, err)
	if len(records) != 5 || !slices.Equal(records[2][:6], []string{"1", "98", "82.450", "4x4", "2026-12-25T10:14:03Z", `'=1+1 "A"\n\x1b[2J\u009b;'@x`}) {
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

func TestCSVGetsAByteOrderMarkOnlyWhenAsked(t *testing.T) {
	plain, marked := run(t, t.TempDir(), "", "scores", "--csv"), run(t, t.TempDir(), "", "scores", "--csv", "--bom")
	if !strings.HasPrefix(plain.out, "rank,") || marked != (result{out: "\uFEFF" + plain.out}) {
		t.Errorf("got %+v, and with the mark %+v", plain, marked)
	}
}

func TestManyBadLinesGetAFewWarningsAndACount(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "scores.txt"), []byte("4 112 95 Ada\n"+strings.Repeat("4 x 9\n", 5000)), 0o644))
	got := run(t, dir, "", "scores")
	if !strings.HasSuffix(got.out, " Ada\n") || got.status != 0 || strings.Count(got.err, "\n") != 10 || !strings.Contains(got.err, " 4991 more lines") {
		t.Errorf("got %.2000v", got)
	}
}
