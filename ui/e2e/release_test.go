package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var released = flag.String("record", "", "write the transcript afresh from this `binary` of version 1.0")

const (
	transcriptPath = "ui/e2e/testdata/commands-1.0.txt"
	sampleScores   = "ui/e2e/testdata/scores-1.0.txt"
)

// releasedCommands each run in a new data folder, with the sample scores for "scores".
// A bar parts the arguments, and what follows " < " is standard input.
var releasedCommands = []string{
	"shuffle|--seed|2026",
	"shuffle|--size|2|--seed|0|--count|4",
	"shuffle|--size|3|--seed|1|--count|5",
	"shuffle|--size=10x2|--seed=-1",
	"shuffle|--size|10|--seed|18446744073709551615",
	"--size|4x3|shuffle|--seed|7|--walk|20|--count|3",
	"shuffle|--count|0",
	"shuffle|--size|11", "shuffle|--size|big", "shuffle|--seed|x", "shuffle|--walk|0", "shuffle|--count|-1", "shuffle|4",

	"solve|1 2 3/4 5 6/0 7 8",
	"solve|--fast|[1,2,3,4,5,6,7,0,8]",
	"solve|1 2 3\n4 _ 6\n7 8 9",
	"solve|1|2|0|3",
	"solve|--timeout|5|4x3:1,2,3,4,5,6,7,8,0,9,10,11",
	"solve|1,2,3,4,5,6,8,7,0", "solve|1 2 3/4 5", "solve|1 1/2 0", "solve|one two", "solve|--timeout|soon",
	"solve < \uFEFF1 2/0 3\r\n\r\n# a note\r\n2 1/3 0\r\n1 0/3 2",
	"solve|- < 0 1 2/4 5 3/7 8 6\n",

	"scores", "scores|--all", "scores|--size|4", "scores|--size|9", "scores|--csv", "scores|--csv|--all",
	"scores|--json|--size|3", "scores|--json|--all|--size|4", "scores|--json|--size|9",
	"scores|--csv|--json", "scores|--size|1", "scores|--xml",

	"import|assets/pictures/koi.jpg|go.mod|gone.jpg", "import",

	"terminal|--board|1 2 3/4 5 6/0 7 8 < LL\nL\n",
	"terminal|--plain|--size|3|--seed|1 < D\nr2\nundo\n3\n9\nboard\npause\n\nhelp\ncontinue\nquit\n",
	"terminal|--size|4x2|--seed|5|--walk|9 < undo\nxyzzy\nnew 11\n",
	"terminal|--board|1 2/3 0", "terminal|--board|1 2/0 3|--seed|1", "terminal|--board|1 2/0 3|--size|3",

	"--board|1,2,3,4,5,6,8,7,0", "gone.jpg|--size|3", "shufle", "one.jpg|two.jpg",
}

// unpromised matches what differs from run to run, or is free to change: the
// clock, what is said of a win after its moves, and an own picture's ID.
var unpromised = regexp.MustCompile(`(?m)(Solved in \d+ moves? and ).*$|(moves?, )\d+:\d\d\.$|(pictures.)[0-9a-f]{16}`)

func transcribe(t *testing.T, command string) string {
	dir := t.TempDir()
	sample, err := os.ReadFile(sampleScores)
	must(t, err)
	args, stdin, _ := strings.Cut(command, " < ")
	if strings.HasPrefix(args, "scores") {
		must(t, os.WriteFile(filepath.Join(dir, "scores.txt"), sample, 0o644))
	}
	got := run(t, dir, stdin, strings.Split(args, "|")...)
	var text strings.Builder
	fmt.Fprintf(&text, "%q\n%s", command, got.out)
	for line := range strings.Lines(got.err) {
		text.WriteString("stderr: " + line)
	}
	fmt.Fprintf(&text, "status %d\n", got.status)
	portable := strings.NewReplacer(dir+string(filepath.Separator), "DATA/", `pictures\`, "pictures/").Replace(text.String())
	return unpromised.ReplaceAllString(portable, "$1$2$3…")
}

func TestCommandsAnswerAsVersion1Did(t *testing.T) {
	const prompt = "\n$ "
	if *released != "" {
		built, transcript := program, ""
		program = *released
		for _, command := range releasedCommands {
			transcript += prompt + transcribe(t, command)
		}
		program = built
		must(t, os.WriteFile(transcriptPath, []byte(transcript), 0o644))
	}
	transcript, err := os.ReadFile(transcriptPath)
	must(t, err)
	recorded := strings.Split(string(transcript), prompt)[1:]
	if len(recorded) != len(releasedCommands) {
		t.Fatalf("%d commands are recorded, not %d: run this test with -record", len(recorded), len(releasedCommands))
	}
	for i, command := range releasedCommands {
		if got := transcribe(t, command); got != recorded[i] {
			t.Errorf("now:\n%s\nin 1.0:\n%s", got, recorded[i])
		}
	}
}
