package store

import (
	"slices"

	"slidepuzzle/scores"
	"slidepuzzle/scores/store/internal/textfile"
)

// ScoresPath is the path of scores.txt.
func (s *Store) ScoresPath() string { return s.path("scores.txt") }

func (s *Store) waitingPath() string { return s.path("scores-waiting.txt") }

// Scores reads every finished game, oldest first.
func (s *Store) Scores() ([]scores.Entry, []scores.BadLine, error) {
	file, _, err := s.readScores()
	if err != nil {
		return nil, nil, err
	}
	entries, bad := scores.Parse(file.Lines())
	return entries, bad, nil
}

// readScores returns scores.txt as it will be once the waiting lines have joined it.
func (s *Store) readScores() (file *textfile.File, hadWaiting bool, err error) {
	waiting, err := readText(s.waitingPath())
	if err != nil {
		return nil, false, err
	}
	if file, err = readText(s.ScoresPath()); err != nil {
		return nil, false, err
	}
	for _, line := range waiting.Lines() {
		hadWaiting = true
		if !slices.Contains(file.Lines(), line) { // a crash may have left it in both
			file = textfile.Parse(file.Append(line))
		}
	}
	return file, hadWaiting, nil
}

// editScores is edit for scores.txt, which takes in the waiting lines too.
func (s *Store) editScores(change func(*textfile.File) []byte) error {
	return s.locked(s.ScoresPath(), func() error {
		file, hadWaiting, err := s.readScores()
		if err != nil {
			return err
		}
		data := change(file)
		if data == nil {
			return nil
		}
		if err := replace(s.ScoresPath(), data); err != nil || !hadWaiting {
			return err
		}
		return remove(s.waitingPath())
	})
}

// AddScore adds a line and leaves the others as they are. Once it returns nil,
// the score is on the disk.
func (s *Store) AddScore(entry scores.Entry) error {
	return s.editScores(func(file *textfile.File) []byte { return file.Append(entry.String()) })
}

// AddWaitingScore keeps a score that AddScore could not, as when a spreadsheet
// holds scores.txt open. It counts at once, and joins that file with the next write.
func (s *Store) AddWaitingScore(entry scores.Entry) error {
	return s.edit(s.waitingPath(), func(file *textfile.File) []byte { return file.Append(entry.String()) })
}

// AmendScore rewrites the line of a game that has just been added, once its
// name or par is known. If the line has been edited since, the edit stands.
func (s *Store) AmendScore(added, amended scores.Entry) error {
	return s.editScores(func(file *textfile.File) []byte {
		if index := slices.Index(file.Lines(), added.String()); index >= 0 {
			return file.Replace(index, amended.String())
		}
		return nil
	})
}

// RemoveScore removes one line that reads as entry, and the game's replay.
func (s *Store) RemoveScore(entry scores.Entry) error {
	err := s.editScores(func(file *textfile.File) []byte {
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
