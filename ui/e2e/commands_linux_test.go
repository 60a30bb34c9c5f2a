package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestEndlessInputIsRefusedInPlainWords(t *testing.T) {
	for _, command := range []string{"solve", "terminal"} {
		zeros, err := os.Open("/dev/zero")
		must(t, err)
		cmd := exec.Command(program, command, "--data-dir", t.TempDir())
		cmd.Stdin = zeros
		out, _ := cmd.CombinedOutput()
		must(t, zeros.Close())
		if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "line 1 is longer than 16 MB") {
			t.Errorf("%s ended with %v: %s", command, cmd.ProcessState, out)
		}
	}
}

func TestAScoreInAnotherEncodingCountsAndGetsOneMessage(t *testing.T) {
	const inGBK = "4 112 95 name=\xc0\xee\xc0\xd7\r\n"
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "scores.txt"), []byte(inGBK+inGBK), 0o644))

	got := run(t, dir, "", "scores")
	if strings.Count(got.out, " 112 ") != 2 || strings.Count(got.err, "save the file as UTF-8") != 1 {
		t.Errorf("got %+v", got)
	}
}
