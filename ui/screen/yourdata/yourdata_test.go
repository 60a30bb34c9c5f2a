package yourdata_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

// withBin opens the page with one of Ada's results in the bin, and the player Bo.
func withBin(t *testing.T) (p *screentest.Driver, resultID, playerID string) {
	t.Helper()
	dir := t.TempDir()
	screentest.WriteFile(t, filepath.Join(dir, "settings.txt"), "name = Ada\n")
	screentest.WriteFile(t, filepath.Join(dir, "scores.txt"), "3 30 9 name=Ada\n3 32 9 name=Bo\n")
	p = screentest.Open(t, dir)
	resultID = p.Profile.RemoveScore(p.Profile.Entries()[0])
	playerID = p.Games.RemovePlayer(p.Profile.Named("Bo"))

	p = p.Reopen()
	p.ShowSettings()
	p.NextPage()
	p.Click("page:4")
	p.Flush()
	return p, resultID, playerID
}

func TestTheBinRestoresWhatWasRemovedInAnEarlierRun(t *testing.T) {
	p, resultID, playerID := withBin(t)
	p.Expect("Ada · 3x3 · 30 · 0:09.0", "Result, removed on", "Player, removed on")
	p.CheckLayout("the bin")

	p.Click("restore:" + playerID)
	p.Wait(time.Second)
	p.Click("restore:" + resultID)
	p.Expect("The bin is empty")
	if entries := p.Profile.Entries(); len(entries) != 2 || p.Profile.Named("Bo") == nil {
		t.Errorf("the results are %v", entries)
	}
	p.Click("notice")
	p.CheckLayout("an empty bin")
}

func TestDeletingForGoodAsksFirst(t *testing.T) {
	p, resultID, playerID := withBin(t)
	p.Click("delete:" + resultID)
	p.CheckLayout("the question before a deletion")
	p.Press(input.Enter)
	p.Wait(time.Second)
	p.Click("delete:"+resultID, "yes")

	if left := p.Disk.Store.BinIDs(); len(left) != 1 || left[0] != playerID {
		t.Errorf("the bin holds %v", left)
	}
}

func TestEmptyingTheBinLeavesNothingOfARemovedPlayer(t *testing.T) {
	p, _, _ := withBin(t)
	p.Click("empty")
	p.Expect("This cannot be undone")
	p.Click("yes")
	p.Expect("The bin is empty")

	stored := p.Stored()
	folders := p.Disk.Store.Names("players")
	if len(stored)+len(folders) != 0 {
		t.Errorf("left: %v and %v", stored, folders)
	}
}

func TestTheButtonOpensTheDataFolderEvenBeforeAnythingIsSaved(t *testing.T) {
	p := screentest.New(t)
	opened := make(chan string, 1)
	p.OpenFile = func(path string) error {
		_, err := os.Stat(path)
		opened <- path
		return err
	}
	p.ShowSettings()
	p.NextPage()
	p.Click("page:4")
	p.Flush()

	p.Click("open_folder")
	p.Disk.Loop.Settle()
	if path := <-opened; path != p.Dir || len(p.Notices.Waiting) != 0 {
		t.Errorf("opened %s, and the page says: %s", path, p.Text())
	}
}
