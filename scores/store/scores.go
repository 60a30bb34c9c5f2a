package store

import (
	"slices"

	"slidepuzzle/scores"
	"slidepuzzle/scores/store/internal/textfile"
)

// ScoresPath is the path of scores.txt.
func (s *Store) ScoresPath() string { return s.path("scores.txt") }

// Scores reads every finished game, oldest first.
func (s *Store) Scores() ([]scores.Entry, []scores.BadLine, error) {
	file, err := readText(s.ScoresPath())
	if err != nil {
		return nil, nil, err
	}
	entries, bad := scores.Parse(file.Lines())
	return entries, bad, nil
}

// AddScore adds a line and leaves the others as they are. Once it returns nil,
// the score is on the disk.
func (s *Store) AddScore(entry scores.Entry) error {
	return s.edit(s.ScoresPath(), func(file *textfile.File) []byte { return file.Append(entry.String()) })
}

// AmendScore rewrites the line of a game that has just been added, once its
// name or par is known. If the line has been edited since, the edit stands.
func (s *Store) AmendScore(added, amended scores.Entry) error {
	return s.edit(s.ScoresPath(), func(file *textfile.File) []byte {
		if index := slices.Index(file.Lines(), added.String()); index >= 0 {
			return file.Replace(index, amended.String())
		}
		return nil
	})
}

// RemoveScore removes one line that reads as entry, and the game's replay.
func (s *Store) RemoveScore(entry scores.Entry) error {
	err := s.edit(s.ScoresPath(), func(file *textfile.File) []byte {
		for index, line := range slices.Backward(file.Lines()) {
			if read, err := scores.ParseLine(line); err == nil && read == entry {
				return append([]byte{}, file.Delete(index)...) // an empty file is not nil
			}
		}
		return nil
	})
	if err != nil || !isID(entry.Replay) {
		return err
	}
	return remove(s.replayPath(entry.Replay))
}
