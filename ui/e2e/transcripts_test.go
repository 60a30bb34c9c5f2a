package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A transcript is what one release answered to some commands. Every later
// release must answer the same. To record the transcript of a new release:
//
//	go test ./ui/e2e -run EachRelease -record /path/to/slidepuzzle
var released = flag.String("record", "", "record the transcript of this released `binary`")

const (
	transcripts  = "ui/e2e/testdata/commands-%s.txt"
	commandList  = "ui/e2e/testdata/commands-to-record.list"
	sampleScores = "ui/e2e/testdata/scores-1.0.txt"
	frozenData   = "game/datadir/testdata"

	// prompt starts each command of a transcript.
	prompt = "\n$ "
)

// unpromised matches what differs from run to run, or is free to change. Its groups are the text to keep.
var unpromised = regexp.MustCompile(`(?m)` + strings.Join([]string{
	`(Solved in \d+ moves? and ).*$`,
	`(moves?, )\d+:\d\d\.$`,
	`(pictures.)[0-9a-f]{16}`,
	`("two_stars": |"three_stars": )\d+`,
}, "|"))

// recordedCommand is a line of the list of commands, which explains its form.
type recordedCommand struct {
	frozenFolder string
	args         []string
	stdin        string
	// firstLines is how much of the output counts, or 0 for all of it.
	firstLines int
}

func parseCommand(t *testing.T, line string) recordedCommand {
	var command recordedCommand
	if folder, rest, ok := strings.Cut(line, " @ "); ok {
		command.frozenFolder = folder
		line = rest
	}
	if rest, count, ok := strings.Cut(line, " > "); ok {
		var err error
		command.firstLines, err = strconv.Atoi(count)
		must(t, err)
		line = rest
	}

	line, command.stdin, _ = strings.Cut(line, " < ")
	command.args = strings.Split(line, "|")
	return command
}

// dataFolder makes a new data folder for the command to run in.
func (c recordedCommand) dataFolder(t *testing.T) string {
	dir := t.TempDir()
	switch {
	case c.frozenFolder != "":
		must(t, os.CopyFS(dir, os.DirFS(filepath.Join(frozenData, c.frozenFolder))))
	case c.args[0] == "scores":
		sample, err := os.ReadFile(sampleScores)
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, "scores.txt"), sample, 0o644))
	}
	return dir
}

// transcribe runs a command, and returns its entry in a transcript.
func transcribe(t *testing.T, binary, line string) string {
	command := parseCommand(t, line)
	dir := command.dataFolder(t)
	inData := dir + string(filepath.Separator)

	var args []string
	for _, arg := range command.args {
		args = append(args, strings.ReplaceAll(arg, "DATA/", inData))
	}
	got := runBinary(t, binary, dir, command.stdin, args...)

	output := slices.Collect(strings.Lines(got.out))
	if command.firstLines > 0 && len(output) > command.firstLines {
		output = output[:command.firstLines]
	}

	var entry strings.Builder
	fmt.Fprintf(&entry, "%q\n%s", line, strings.Join(output, ""))
	for warning := range strings.Lines(got.err) {
		entry.WriteString("stderr: " + warning)
	}
	fmt.Fprintf(&entry, "status %d\n", got.status)

	portable := strings.NewReplacer(inData, "DATA/", `pictures\`, "pictures/").Replace(entry.String())
	return unpromised.ReplaceAllString(portable, "$1$2$3$4…")
}

func TestCommandsAnswerAsEachReleaseDid(t *testing.T) {
	if *released != "" {
		recordTranscript(t)
	}

	paths, err := filepath.Glob(fmt.Sprintf(transcripts, "*"))
	must(t, err)
	if len(paths) < 2 {
		t.Fatalf("the only transcripts are %q", paths)
	}

	// Releases record many of the same commands, each of which need run only once.
	answers := map[string]string{}
	for _, path := range paths {
		transcript, err := os.ReadFile(path)
		must(t, err)

		for _, recorded := range strings.Split(string(transcript), prompt)[1:] {
			quoted, _, _ := strings.Cut(recorded, "\n")
			line, err := strconv.Unquote(quoted)
			must(t, err)

			if answers[line] == "" {
				answers[line] = transcribe(t, program, line)
			}
			if answers[line] != recorded {
				t.Errorf("now:\n%s\nin %s:\n%s", answers[line], filepath.Base(path), recorded)
			}
		}
	}
}

// recordTranscript writes the transcript of the binary that -record names.
func recordTranscript(t *testing.T) {
	list, err := os.ReadFile(commandList)
	must(t, err)

	var transcript strings.Builder
	for quoted := range strings.Lines(string(list)) {
		if !strings.HasPrefix(quoted, `"`) {
			continue
		}
		line, err := strconv.Unquote(strings.TrimSpace(quoted))
		must(t, err)
		transcript.WriteString(prompt + transcribe(t, *released, line))
	}

	version := runBinary(t, *released, t.TempDir(), "", "--version").out
	majorAndMinor := regexp.MustCompile(`\d+\.\d+`).FindString(version)
	must(t, os.WriteFile(fmt.Sprintf(transcripts, majorAndMinor), []byte(transcript.String()), 0o644))
}
