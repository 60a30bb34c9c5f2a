package datadir

import (
	"errors"
	"slices"
	"strings"
	"time"

	"slidepuzzle/game/datadir/textfile"
	"slidepuzzle/scores"
)

const waitingPrefix = "scores-waiting"

// AddWaitingScore keeps a score beside scores.txt, and returns at once even if
// that file is held open or the folder is locked. The score counts from then on,
// and joins scores.txt with the next write.
//
// To correct the name or par of a waiting game that has a Replay, add it again.
func (s *Store) AddWaitingScore(entry scores.Entry) error {
	const patience = 10 * time.Millisecond
	shared := s.path(waitingPrefix + ".txt")
	err := s.lockedWithin(patience, shared, func() error {
		return rewrite(shared, func(file *textfile.File) []byte { return file.Append(entry.String()) })
	})
	// A file of its own needs no lock.
	if err != nil && replace(s.path(waitingPrefix+"-"+newID()+".txt"), []byte(entry.String()+"\n")) == nil {
		return nil
	}
	return err
}

// waitingScores is the scores that have yet to join scores.txt, and their files.
type waitingScores struct{ lines, paths []string }

func (s *Store) readWaiting() (waitingScores, error) {
	var waiting waitingScores
	for _, info := range slices.Backward(newestFirst(s.dir)) {
		if !isWaitingFile(info.Name()) {
			continue
		}
		file, err := readText(s.path(info.Name()))
		if err != nil {
			return waitingScores{}, err
		}
		waiting.paths = append(waiting.paths, s.path(info.Name()))
		waiting.lines = append(waiting.lines, file.Lines()...)
	}
	return waiting, nil
}

// isWaitingFile passes over the temporary file of a write in progress.
func isWaitingFile(name string) bool {
	id, isText := strings.CutSuffix(name, ".txt")
	return isText && isID(id) && strings.HasPrefix(id, waitingPrefix)
}

// join adds the games that the file lacks, as a crash may have left one in both.
func (w waitingScores) join(file *textfile.File) *textfile.File {
	if len(w.lines) == 0 {
		return file
	}
	known := map[string]bool{}
	for _, line := range file.Lines() {
		known[gameOf(line)] = true
	}
	var missing []string
	for _, line := range slices.Backward(w.lines) { // the latest word on a game counts
		if game := gameOf(line); !known[game] {
			known[game], missing = true, append(missing, line)
		}
	}
	if len(missing) == 0 {
		return file
	}
	slices.Reverse(missing)
	return textfile.Parse(file.Append(missing...))
}

func (w waitingScores) remove() (err error) {
	for _, path := range w.paths {
		err = errors.Join(err, remove(path))
	}
	return err
}

// gameOf tells which game a line is about, whatever its name and par. Without
// a replay's ID to go by, only equal lines are about one game.
func gameOf(line string) string {
	e, err := scores.ParseLine(line)
	if err != nil || e.Replay == "" {
		return line
	}
	return scores.Entry{Size: e.Size, Moves: e.Moves, Time: e.Time, Replay: e.Replay}.String()
}

// indexOfGame finds the line that is about the same game as an entry, or gives -1.
func indexOfGame(lines []string, entry scores.Entry) int {
	game := gameOf(entry.String())
	return slices.IndexFunc(lines, func(line string) bool {
		return strings.Contains(line, entry.Replay) && gameOf(line) == game
	})
}
