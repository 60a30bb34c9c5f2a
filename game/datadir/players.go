package datadir

import (
	"io/fs"
	"os"
	"strconv"
	"strings"

	"slidepuzzle/game/datadir/textfile"
	"slidepuzzle/scores"
)

// PlayerIDs lists the players who have a folder, in alphabetical order.
func (s *Store) PlayerIDs() []string {
	entries, _ := os.ReadDir(s.path("players")) // there need be none
	var ids []string
	for _, entry := range entries {
		if isID(entry.Name()) {
			ids = append(ids, entry.Name())
		}
	}
	return ids
}

// playerLedger is one of a player's files. No ID can lead out of the data folder.
func (s *Store) playerLedger(id, kind string) ledger {
	if !isID(id) {
		id = "unknown"
	}
	return ledger{s, s.path("players", id, kind+".txt"), kind}
}

// PlayerPath is the path of the file that holds a player's name and settings.
func (s *Store) PlayerPath(id string) string { return s.playerLedger(id, "player").path }

// PlayerSettings is [Store.Settings] for a player's own file.
func (s *Store) PlayerSettings(id string, accept func(key, value string) error) ([]scores.BadLine, error) {
	lines, err := s.playerLedger(id, "player").read()
	return offerSettings(lines, accept), err
}

// SetPlayerSetting is [Store.SetSetting] for a player's own file.
func (s *Store) SetPlayerSetting(id, key, value string) error {
	return s.playerLedger(id, "player").edit(func(file *textfile.File) []byte { return withPair(file, key, value) })
}

// RemovePlayer deletes a player's folder.
func (s *Store) RemovePlayer(id string) error {
	path := s.path("players", id)
	if !isID(id) {
		return failed(Writing, path, fs.ErrInvalid)
	}
	return s.locked(path, func() error {
		if err := os.RemoveAll(path); err != nil {
			return failed(Writing, path, err)
		}
		return nil
	})
}

// JourneyPath is the path of the file that holds a player's stars in the Journey.
func (s *Store) JourneyPath(id string) string { return s.playerLedger(id, "journey").path }

// Journey reads a player's best stars, by the ID of each level.
func (s *Store) Journey(id string) (map[string]int, []scores.BadLine, error) {
	lines, err := s.playerLedger(id, "journey").read()
	stars, bad := parseJourney(lines)
	return stars, bad, err
}

const levelPrefix = "level_"

func parseJourney(lines []string) (map[string]int, []scores.BadLine) {
	best := map[string]int{}
	return best, offerSettings(lines, func(key, value string) error {
		level, isLevel := strings.CutPrefix(key, levelPrefix)
		stars, err := scores.ParseStars(value)
		if !isLevel {
			return ErrUnknownKey
		} else if level = strings.ReplaceAll(level, "_", "-"); err == nil {
			best[level] = max(best[level], stars)
		}
		return err
	})
}

// AddStars notes the stars that a player has earned in a level, unless they have more.
func (s *Store) AddStars(id, level string, stars int) error {
	return s.playerLedger(id, "journey").edit(func(file *textfile.File) []byte {
		if best, _ := parseJourney(file.Lines()); best[level] >= stars {
			return nil
		}
		return withPair(file, levelPrefix+strings.ReplaceAll(level, "-", "_"), strconv.Itoa(stars))
	})
}

// SpeedPath is the path of the file that holds a player's speed solves.
func (s *Store) SpeedPath(id string) string { return s.playerLedger(id, "speed").path }

// Solves reads a player's speed solves, oldest first.
func (s *Store) Solves(id string) ([]scores.Solve, []scores.BadLine, error) {
	lines, err := s.playerLedger(id, "speed").read()
	solves, bad := scores.ParseSolves(lines)
	return solves, bad, err
}

// AddSolve adds a line to a player's speed solves. Once it returns nil, the solve is on the disk.
func (s *Store) AddSolve(id string, solve scores.Solve) error {
	return s.playerLedger(id, "speed").edit(func(file *textfile.File) []byte { return file.Append(solve.String()) })
}
