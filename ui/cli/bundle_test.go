package cli

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyABundleIsLeftForTheShellsFolder(t *testing.T) {
	shellFolder := t.TempDir()
	if err := os.WriteFile(filepath.Join(shellFolder, "typed.jpg"), nil, 0o644); err != nil {
		t.Fatal(err)
	}

	isBundle := map[string]bool{"Slide Puzzle.app/Contents/Resources": true, "Documents/Resources": false}
	for folder, wantFound := range isBundle {
		start := filepath.Join(t.TempDir(), folder)
		if err := os.MkdirAll(start, 0o755); err != nil {
			t.Fatal(err)
		}
		t.Chdir(start)
		t.Setenv("PWD", shellFolder)
		leaveBundle()
		if _, err := os.Stat("typed.jpg"); (err == nil) != wantFound {
			t.Errorf("started in %s: %v", folder, err)
		}
	}
}
