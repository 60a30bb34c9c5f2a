package player

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
)

// withAda is a household of Gran, and of Ada, who is playing and has something of everything.
func withAda(t *testing.T) program {
	t.Helper()
	p := start(t, folderWith(t, map[string]string{
		"settings.txt": "name = Gran\n",
		"scores.txt":   "3 30 9 name=Ada\n3 31 9 name=Gran\n",
	}))
	playAs(p.Profile, "Ada")
	win(p.Profile, 32)
	solve(p.Profile, 33)
	earnStars(p.Profile, "1-1", 3)

	slot := record.NewSlot(p.disk.Store)
	must(t, slot.Save(newRecord(p.Profile)))
	slot.Release()
	return p.restart()
}

func (p program) expectAdaIsWhole(name string) {
	p.t.Helper()
	p.expectWinners(name + ",Gran," + name)
	ada := p.Named(name)
	solves, err := p.ReadSolves(ada)
	saved, _ := record.SavedGames(p.disk.Store)
	replays := p.disk.Store.Names("replays")
	if ada.LevelStars("1-1") != 3 || len(solves) != 1 || len(saved) != 1 || len(replays) != 2 {
		p.t.Errorf("%s has %v, %v, %v and %v: %v", name, ada.stars, solves, saved, replays, err)
	}
}

func (p program) bin() (removed []datadir.Removed) {
	p.ReadBin(func(read []datadir.Removed) { removed = read })
	p.disk.Loop.Flush()
	return removed
}

func TestAPlayerGoesToTheBinAndComesBackWholeEvenIfTheScoresAreReadOnly(t *testing.T) {
	p := withAda(t)
	must(t, os.Chmod(p.path("scores.txt"), 0o444))
	p.Remove(p.Player())

	p = p.restart()
	p.expectPlayers("Gran")
	p.expectWinners("Gran")
	bin := p.bin()
	if len(bin) != 1 || bin[0].Kind != KindPlayer || bin[0].Name != "Ada" {
		t.Fatalf("the bin holds %v", bin)
	}

	p.Restore(bin[0].ID, nil)
	p.restart().expectAdaIsWhole("Ada")
}

func TestANewPlayerWithARemovedOnesNameGetsNothingOfTheirs(t *testing.T) {
	p := withAda(t)
	binID := p.Remove(p.Player())
	p.disk.Loop.Flush()
	if playAs(p.Profile, "Ada").LevelStars("1-1") != 0 || len(p.Own()) != 0 {
		t.Errorf("the new Ada has the results %v", p.Own())
	}

	p.Restore(binID, nil)
	p = p.restart()
	p.expectPlayers("Ada,Ada 2,Gran")
	p.expectAdaIsWhole("Ada 2")
}

func TestAWinFollowsAPlayerWhomAnotherCopyHasRemoved(t *testing.T) {
	terminal := withAda(t)
	window := terminal.another()
	binID := window.Remove(window.Player())
	window.disk.Loop.Flush()

	win(terminal.Profile, 40)
	earnStars(terminal.Profile, "1-2", 2)
	must(t, terminal.Close())
	window.look()
	window.expectPlayers("Gran")
	window.expectWinners("Gran")

	window.Restore(binID, nil)
	window.look()
	window.expectWinners("Ada,Gran,Ada,Ada")
	if stars := window.Named("Ada").LevelStars("1-2"); stars != 2 {
		t.Errorf("Ada has %d stars", stars)
	}
}

func (p program) expectNothingOfAda() {
	p.t.Helper()
	store := p.disk.Store
	left := slices.Concat(store.Names("players"), store.Names("replays"), store.Names("games"), store.BinIDs())
	if scores := p.contents("scores.txt"); len(left) != 0 || scores != "3 31 9 name=Gran\n" {
		p.t.Errorf("left %v, and the scores %q", left, scores)
	}
}

func TestDeletingAPlayerForGoodTakesAllThatIsTheirs(t *testing.T) {
	p := withAda(t)
	p.RemoveSolve(solve(p.Profile, 50))
	binID := p.Remove(p.Player())
	p.DeleteForGood(binID)
	p.restart().expectNothingOfAda()
}

func TestTheBinKeepsThingsForThirtyDays(t *testing.T) {
	p := withAda(t)
	binID := p.Remove(p.Player())
	backdate := func(age time.Duration) {
		p.disk.Loop.Flush()
		must(t, p.disk.Store.File("bin", binID, "removed.txt").Edit(func(text *datadir.Text) error {
			text.SetPair("removed", time.Now().Add(-age).Format(time.RFC3339))
			return nil
		}))
	}

	const day = 24 * time.Hour
	backdate(30*day - 2*time.Hour)
	if bin := p.another().bin(); len(bin) != 1 {
		t.Errorf("on the last day the bin holds %v", bin)
	}
	backdate(30*day + 2*time.Hour)
	p.another().expectNothingOfAda()
}

