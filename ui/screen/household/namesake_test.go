package household_test

import (
	"testing"

	"slidepuzzle/ui/screen/screentest"
)

func TestANamesakeOfADeletedChildSeesNoneOfTheirAlbums(t *testing.T) {
	p := screentest.New(t)
	p.Drop(screentest.WriteAlbum(t))
	p.Disk.Loop.Settle()
	p.Profile.Keep(p.Profile.Player())
	mia := p.Profile.Enrol("Mia")
	p.Gallery.ShareAlbum(p.Gallery.Albums()[0].ID, mia.ID, true)
	p.Profile.DeleteForGood(p.Profile.Remove(mia))
	p.StartAfresh()
	p.Disk.Loop.Settle()
	p.Flush()

	p.AddPlayer("Mia", true)
	if !p.Profile.Player().Young() || len(p.Gallery.Albums()) > 0 {
		t.Errorf("%s sees %d albums", p.Profile.Player().Name(), len(p.Gallery.Albums()))
	}
}
