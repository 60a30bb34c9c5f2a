package player

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/journey"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
)

// progress is what a player's journey.txt and solved.txt say.
type progress struct {
	stars  map[string]int  // by level
	fewest map[string]bool // the levels that were solved in the fewest moves

	// A Relaxed game leaves no result, and only these traces.
	pictures  map[string]bool
	days      map[string]bool // whose daily puzzle was solved on the day
	daysLate  map[string]bool
	hasSolves bool // there is a speed.txt
}

func newProgress() progress {
	return progress{
		stars:    map[string]int{},
		fewest:   map[string]bool{},
		pictures: map[string]bool{},
		days:     map[string]bool{},
		daysLate: map[string]bool{},
	}
}

func (p progress) isEmpty() bool {
	return len(p.stars) == 0 && len(p.pictures) == 0 && !p.hasSolves
}

// The keys of journey.txt are a prefix and a level's ID, as in level_3_4.
const (
	starsPrefix  = "level_"
	fewestPrefix = "fewest_"
)

// The keys of solved.txt.
const (
	pictureKey   = "picture"
	dailyKey     = "daily"
	lateDailyKey = "late_daily"
)

func journeyFile(store *datadir.Store, id string) datadir.File {
	return store.File(playersFolder, id, "journey.txt").WithHeading("journey", 1)
}

func solvedFile(store *datadir.Store, id string) datadir.File {
	return store.File(playersFolder, id, "solved.txt").WithHeading("solved", 1)
}

// readProgress returns a player's progress, and what should be reported of its files.
func readProgress(store *datadir.Store, id string) (progress, []error) {
	p := newProgress()
	p.hasSolves = speed.File(store, id).Exists()
	troubles := slices.Concat(
		readPairs(journeyFile(store, id), p.acceptLevel),
		readPairs(solvedFile(store, id), p.acceptSolved),
	)
	return p, troubles
}

func readPairs(file datadir.File, accept func(key, value string) error) []error {
	text, err := file.Read()
	if err != nil {
		return []error{err}
	}
	bad := text.AcceptPairs(accept)
	return slices.Concat(text.Warnings(bad), file.CheckForCopies())
}

func levelKey(prefix, level string) string {
	return prefix + strings.ReplaceAll(level, "-", "_")
}

// acceptLevel takes in a line of journey.txt. Of two lines about one level, the better counts.
func (p progress) acceptLevel(key, value string) error {
	prefix, rest, _ := strings.Cut(key, "_")
	level := strings.ReplaceAll(rest, "_", "-")

	switch prefix + "_" {
	case starsPrefix:
		stars, err := scores.ParseStars(value)
		if stars > p.stars[level] {
			p.stars[level] = stars
		}
		return err
	case fewestPrefix:
		earned, err := scores.ParseYesNo(value)
		if earned {
			p.fewest[level] = true
		}
		return err
	default:
		return datadir.ErrUnknownKey
	}
}

// acceptSolved takes in a line of solved.txt.
func (p progress) acceptSolved(key, value string) error {
	switch key {
	case pictureKey:
		p.pictures[value] = true
		return nil
	case dailyKey:
		return addDay(p.days, value)
	case lateDailyKey:
		return addDay(p.daysLate, value)
	default:
		return datadir.ErrUnknownKey
	}
}

func addDay(days map[string]bool, day string) error {
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return fmt.Errorf("%.20q is not a day such as 2026-12-25", day)
	}
	days[day] = true
	return nil
}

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

func writeStars(file datadir.File, level string, stars int) error {
	return file.Edit(func(text *datadir.Text) error {
		stored := newProgress()
		text.AcceptPairs(stored.acceptLevel)
		if stars > stored.stars[level] {
			text.SetPair(levelKey(starsPrefix, level), strconv.Itoa(stars))
		}
		return nil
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

func addPairs(file datadir.File, pairs []datadir.Pair) error {
	return file.Edit(func(text *datadir.Text) error {
		for _, pair := range pairs {
			text.AddPair(pair.Key, pair.Value)
		}
		return nil
	})
}

func (p *Profile) changeProgress(c change) {
	p.storeCurrent()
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
