package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/creack/pty"
)

func TestImportDrawsABarOnlyOnATerminalAndWipesIt(t *testing.T) {
	emptyFolder := t.TempDir()
	args := []string{"import", "--data-dir", t.TempDir(), "../../assets/icons/icon-16.png", emptyFolder}

	var paths, complaints strings.Builder
	status := Program{Out: &paths, Err: &complaints}.Run(t.Context(), args)
	want := "slidepuzzle: " + emptyFolder + ": the folder holds no pictures\n"
	if status != exitFailure || complaints.String() != want {
		t.Errorf("status %d, and %q", status, complaints.String())
	}

	screen, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	Program{Out: io.Discard, Err: terminal}.Run(t.Context(), args)
	if err := terminal.Close(); err != nil {
		t.Fatal(err)
	}
	shown, _ := io.ReadAll(screen) // which ends in an error once the terminal is closed
	text := string(shown)
	if !strings.Contains(text, "(1/2)") || !strings.HasSuffix(text, " \r") {
		t.Errorf("the terminal got %q", text)
	}
}
