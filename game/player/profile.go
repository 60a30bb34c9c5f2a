// Package player is the household in memory: its players, their settings and
// progress, and the leaderboard that they share. A change shows at once and is
// written in the background; use it from the front end's loop.
package player

import (
	"context"
	"errors"
	"fmt"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/settings"
)

// Profile is everything that outlasts one game.
type Profile struct {
	// Settings are the household's, with the current player's own.
	Settings settings.Values

	disk *disk.Disk
	// The first player's settings and the household's are one file, as they were in version 1.0.
	first, current *Player
	players        []*Player
	sightings      map[game.Board][]datadir.Sighting // since the program started
	tries          map[game.Board][]string           // the games played on the deal last checked
	unsavedSolves  []unsavedSolve                    // only queued jobs touch these
	leaderboard
	oldStars
}

// Open reads the players and their settings. The scores wait for [Profile.LoadScores].
func Open(d *disk.Disk) *Profile {
	p := &Profile{disk: d, first: &Player{ID: firstID, own: settings.Values{}}, sightings: map[game.Board][]datadir.Sighting{}}
	p.grading, p.stopGrading = context.WithCancel(context.Background())
	bad, err := d.Store.Settings(p.first.own.Accept)
	d.Report(err)
	d.ReportLines(d.Store.SettingsPath(), bad)
	p.readPlayers()
	return p
}

// Set changes a setting and remembers it, for the current player if it is personal.
func (p *Profile) Set(change settings.Change) {
	if settings.IsPersonal(change.Key) {
		p.setFor(p.current, change)
	} else {
		p.setFor(p.first, change)
	}
}

func (p *Profile) setFor(player *Player, change settings.Change) {
	if old, set := player.own[change.Key]; set && old == change.Value {
		return
	}
	player.own[change.Key] = change.Value
	p.Settings = p.first.own.With(p.current.own)
	if player == p.first {
		p.disk.Write(func() error { return p.disk.Store.SetSetting(change.Key, change.Value) })
	} else {
		p.disk.Write(func() error { return p.disk.Store.SetPlayerSetting(player.ID, change.Key, change.Value) })
	}
}

// On reports whether a toggle is on.
func (p *Profile) On(s settings.Setting[bool]) bool { return s.In(p.Settings) }

// Flip turns a toggle the other way.
func (p *Profile) Flip(s settings.Setting[bool]) { p.Set(s.To(!p.On(s))) }

// Close finishes the writes, with a last try for scores that failed before. If
// that fails too, the error holds their lines.
func (p *Profile) Close() (err error) {
	p.stopGrading()
	p.disk.Loop.Flush()
	p.disk.Loop.Queue(func() func() {
		if err = p.rescueUnsaved(); p.saveSolves() != nil && len(p.unsavedSolves) > 0 {
			err = errors.Join(err, fmt.Errorf("could not keep these speed solves: %v", p.unsavedSolves))
		}
		return nil
	})
	p.disk.Loop.Flush()
	return err
}
