package datadir

import (
	"slices"

	"slidepuzzle/game/datadir/textfile"
	"slidepuzzle/scores"
)

// ScoresPath is the path of scores.txt.
func (s *Store) ScoresPath() string { return s.path("scores.txt") }

// Scores reads every finished game, oldest first.
func (s *Store) Scores() ([]scores.Entry, []scores.BadLine, error) {
	file, _, err := s.readScores()
	if err != nil {
		return nil, nil, err
	}
	entries, bad := scores.Parse(file.Lines())
	return entries, bad, nil
}

// readScores returns scores.txt as it will be once the waiting scores have joined it.
func (s *Store) readScores() (*textfile.File, waitingScores, error) {
	// In this order, a score that another program moves meanwhile is seen twice rather than never.
	waiting, err := s.readWaiting()
	if err != nil {
		return nil, waiting, err
	}
	file, err := readText(s.ScoresPath())
	if err != nil {
		return nil, waiting, err
	}
	return waiting.join(file), waiting, nil
}

// editScores is edit for scores.txt, which takes in the waiting scores too.
func (s *Store) editScores(change func(*textfile.File, waitingScores) []byte) error {
	return s.locked(s.ScoresPath(), func() error {
		file, waiting, err := s.readScores()
		if err != nil {
			return err
		}
		data := change(file, waiting)
		if data == nil {
			return nil
		}
		if err := replaceText(s.ScoresPath(), data); err != nil {
			return err
		}
		return waiting.remove()
	})
}

// AddScore adds a line and leaves the others as they are. Once it returns nil,
// the score is on the disk. A game that was given to [Store.AddWaitingScore]
// before is not counted twice.
func (s *Store) AddScore(entry scores.Entry) error {
	line := entry.String()
	return s.editScores(func(file *textfile.File, waiting waitingScores) []byte {
		if entry.Replay != "" || slices.Contains(waiting.lines, line) {
			if index := indexOfGame(file.Lines(), entry); index >= 0 {
				return file.Replace(index, line)
			}
		}
		return file.Append(line)
	})
}

// AmendScore rewrites the line of a game that has just been added, once its
// name or par is known. If the line has been edited since, the edit stands.
func (s *Store) AmendScore(added, amended scores.Entry) error {
	return s.editScores(func(file *textfile.File, _ waitingScores) []byte {
		if index := slices.Index(file.Lines(), added.String()); index >= 0 {
			return file.Replace(index, amended.String())
		}
		return nil
	})
}

// RemoveScore removes one line that reads as entry, and the game's replay.
func (s *Store) RemoveScore(entry scores.Entry) error {
	err := s.editScores(func(file *textfile.File, _ waitingScores) []byte {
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

// RenameScores puts a name on the scores that chosen accepts.
func (s *Store) RenameScores(chosen func(*scores.Entry) bool, name string) error {
	return s.editScores(func(file *textfile.File, _ waitingScores) []byte {
		return file.Map(func(_ int, line string) (string, bool) {
			entry, err := scores.ParseLine(line)
			if err != nil || !chosen(&entry) {
				return line, true
			}
			edited := line != entry.String()
			if entry.Name = name; edited { // it may hold fields that we do not know
				return entry.String() + " # was: " + line, true
			}
			return entry.String(), true
		})
	})
}

// RemoveScores removes the scores that chosen accepts, and their replays.
func (s *Store) RemoveScores(chosen func(*scores.Entry) bool) error {
	var replays []string
	err := s.editScores(func(file *textfile.File, _ waitingScores) []byte {
		return file.Map(func(_ int, line string) (string, bool) {
			entry, err := scores.ParseLine(line)
			goes := err == nil && chosen(&entry)
			if goes && isID(entry.Replay) {
				replays = append(replays, s.replayPath(entry.Replay))
			}
			return line, !goes
		})
	})
	for ; err == nil && len(replays) > 0; replays = replays[1:] {
		err = remove(replays[0])
	}
	return err
}
