package scores

import (
	"slices"
	"strings"

	"slidepuzzle/game/datadir"
)

// File is scores.txt.
func File(store *datadir.Store) datadir.File { return store.File("scores.txt") }

// Read returns every finished game as it is stored, oldest first, and what the player should know of the file.
func Read(store *datadir.Store) (entries []Entry, warnings []error, err error) {
	// In this order, a score that another program moves meanwhile is seen twice rather than never.
	waiting, err := readWaiting(store)
	if err != nil {
		return nil, nil, err
	}
	text, err := File(store).Read()
	if err != nil {
		return nil, nil, err
	}
	waiting.appendTo(text)

	entries, bad := Parse(text.Lines())
	warnings = slices.Concat(text.Warnings(bad), File(store).CheckForCopies(waitingFiles(store)...))
	return OncePerReplay(entries, func(e *Entry) string { return e.Replay }), warnings, nil
}

// OncePerReplay drops the games whose replay's ID has come before, as in a file
// that has been joined with a copy of itself. It reuses the slice.
func OncePerReplay[T any](games []T, replayOf func(*T) string) []T {
	seen := make(map[string]bool, len(games))
	kept := games[:0]
	for i := range games {
		replay := replayOf(&games[i])
		if replay == "" || !seen[replay] {
			seen[replay] = true
			kept = append(kept, games[i])
		}
	}
	return kept
}

// Add adds a line and leaves the others as they are. A game whose replay's ID is there already is not added again.
func Add(store *datadir.Store, entry Entry) error {
	return edit(store, func(text *datadir.Text) {
		if !hasReplay(text.Lines(), entry.Replay) {
			text.Append(entry.String())
		}
	})
}

func hasReplay(lines []string, replay string) bool {
	return replay != "" && slices.ContainsFunc(lines, func(line string) bool {
		return strings.Contains(line, replay) && gameOf(line) == replay
	})
}

// Amend rewrites the line of a game that has just been added, once its name or
// par is known. If the line has been edited since, the edit stands.
func Amend(store *datadir.Store, added, amended Entry) error {
	err := edit(store, func(text *datadir.Text) {
		index := slices.Index(text.Lines(), added.String())
		if index >= 0 {
			text.Replace(index, amended.String())
		}
	})
	if err != nil && isWaiting(store, added) {
		return AddWaiting(store, amended)
	}
	return err
}

// Delete removes for good the lines whose games are chosen.
func Delete(store *datadir.Store, chosen func(Entry) bool) error {
	return edit(store, func(text *datadir.Text) {
		text.Delete(indexesOf(text.Lines(), chosen)...)
	})
}

// MoveToBin adds to a removal the line of the game that is chosen, and carries it out.
func MoveToBin(store *datadir.Store, removal datadir.Removal, chosen func(Entry) bool) error {
	pick := func(lines []string) []int {
		indexes := indexesOf(lines, chosen)
		// Lines with one replay's ID are one game, and all go. Of equal lines with no ID, only the last goes.
		if len(indexes) > 1 {
			entry, _, _ := ParseLine(lines[indexes[0]])
			if entry.Replay == "" {
				return indexes[len(indexes)-1:]
			}
		}
		return indexes
	}
	removal.Lines = []datadir.LineChoice{{File: File(store), Pick: pick}}

	return store.Lock(func(store *datadir.Store) error {
		// The game may be among the waiting scores, which any edit takes in.
		if err := edit(store, func(*datadir.Text) {}); err != nil {
			return err
		}
		return store.PutInBin(removal)
	})
}

func indexesOf(lines []string, chosen func(Entry) bool) []int {
	var indexes []int
	for i, line := range lines {
		entry, _, err := ParseLine(line)
		if err == nil && chosen(entry) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// edit changes scores.txt, and takes in the waiting scores as it does.
func edit(store *datadir.Store, change func(*datadir.Text)) error {
	return store.Lock(func(store *datadir.Store) error {
		waiting, err := readWaiting(store)
		if err != nil {
			return err
		}
		err = File(store).Edit(func(text *datadir.Text) error {
			waiting.appendTo(text)
			change(text)
			return nil
		})
		if err != nil {
			return err
		}
		return waiting.removeFiles()
	})
}
