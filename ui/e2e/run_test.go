package e2e

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// result is all that a command gives back.
type result struct {
	out    string
	err    string
	status int
}

// run runs a command with no display.
func run(t *testing.T, dataDir, stdin string, args ...string) result {
	t.Helper()
	return runBinary(t, program, dataDir, stdin, args...)
}

func runBinary(t *testing.T, binary, dataDir, stdin string, args ...string) result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.Command(binary, append([]string{"--data-dir", dataDir}, args...)...)
	cmd.Env = append(os.Environ(), "DISPLAY=", "TZ=UTC")
	cmd.Stdin = strings.NewReader(stdin)
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr

	err := cmd.Run()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return result{out: stdout.String(), err: stderr.String(), status: cmd.ProcessState.ExitCode()}
}
