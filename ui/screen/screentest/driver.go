// Package screentest works the screens in tests, as a person would, with no window.
package screentest

import (
	"cmp"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"slidepuzzle/assets"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/typeface"
)

// Driver works the screens as a person would, with a real data folder and a
// clock that moves only when told to.
type Driver struct {
	*app.App
	T   *testing.T
	Dir string // the data folder

	// What stands in for the system.
	Copied    memoryClipboard
	Heard     []sound.Effect
	Announced []string
	Speech    Speech
	Layout    map[string]string // the keys that differ from a US keyboard's

	passed atomic.Int64 // nanoseconds since Christmas
}

// Christmas is when every test starts.
var Christmas = time.Date(2026, 12, 25, 10, 0, 0, 0, time.Local)

// Must ends the test if there is an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// New starts the program for the first time.
func New(t *testing.T) *Driver {
	t.Helper()
	return Open(t, filepath.Join(t.TempDir(), "我的 data"))
}

// Open starts the program on a data folder.
func Open(t *testing.T, dir string) *Driver {
	t.Helper()
	store, err := datadir.Open(dir)
	Must(t, err)
	d := disk.New(store)
	fonts, err := typeface.New(d.Loop)
	Must(t, err)

	p := &Driver{T: t, Dir: dir}
	p.App = app.New(d, player.Open(d), p.host(fonts))
	p.Gallery.ReadBuiltIn = assets.Thumbnail // decoding whole pictures would take half of the tests' time
	t.Cleanup(p.Shut)
	p.NextPage()
	p.Profile.LoadScores()
	p.Flush()
	return p
}

func (p *Driver) host(fonts *typeface.Fonts) screen.Host {
	openNothing := func(string) error { return nil } // in place of the real browser or file manager
	return screen.Host{
		Now:            func() time.Time { return Christmas.Add(time.Duration(p.passed.Load())) },
		Fonts:          fonts,
		Announce:       func(text string) { p.Announced = append(p.Announced, text) },
		Speaker:        &p.Speech,
		Sound:          func(e sound.Effect) { p.Heard = append(p.Heard, e) },
		Clipboard:      &p.Copied,
		SystemLanguage: words.English(),
		LightMode:      func() bool { return false },
		KeyAt:          func(place string) string { return cmp.Or(p.Layout[place], place) },
		OpenFile:       openNothing,
		ShowInFolder:   openNothing,
	}
}

// Shut closes the window, and waits for all work to end.
func (p *Driver) Shut() {
	Must(p.T, p.Close())
	p.Disk.Loop.Settle()
}

// Reopen closes the window and starts the program again.
func (p *Driver) Reopen() *Driver {
	p.Shut()
	return Open(p.T, p.Dir)
}
