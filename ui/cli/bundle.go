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
	current, err := os.Getwd()
	if err != nil {
		return
	}

	inBundle := strings.HasSuffix(filepath.ToSlash(current), "/Contents/Resources")
	shellFolder := os.Getenv("PWD")
	if inBundle && filepath.IsAbs(shellFolder) {
		_ = os.Chdir(shellFolder) // if it is gone, so is whatever a relative path named
	}
}
