package app_test

import (
	"os"
	"testing"

	"github.com/adrg/xdg"
)

// TestMain keeps the gifts that tests save out of the real home folder.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "home")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(home) }()

	xdg.Home = home
	xdg.UserDirs = xdg.UserDirectories{}
	m.Run()
}
