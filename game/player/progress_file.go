package player

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"slidepuzzle/game/datadir"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
)

// progress is what a player's journey.txt and solved.txt say.
type progress struct {
	stars  map[string]int  // by level
	fewest map[string]bool // the levels that were solved in the fewest moves

	// A Relaxed game leaves no result, and only these traces.
	pictures map[string]bool
	days     map[string]bool // whose daily puzzle was solved on the day
	daysLate map[string]bool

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

func addPairs(file datadir.File, pairs []datadir.Pair) error {
	return file.Edit(func(text *datadir.Text) error {
		for _, pair := range pairs {
			text.AddPair(pair.Key, pair.Value)
		}
		return nil
	})
}
