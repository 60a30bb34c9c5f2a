package datadir

import (
	"os"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir/textfile"
)

// Sighting says that someone has begun to learn a deal: by moving in it, by
// having help on it, or by watching it being solved.
type Sighting struct {
	Deal   game.Board
	Player string // an ID, or Everyone
	Game   string // the ID of the game in which they did
}

// Everyone stands for the whole household in a [Sighting].
const Everyone = "everyone"

func (s *Store) seenLedger() ledger { return ledger{s, s.path("seen.txt"), "seen"} }

// dealWord writes a board as one word, which can be looked for without parsing every line.
func dealWord(b game.Board) string { return strings.ReplaceAll(b.String(), " ", "-") }

// HasSightings reports whether any have ever been added.
func (s *Store) HasSightings() bool {
	_, err := os.Stat(s.seenLedger().path)
	return err == nil
}

// Sightings returns those of one deal.
func (s *Store) Sightings(deal game.Board) ([]Sighting, error) {
	lines, err := s.seenLedger().read()
	var found []Sighting
	word := dealWord(deal)
	for _, line := range lines {
		if !strings.Contains(line, word) {
			continue
		}
		if words := wordsOf(strings.ToLower(line)); len(words) >= 3 && words[0] == word {
			found = append(found, Sighting{deal, words[1], words[2]})
		}
	}
	return found, err
}

// AddSightings notes some. The oldest make room once there are very many.
func (s *Store) AddSightings(sightings ...Sighting) error {
	const most = 50_000
	var lines []string
	for _, seen := range sightings {
		if isID(seen.Player) && isID(seen.Game) {
			lines = append(lines, dealWord(seen.Deal)+" "+seen.Player+" "+seen.Game)
		}
	}
	if lines == nil {
		return nil
	}
	return s.seenLedger().edit(func(file *textfile.File) []byte {
		if extra := len(file.Lines()) - most; extra > 0 {
			file = textfile.Parse(file.Map(func(index int, line string) (string, bool) { return line, index == 0 || index > extra+most/10 }))
		}
		return file.Append(lines...)
	})
}
