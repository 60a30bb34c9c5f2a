package cli

import (
	"os"
	"path/filepath"
	"strings"
)

// leaveBundle goes back to the folder that the program was started in, so that
// relative paths mean what the player typed. In a macOS app, Ebitengine moves
// to Contents/Resources before main runs, and only the shell's PWD remembers.
func leaveBundle() {
	here, err := os.Getwd()
	inBundle := err == nil && strings.HasSuffix(filepath.ToSlash(here), "/Contents/Resources")
	if started := os.Getenv("PWD"); inBundle && filepath.IsAbs(started) {
		_ = os.Chdir(started) // if it is gone, so is whatever a relative path named
	}
}