func TestTheOnlyPlayerCanBeRemovedAndDeletedWithoutTheHouseholdsSettings(t *testing.T) {
	p := start(t, folderWith(t, map[string]string{
		"settings.txt": "name = Gran\nmute = yes\nhide_clock = yes\n",
		"scores.txt":   "3 30 9\n3 31 9 Gran\n",
	}))
	binID := p.Remove(p.Player())
	win(p.Profile, 32)
	p = p.restart()
	p.expectPlayers("")
	p.expectWinners("")

	p.DeleteForGood(binID)
	p = p.restart()
	if len(p.Own()) != 1 || len(p.Entries()) != 1 || !p.On(settings.Mute) {
		t.Errorf("the results are %v, and the settings %v", p.Entries(), p.Settings)
	}
	if text := p.contents("settings.txt"); strings.Contains(text, "Gran") || strings.Contains(text, "hide_clock") {
		t.Errorf("the settings are %q", text)
	}
}

func TestTheOnlyPlayerComesBackAlone(t *testing.T) {
	p := start(t, t.TempDir())
	binID := p.Remove(playAs(p.Profile, "Ada"))
	p = p.restart()
	p.Restore(binID, nil)
	p.restart().expectPlayers("Ada")
}

func TestAnOldResultComesBackFromTheBinToItsRenamedPlayer(t *testing.T) {
	p := start(t, folderWith(t, map[string]string{"settings.txt": "name = Ada\n", "scores.txt": "3 30 9 Ada\n"}))
	binID := p.RemoveScore(p.Entries()[0])
	p.Rename(p.Player(), "Bea")
	p = p.restart()

	p.Restore(binID, nil)
	p.look()
	p.expectPlayers("Bea")
	p.expectWinners("Bea")
}

func TestAResultGoesToTheBinWithItsReplay(t *testing.T) {
	p := withAda(t)
	binID := p.RemoveScore(p.Entries()[2])
	p = p.restart()
	p.expectWinners("Ada,Gran")
	if replays := p.disk.Store.Names("replays"); len(replays) != 1 {
		t.Errorf("the replays are %v", replays)
	}

	p.Restore(binID, nil)
	p.restart().expectAdaIsWhole("Ada")
}

func TestUndoCallsOffARemovalThatTheDiskHasRefused(t *testing.T) {
	p := withAda(t)
	must(t, os.Chmod(p.path("scores.txt"), 0o444))
	binID := p.RemoveScore(p.Entries()[2])
	p.look()
	p.expectWinners("Ada,Gran")

	p.Restore(binID, nil)
	p.disk.Loop.Flush()
	p.expectAdaIsWhole("Ada")
	must(t, p.Close())
}

func TestRemovingASolveTakesItOutOfTheFiguresUntilItIsRestored(t *testing.T) {
	p := withAda(t)
	expectBest := func(want time.Duration) {
		t.Helper()
		p.Tally(speedEvent)
		p.disk.Loop.Flush()
		if best := time.Duration(p.Tally(speedEvent).Best[0]); best != want {
			t.Errorf("the best is %v, want %v", best, want)
		}
	}

	lucky := solve(p.Profile, 5)
	expectBest(5 * time.Second)
	binID := p.RemoveSolve(lucky)
	expectBest(33 * time.Second)
	p = p.restart()
	expectBest(33 * time.Second)

	p.Restore(binID, nil)
	p.disk.Loop.Flush()
	expectBest(5 * time.Second)
	if _, err := record.ReadReplay(p.disk.Store, lucky.Replay); err != nil {
		t.Error(err)
	}
}

func TestRestoringWhatIsNotInTheBinSaysSo(t *testing.T) {
	p := withAda(t)
	for _, id := range []string{"nothing", "player-first", "../players", ""} {
		err := fmt.Errorf("restoring %q never finished", id)
		p.Restore(id, func(result error) { err = result })
		p.disk.Loop.Flush()
		if !errors.Is(err, datadir.ErrNotInBin) {
			t.Errorf("%q gives %v", id, err)
		}
	}
}

func TestAPlayerIsNeverBothMergedAndRemoved(t *testing.T) {
	merge := func(p program) { p.Merge(p.Named("Ada"), p.Named("Gran")) }
	remove := func(p program) { p.Remove(p.Named("Ada")) }
	cases := []struct {
		name          string
		first, second func(program)
		gransStars    int
		thingsInBin   int
	}{
		{name: "merged first", first: merge, second: remove, gransStars: 3},
		{name: "removed first", first: remove, second: merge, thingsInBin: 1},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			one := withAda(t)
			playAs(one.Profile, "Gran")
			other := one.another()
			c.first(one)
			must(t, one.troubles())
			c.second(other)
			if err := other.troubles(); !errors.Is(err, ErrNoSuchPlayer) {
				t.Errorf("the second copy is told %v", err)
			}

			p := other.restart()
			stars := p.Named("Gran").LevelStars("1-1")
			if bin := p.bin(); stars != c.gransStars || len(bin) != c.thingsInBin {
				t.Errorf("Gran has %d stars, and the bin holds %v", stars, bin)
			}
		})
	}
}
