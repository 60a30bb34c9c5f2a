package app_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/screen/screentest"
)

// openVersion1Point2 opens a copy of the frozen folder, in which all that is in the bin was removed just now.
func openVersion1Point2(t *testing.T) *screentest.Driver {
	t.Helper()
	dir := t.TempDir()
	screentest.Must(t, os.CopyFS(dir, os.DirFS("../../game/datadir/testdata/data-1.2")))

	notes, err := filepath.Glob(filepath.Join(dir, "bin", "*", "removed.txt"))
	screentest.Must(t, err)
	day := regexp.MustCompile(`removed = [\d-]+`)
	today := "removed = " + time.Now().UTC().Format(time.DateOnly)
	for _, path := range notes {
		note, err := os.ReadFile(path)
		screentest.Must(t, err)
		screentest.WriteFile(t, path, day.ReplaceAllString(string(note), today))
	}
	return screentest.Open(t, dir)
}

// expectAlbum checks the one album, whose folder is not on this computer and of which one photo is solved.
func expectAlbum(p *screentest.Driver, photos int) {
	p.T.Helper()
	p.ShowPictures()
	p.AwaitText("Holiday The folder is unplugged.")
	album := p.Gallery.Albums()[0]
	if len(album.Pictures) != photos || p.Gallery.SolvedIn(album) != 1 {
		p.T.Errorf("%d of %d photos are solved, want 1 of %d", p.Gallery.SolvedIn(album), len(album.Pictures), photos)
	}
}

func TestTheDataFolderOfVersion1Point2Opens(t *testing.T) {
	p := openVersion1Point2(t)
	zoe := p.Profile.Player()
	if zoe.Name() != "Zoë L" || len(p.Profile.Players()) != 2 || !zoe.HasFewest("1-1") {
		t.Fatalf("%s is playing, one of %d", zoe.Name(), len(p.Profile.Players()))
	}
	if settings.TextSize.In(p.Profile.Settings) != 125 || settings.Style.In(p.Profile.Settings) != settings.Relaxed {
		t.Errorf("the settings are %v", p.Profile.Settings)
	}
	p.AwaitText("3.700")
	p.Expect("2 of 72") // one of them from a player who was merged into this one

	p.Click("continue")
	p.AwaitArt()
	p.ExpectBoard("1 2 3 7/13 15 0 12/6 4 9 8/11 5 10 14", 18)
	p.Expect("Harbour", "Which tile goes here?")

	expectAlbum(p, 2)
	if len(p.Notices.Waiting) != 0 {
		t.Errorf("the page says: %s", p.Text())
	}
}

func TestTheBinOfVersion1Point2IsRestoredWhole(t *testing.T) {
	p := openVersion1Point2(t)
	p.Profile.ReadBin(func(things []datadir.Removed) {
		for _, thing := range things {
			p.Profile.Restore(thing.ID, func(err error) { screentest.Must(t, err) })
		}
	})
	p.Disk.Loop.Settle()

	p = p.Reopen()
	ada := p.Profile.Named("Ada")
	if ada == nil || ada.LevelStars("1-2") != 3 || len(p.Profile.Entries()) != 2 {
		t.Errorf("Ada is %v, and the results are %v", ada, p.Profile.Entries())
	}
	expectAlbum(p, 3)
}
