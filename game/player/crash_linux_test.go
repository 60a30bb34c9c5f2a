package player

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game/record"
	"slidepuzzle/game/testenv"
)

func TestKillsLoseNoAnnouncedWinAndTearNoFile(t *testing.T) {
	kills := 20
	if testenv.Full() {
		kills = 100
	}
	dir := t.TempDir()
	random := rand.New(rand.NewPCG(1, 2))

	announced := map[int]bool{}
	for i := range kills {
		moves := 2*i + 1
		c := startProcess(t, dir)
		c.do(command{Action: saveGame, Number: moves})
		c.do(command{Action: winGame, Number: moves})
		announced[moves] = true

		c.send(command{Action: saveGame, Number: moves + 1})
		c.send(command{Action: winGame, Number: moves + 1})
		time.Sleep(time.Duration(random.IntN(6000)) * time.Microsecond)
		c.kill()
	}

	p := start(t, dir)
	for _, e := range p.Entries() {
		if _, err := record.ReadReplay(p.disk.Store, e.Replay); announced[e.Moves] && err != nil {
			t.Error(err)
		}
		delete(announced, e.Moves)
	}
	if err := p.troubles(); err != nil || len(announced) != 0 {
		t.Errorf("the wins %v are lost: %v", announced, err)
	}

	saved, passedOver := record.SavedGames(p.disk.Store)
	if len(saved) != kills || passedOver != nil {
		t.Fatalf("%d of %d saved games are left: %v", len(saved), kills, passedOver)
	}
	slot, _, err := record.Claim(p.disk.Store, saved[0].ID)
	if slot == nil {
		t.Fatalf("a killed copy's game cannot be continued: %v", err)
	}
	slot.Release()
}

func TestCopiesThatStartTogetherWithOneNewNameMakeOnePlayer(t *testing.T) {
	const copies = 8
	dir := t.TempDir()
	var running []*process
	for range copies {
		running = append(running, startProcess(t, dir))
	}

	for i, c := range running {
		c.send(command{Action: playAsName, Name: "Ada"})
		c.send(command{Action: winGame, Number: i + 1})
	}
	for _, c := range running {
		c.receive()
		c.receive()
	}

	p := start(t, dir)
	p.expectPlayers("Ada")
	if len(p.Own()) != copies {
		t.Errorf("Ada has the results %v", p.Own())
	}
}

func TestQuittingOnAFullDiskSaysWhatIsUnsavedAndDestroysNothing(t *testing.T) {
	const results = "3 30 9 name=Ada\n"
	dir := folderWith(t, map[string]string{"scores.txt": results})
	c := startProcess(t, dir)
	c.do(command{Action: fillDisk})
	c.do(command{Action: winGame, Number: 31})
	c.do(command{Action: winLevel, ID: "1-1", Number: 3})

	unsaved := c.do(command{Action: quit}).Unsaved
	if !strings.Contains(unsaved, "3x3 31 1.000") || !strings.Contains(unsaved, "3 stars in level 1-1") {
		t.Errorf("the copy says %q", unsaved)
	}
	if got := start(t, dir).contents("scores.txt"); got != results {
		t.Errorf("the file holds %q", got)
	}
}
