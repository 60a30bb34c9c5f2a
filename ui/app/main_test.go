package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/adrg/xdg"

	"slidepuzzle/ui/screen/screentest"
)

// testHome stands in for the home folder, and testPhotos is its folder of pictures.
var testHome, testPhotos string

// TestMain keeps tests out of the real home folder, where they would look at photos and save gifts.
func TestMain(m *testing.M) {
	var err error
	testHome, err = os.MkdirTemp("", "home")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(testHome) }()

	testPhotos = filepath.Join(testHome, "Pictures")
	if err := os.Mkdir(testPhotos, 0o700); err != nil {
		panic(err)
	}
	for i, name := range []string{"a.png", "b.png", "c.png", "left out.mp4"} {
		if err := os.WriteFile(filepath.Join(testPhotos, name), screentest.PNG(900+i, 600), 0o600); err != nil {
			panic(err)
		}
	}

	xdg.Home = testHome
	xdg.UserDirs = xdg.UserDirectories{Pictures: testPhotos}
	m.Run()
}
