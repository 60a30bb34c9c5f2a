package player

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/journey"
	"slidepuzzle/scores"
)

func TestAJourneyKeepsTheBestStarsHoweverItWasSaved(t *testing.T) {
	for form, text := range map[string]string{
		"as written":  "slidepuzzle journey 1\nlevel_3_4 = 2\n",
		"by Notepad":  "\uFEFFSlidepuzzle Journey 1\r\nLevel 3-4=2\r\n",
		"spreadsheet": "\"slidepuzzle journey 1\",\n\"level_3_4\",\"2.0\"\n",
		"no heading":  "level 3-4: 2",
	} {
		p := start(t, folderWith(t, map[string]string{"players/first/journey.txt": text}))
		earnStars(p.Profile, "3-4", 1)
		earnStars(p.Profile, "1-1", 1)
		earnStars(p.Profile, "1-1", 3)
		p.MarkFewest("1-1")

		p = p.restart()
		player := p.Player()
		if !maps.Equal(player.stars, map[string]int{"3-4": 2, "1-1": 3}) || p.troubles() != nil {
			t.Errorf("%s is read as %v", form, player.stars)
		}
		if !player.HasFewest("1-1") || player.HasFewest("3-4") {
			t.Errorf("%s has the fewest moves in %v", form, player.fewest)
		}
	}
}

func TestAFileFromANewerVersionIsLeftAloneAndItsStarsAreUnsaved(t *testing.T) {
	const newer = "slidepuzzle journey 2\nlevel_1_1 = 9\n"
	p := start(t, folderWith(t, map[string]string{"players/first/journey.txt": newer}))
	p.AddStars("1-2", 3, func() { t.Error("the stars are said to be kept") })

	fileErr, ok := errors.AsType[*datadir.Error](p.troubles())
	if !ok || fileErr.Fault != datadir.TooNew || p.contents("players/first/journey.txt") != newer {
		t.Errorf("the player is told %v", fileErr)
	}
	p.look()
	if err := p.Close(); err == nil || p.Player().LevelStars("1-2") != 3 {
		t.Errorf("closing gives %v, with the stars %v", err, p.Player().stars)
	}
}

func TestAChaptersPictureJoinsTheGalleryWithItsLastLevel(t *testing.T) {
	p := start(t, t.TempDir())
	chapter := journey.Chapters()[1]
	for _, level := range chapter.Levels {
		if p.Uncovered() != nil {
			t.Fatalf("%v is uncovered before %s", p.Uncovered(), level.ID)
		}
		earnStars(p.Profile, level.ID, 1)
	}

	p = p.restart()
	next, _ := p.Player().NextLevel()
	if !slices.Equal(p.Uncovered(), []string{chapter.Picture}) || next.ID != "3-1" {
		t.Errorf("%v is uncovered, and %s is next", p.Uncovered(), next.ID)
	}
}

func TestARelaxedWinCountsForPicturesAndDaysButIsNoResult(t *testing.T) {
	p := start(t, folderWith(t, map[string]string{"scores.txt": "4 99 99 daily=2026-12-24 picture=koi\n"}))
	p.AddRelaxed(scores.Entry{Picture: "dog", Daily: "2026-12-25"}, func() {})
	p.AddRelaxed(scores.Entry{Picture: "dog", LateDaily: "2026-12-23"}, func() {})

	p = p.restart()
	streak, days := p.Daily(time.Date(2026, 12, 25, 10, 0, 0, 0, time.Local))
	if streak != 2 || !maps.Equal(days, map[string]bool{"2026-12-23": false, "2026-12-24": true, "2026-12-25": true}) {
		t.Errorf("the streak is %d, of the days %v", streak, days)
	}
	if solved := p.SolvedPictures(); !maps.Equal(solved, map[string]bool{"dog": true, "koi": true}) {
		t.Errorf("the solved pictures are %v", solved)
	}
	if len(p.Entries()) != 1 {
		t.Errorf("the results are %v", p.Entries())
	}

	playAs(p.Profile, "Bo")
	if solved := p.SolvedPictures(); len(solved) != 0 {
		t.Errorf("Bo has solved %v", solved)
	}
}

func TestSightingsMakeRoomAndKeepTheLatest(t *testing.T) {
	store := start(t, t.TempDir()).disk.Store
	dealer := game.NewDealer(1)
	sightings := make([]sighting, mostSightings+1)
	for i := range sightings {
		sightings[i] = sighting{deal: dealer.Shuffle(game.Square(4), 15), player: "ada", game: "game"}
	}
	must(t, writeSightings(store, sightings[:mostSightings]))
	must(t, writeSightings(store, sightings[mostSightings:]))

	for index, want := range map[int]int{0: 0, 2 * sightingsDropped: 1, mostSightings: 1} {
		if found, err := readSightings(store, sightings[index].deal); len(found) != want || err != nil {
			t.Errorf("deal %d has the sightings %v, %v", index, found, err)
		}
	}
}

// FuzzPlayersFiles puts one text in each of a player's files, and checks that what is added to them comes back.
func FuzzPlayersFiles(f *testing.F) {
	f.Add("slidepuzzle journey 1\nlevel_3_4 = 2\n")
	f.Add("slidepuzzle speed 1\n4x4 92 14.208 relay=yes splits=1.5/2 dnf=no\n")
	f.Add("slidepuzzle solved 1\npicture = dog\ndaily = 2026-12-25")
	f.Add("\xff\xfe0")

	f.Fuzz(func(t *testing.T, text string) {
		p := start(t, folderWith(t, map[string]string{
			"players/first/journey.txt": text,
			"players/first/speed.txt":   text,
			"players/first/solved.txt":  text,
		}))
		earnStars(p.Profile, "1-1", 3)
		made := solve(p.Profile, 9)
		p.AddRelaxed(scores.Entry{Picture: "koi"}, func() {})
		if p.Close() != nil {
			return // the text claims a newer version
		}

		p = p.another()
		solves, _ := p.ReadSolves(p.Player())
		if p.Player().LevelStars("1-1") != 3 || !slices.ContainsFunc(solves, made.Same) || !p.SolvedPictures()["koi"] {
			t.Errorf("read back %v, %v and %v", p.Player().stars, solves, p.SolvedPictures())
		}
	})
}
