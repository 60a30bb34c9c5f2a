package scores

import (
	"slices"
	"strings"

	"slidepuzzle/game/datadir"
)

const waitingPrefix = "scores-waiting"

// AddWaiting keeps a score beside scores.txt, and returns at once even if that
// file is held open or the folder is locked. The score counts from then on, and
// joins scores.txt with the next write.
func AddWaiting(store *datadir.Store, entry Entry) error {
	err := store.Impatient().File(waitingPrefix + ".txt").Edit(func(text *datadir.Text) error {
		text.Append(entry.String())
		return nil
	})
	if err == nil {
		return nil
	}

	// A file of its own needs no lock.
	ownFile := store.File(waitingPrefix + "-" + datadir.NewID() + ".txt")
	return ownFile.WriteText([]byte(entry.String() + "\n"))
}

// waitingScores is the scores that have yet to join scores.txt, oldest first, and their files.
type waitingScores struct {
	lines []string
	files []datadir.File
}

// waitingFiles lists the files of the waiting scores, oldest first.
func waitingFiles(store *datadir.Store) []datadir.File {
	var files []datadir.File
	for _, info := range slices.Backward(store.List()) {
		stem, isText := strings.CutSuffix(info.Name(), ".txt")
		if isText && datadir.IsID(stem) && strings.HasPrefix(stem, waitingPrefix) {
			files = append(files, store.File(info.Name()))
		}
	}
	return files
}

func readWaiting(store *datadir.Store) (waitingScores, error) {
	waiting := waitingScores{files: waitingFiles(store)}
	for _, file := range waiting.files {
		text, err := file.Read()
		if err != nil {
			return waitingScores{}, err
		}
		waiting.lines = append(waiting.lines, text.Lines()...)
	}
	return waiting, nil
}

func isWaiting(store *datadir.Store, entry Entry) bool {
	waiting, err := readWaiting(store)
	return err == nil && hasReplay(waiting.lines, entry.Replay)
}

// appendTo adds the games that the text lacks, as a crash may have left one in
// both places. Of a game that has been amended, the latest line counts.
func (w waitingScores) appendTo(text *datadir.Text) {
	if len(w.lines) == 0 {
		return
	}
	known := map[string]bool{}
	for _, line := range text.Lines() {
		known[gameOf(line)] = true
	}

	var missing []string
	for _, line := range slices.Backward(w.lines) {
		game := gameOf(line)
		if !known[game] {
			known[game] = true
			missing = append(missing, line)
		}
	}
	slices.Reverse(missing)
	text.Append(missing...)
}

func (w waitingScores) removeFiles() error {
	for _, file := range w.files {
		if err := file.Remove(); err != nil {
			return err
		}
	}
	return nil
}

// gameOf tells which game a line is about: its replay's ID, or failing that the line itself.
func gameOf(line string) string {
	entry, _, err := ParseLine(line)
	if err != nil || entry.Replay == "" {
		return line
	}
	return entry.Replay
}
