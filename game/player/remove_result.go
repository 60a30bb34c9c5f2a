package player

import (
	"fmt"
	"slices"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/record"
	"slidepuzzle/scores"
)

// RemoveScore puts one of [Profile.Entries] in the bin with its replay, and returns its ID there.
func (p *Profile) RemoveScore(entry scores.Entry) (binID string) {
	binID = datadir.NewID()
	owner := p.WithID(entry.Player)
	if owner != nil {
		p.ensureFile(owner)
	}
	countBefore := p.household.countResults(entry)

	p.remove(binID, change{
		subject: subjectOfResult(entry),
		what:    "the removal of a result",
		apply: func() {
			// Of several equal lines only one is to go, however often this is called.
			if p.household.countResults(entry) >= countBefore {
				p.household.dropResult(entry)
			}
		},
		write: func(store *datadir.Store) error { return moveResultToBin(store, binID, entry) },
	})
	return binID
}

// matcher returns a test of whether a stored result is the same game as one of [Profile.Entries].
func (h *household) matcher(entry scores.Entry) func(scores.Entry) bool {
	label := h.labeller()
	return func(stored scores.Entry) bool {
		if stored.Time != entry.Time && stored.Replay == "" {
			return false // without the cost of finding its owner
		}
		if label(&stored) != nil {
			stored.Name = entry.Name // they may have been renamed since
		}
		return entry.SameGame(stored)
	}
}

// countResults is more than one only for equal lines with no replay.
func (h *household) countResults(entry scores.Entry) int {
	matches := h.matcher(entry)
	count := 0
	for _, stored := range h.results {
		if matches(stored) {
			count++
		}
	}
	return count
}

func (h *household) dropResult(entry scores.Entry) {
	if index := slices.IndexFunc(h.results, h.matcher(entry)); index >= 0 {
		h.results = slices.Delete(h.results, index, index+1)
	}
}

func moveResultToBin(store *datadir.Store, binID string, entry scores.Entry) error {
	return store.Lock(func(store *datadir.Store) error {
		if entry.Player != "" {
			if err := tieResultsTo(store, entry.Player); err != nil {
				return err
			}
		}

		name := fmt.Sprintf("%v · %d · %s", entry.Size, entry.Moves, scores.Stopwatch(entry.Time))
		if entry.Name != "" {
			name = entry.Name + " · " + name
		}
		removal := datadir.Removal{ID: binID, Kind: KindResult, Name: name, Owner: entry.Player}
		if datadir.IsID(entry.Replay) {
			removal.Files = []datadir.File{record.ReplayFile(store, entry.Replay)}
		}
		return scores.MoveToBin(store, removal, readHousehold(store).matcher(entry))
	})
}
