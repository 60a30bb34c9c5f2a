package datadir

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/scores"
)

func TestAJourneyKeepsTheBestStarsHoweverItWasSaved(t *testing.T) {
	for name, text := range map[string]string{
		"as written":  "slidepuzzle journey 1\nlevel_3_4 = 2\n",
		"by Notepad":  "\uFEFFSlidepuzzle Journey 1\r\nLevel 3-4=2\r\n",
		"spreadsheet": "\"slidepuzzle journey 1\",\n\"level_3_4\",\"2.0\"\n",
		"no heading":  "level 3-4: 2",
	} {
		s := newStore(t)
		must(t, os.MkdirAll(filepath.Dir(s.JourneyPath("ada")), 0o755))
		must(t, os.WriteFile(s.JourneyPath("ada"), []byte(text), 0o644))
		must(t, errors.Join(s.AddStars("ada", "3-4", 1), s.AddStars("ada", "1-1", 1), s.AddStars("ada", "1-1", 3)))
		if stars, bad, err := s.Journey("ada"); !maps.Equal(stars, map[string]int{"3-4": 2, "1-1": 3}) || bad != nil || err != nil {
			t.Errorf("%s: %v, %v, %v", name, stars, bad, err)
		}
	}
}

func TestNoPlayersIDLeadsOutOfTheFolder(t *testing.T) {
	s := newStore(t)
	must(t, s.SetSetting("name", "Ada"))
	if err := s.RemovePlayer(".."); err == nil || !strings.HasPrefix(s.PlayerPath("../../x"), filepath.Join(s.Dir(), "players")) {
		t.Errorf("removing gave %v, and the path is %s", err, s.PlayerPath("../../x"))
	}
}

func TestSightingsMakeRoomAndKeepTheLatest(t *testing.T) {
	s, dealer := newStore(t), game.NewDealer(1)
	sightings := make([]Sighting, 50_001)
	for i := range sightings {
		sightings[i] = Sighting{dealer.Shuffle(game.Square(4), 15), "ada", "game"}
	}
	must(t, errors.Join(s.AddSightings(sightings[:50_000]...), s.AddSightings(sightings[50_000])))
	for index, want := range map[int]int{0: 0, 6000: 1, 50_000: 1} {
		if found, err := s.Sightings(sightings[index].Deal); len(found) != want || err != nil {
			t.Errorf("deal %d: %v, %v", index, found, err)
		}
	}
}

// FuzzPlayersFiles gives one text to each reader, and checks that what is added to it comes back.
func FuzzPlayersFiles(f *testing.F) {
	f.Add("slidepuzzle journey 1\nlevel_3_4 = 2\n")
	f.Add("slidepuzzle speed 1\n4x4 92 14.208 relay=yes splits=1.5/2 dnf=no\n")
	f.Add("slidepuzzle seen 1\n1-2/0-3 ada 20261225-101403-abcdef")
	f.Add("slidepuzzle album 1\nname = Holiday\npicture = 274050f73a34be00\n")
	f.Fuzz(func(t *testing.T, text string) {
		s, deal := newStore(t), game.NewDealer(1).Shuffle(game.Square(3), 8)
		for _, path := range []string{s.JourneyPath("ada"), s.SpeedPath("ada"), s.seenLedger().path, s.albumLedger("a").path} {
			must(t, os.MkdirAll(filepath.Dir(path), 0o755))
			must(t, os.WriteFile(path, []byte(text), 0o644))
		}
		solve := scores.Solve{Event: scores.Event{Size: deal.Size(), Marathon: 3}, Moves: 9, Time: time.Second, Splits: []time.Duration{time.Second}}
		if errors.Join(s.AddStars("ada", "1-1", 3), s.AddSolve("ada", solve), s.AddToAlbum("a", "A", "b"), s.AddSightings(Sighting{deal, "ada", "game"})) != nil {
			return // it claims a newer version
		}
		stars, _, _ := s.Journey("ada")
		solves, _, _ := s.Solves("ada")
		seen, _ := s.Sightings(deal)
		albums, _ := s.Albums()
		if len(albums) != 1 || !slices.Contains(albums[0].Pictures, "b") {
			t.Errorf("read back %v", albums)
		}
		if stars["1-1"] != 3 || len(solves) == 0 || solves[len(solves)-1].String() != solve.String() || len(seen) == 0 {
			t.Errorf("read back %v, %v and %v", stars, solves, seen)
		}
	})
}
