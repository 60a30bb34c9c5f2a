package player

import (
	"fmt"
	"slices"
	"time"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/journey"
	"slidepuzzle/scores"
)

// AddStars records the current player's stars in a level, unless they have
// more. It calls kept, off the loop, once they are on the disk.
func (p *Profile) AddStars(level string, stars int, kept func()) {
	player := p.current
	p.changeProgress(change{
		subject: "journey of " + player.ID,
		what:    fmt.Sprintf("%d stars in level %s", stars, level),
		apply:   func() { player.stars[level] = max(player.stars[level], stars) },
		write: func(store *datadir.Store) error {
			err := writeStars(journeyFile(store, player.ID), level, stars)
			if err == nil {
				kept()
			}
			return err
		},
	})
}

// MarkFewest records that the current player has solved a level in the fewest moves.
func (p *Profile) MarkFewest(level string) {
	player := p.current
	p.changeProgress(change{
		subject: "journey of " + player.ID,
		what:    "the fewest moves in level " + level,
		apply:   func() { player.fewest[level] = true },
		write: func(store *datadir.Store) error {
			return journeyFile(store, player.ID).Edit(func(text *datadir.Text) error {
				text.SetPair(levelKey(fewestPrefix, level), "yes")
				return nil
			})
		},
	})
}

// AddRelaxed records a Relaxed win of the current player's. Of the entry, only
// its picture and its day are kept. It calls kept, off the loop, once they are on the disk.
func (p *Profile) AddRelaxed(entry scores.Entry, kept func()) {
	player := p.current
	pairs := slices.DeleteFunc([]datadir.Pair{
		{Key: pictureKey, Value: entry.Picture},
		{Key: dailyKey, Value: entry.Daily},
		{Key: lateDailyKey, Value: entry.LateDaily},
	}, func(pair datadir.Pair) bool { return pair.Value == "" })

	p.changeProgress(change{
		subject: "solved pictures of " + player.ID,
		what:    "a solved picture",
		apply: func() {
			for _, pair := range pairs {
				_ = player.acceptSolved(pair.Key, pair.Value) // the game's own values are well formed
			}
		},
		write: func(store *datadir.Store) error {
			err := addPairs(solvedFile(store, player.ID), pairs)
			if err == nil {
				kept()
			}
			return err
		},
	})
}

func (p *Profile) changeProgress(c change) {
	p.ensureCurrentHasFile()
	p.change(c)
}

// SolvedPictures tells which pictures the current player has solved, in any way of playing.
// The caller must not change it.
func (p *Profile) SolvedPictures() map[string]bool {
	if p.cache.solvedPictures != nil {
		return p.cache.solvedPictures
	}

	solved := map[string]bool{}
	for _, e := range p.Own() {
		solved[e.Picture] = true
	}
	for _, part := range p.current.withMerged() {
		for picture := range part.pictures {
			solved[picture] = true
		}
	}
	p.cache.solvedPictures = solved
	return solved
}

// Daily tells how many days in a row the current player has solved the daily
// puzzle, and which days' puzzles they have solved: true if on the day.
func (p *Profile) Daily(today time.Time) (streak int, solved map[string]bool) {
	solved = map[string]bool{}
	note := func(day string, onTime bool) {
		if day != "" {
			solved[day] = solved[day] || onTime
		}
	}

	for _, e := range p.Own() {
		note(e.Daily, true)
		note(e.LateDaily, false)
	}
	for _, part := range p.current.withMerged() {
		for day := range part.days {
			note(day, true)
		}
		for day := range part.daysLate {
			note(day, false)
		}
	}
	return scores.Streak(solved, today), solved
}

// Uncovered lists the Journey's pictures that anyone has uncovered whole.
func (p *Profile) Uncovered() (pictures []string) {
	for _, chapter := range journey.Chapters() {
		hasFinished := func(player *Player) bool {
			solved, _ := player.Progress(chapter.Levels)
			return solved == len(chapter.Levels)
		}
		if slices.ContainsFunc(p.household.players, hasFinished) {
			pictures = append(pictures, chapter.Picture)
		}
	}
	return pictures
}
