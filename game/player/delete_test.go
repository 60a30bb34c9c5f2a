package player

import (
	"strings"
	"testing"

	"slidepuzzle/game/datadir"
)

func TestANamesakeOfADeletedPlayerHasSeenNoDeals(t *testing.T) {
	p := start(t, t.TempDir())
	deal := newRecord(p.Profile).Start
	playAs(p.Profile, "Ben")
	p.See(deal, "bens-game")
	mia := playAs(p.Profile, "Mia")
	p.See(deal, "mias-game")
	p.DeleteForGood(p.Remove(mia))
	p.look()

	for name, want := range map[string]Practice{"Mia": "", "Ben": Seen} {
		playAs(p.Profile, name)
		var got Practice
		p.CheckFirstTry(deal, "next-game", func(why Practice) { got = why })
		p.AwaitChecks()
		if got != want {
			t.Errorf("for %s the deal is %q, want %q", name, got, want)
		}
	}
}

func TestNothingStaysSharedWithADeletedPlayer(t *testing.T) {
	shared := "shared_with = \"ben " + idOf("Mia") + "\"\n"
	files := map[string]string{
		"albums/rome.txt":   "slidepuzzle album 1\n" + shared,
		"albums/binned.txt": "slidepuzzle album 1\n" + shared,
		"pictures/arch.txt": shared,
	}
	p := start(t, folderWith(t, files))
	store := p.disk.Store
	binned := datadir.Removal{ID: "album", Kind: "album", Files: []datadir.File{store.File("albums/binned.txt")}}
	must(t, store.PutInBin(binned))

	mia := playAs(p.Profile, "Mia")
	p.DeleteForGood(p.Remove(mia))
	must(t, p.troubles())
	must(t, store.RestoreFromBin(binned.ID))

	for name := range files {
		text := p.contents(name)
		if strings.Contains(text, mia.ID) || !strings.Contains(text, "ben") {
			t.Errorf("%s holds %q", name, text)
		}
	}
}
