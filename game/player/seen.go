package player

import (
	"slices"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/fields"
	"slidepuzzle/game/record"
)

// sighting says that someone has begun to learn a deal: by moving in it, by
// having help on it, or by watching it being solved.
type sighting struct {
	deal   game.Board
	player string // an ID, or record.Everyone
	game   string // the ID of the game in which they did
}

// Once seen.txt has more lines than mostSightings, the oldest make room.
const (
	mostSightings    = 50_000
	sightingsDropped = mostSightings / 10
)

// wordsOnALine counts the deal, the player and the game.
const wordsOnALine = 3

func seenFile(store *datadir.Store) datadir.File {
	return store.File("seen.txt").WithHeading("seen", 1)
}

// dealWord writes a board as one word, which can be looked for without parsing every line.
func dealWord(b game.Board) string { return strings.ReplaceAll(b.String(), " ", "-") }

// readSightings returns those of one deal.
func readSightings(store *datadir.Store, deal game.Board) ([]sighting, error) {
	found := slices.DeleteFunc(sightingsIfFileIsMissing(store), func(seen sighting) bool { return seen.deal != deal })
	text, err := seenFile(store).Read()
	if err != nil {
		return nil, err
	}

	word := dealWord(deal)
	for _, line := range text.Lines() {
		if !strings.Contains(line, word) {
			continue
		}
		words := fields.Words(strings.ToLower(line))
		if len(words) >= wordsOnALine && words[0] == word {
			found = append(found, sighting{deal: deal, player: words[1], game: words[2]})
		}
	}
	return found, nil
}

func writeSightings(store *datadir.Store, sightings []sighting) error {
	return seenFile(store).Edit(func(text *datadir.Text) error {
		if extra := len(text.Lines()) - mostSightings; extra > 0 {
			var oldest []int
			for index := 1; index <= extra+sightingsDropped; index++ { // line 0 is the heading
				oldest = append(oldest, index)
			}
			text.Delete(oldest...)
		}

		for _, seen := range sightings {
			if datadir.IsID(seen.player) && datadir.IsID(seen.game) {
				text.Append(dealWord(seen.deal) + " " + seen.player + " " + seen.game)
			}
		}
		return nil
	})
}

func deleteSightings(store *datadir.Store, player *Player) error {
	if !seenFile(store).Exists() {
		return nil
	}
	return seenFile(store).Edit(func(text *datadir.Text) error {
		var theirs []int
		for index, line := range text.Lines() {
			words := fields.Words(strings.ToLower(line))
			if len(words) >= wordsOnALine && player.HasID(words[1]) {
				theirs = append(theirs, index)
			}
		}
		text.Delete(theirs...)
		return nil
	})
}

// sightingsIfFileIsMissing makes sightings of the replays and the saved games,
// which are all that version 1.0 kept. What cannot be read here is reported when it is wanted for its own sake.
func sightingsIfFileIsMissing(store *datadir.Store) []sighting {
	if seenFile(store).Exists() {
		return nil
	}

	var sightings []sighting
	h := readHousehold(store)
	ownerOf := h.owners()
	for _, e := range h.results {
		replay, err := record.ReadReplay(store, e.Replay)
		if owner := ownerOf(&e); err == nil && owner != nil {
			sightings = append(sightings, sighting{deal: replay.Start, player: owner.ID, game: replay.ID})
		}
	}

	saved, _ := record.SavedGames(store)
	for _, r := range saved {
		sightings = append(sightings, sighting{deal: r.Start, player: r.Player, game: r.ID})
	}
	return sightings
}
