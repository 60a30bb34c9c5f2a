// Package profile is the player's settings and scores in memory. A change shows
// at once and is written in the background; use it from the front end's loop.
package profile

import (
	"errors"
	"fmt"
	"time"

	"slidepuzzle/scores"
	"slidepuzzle/scores/store"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/core/work"
)

// Profile is everything that outlasts one game.
type Profile struct {
	Store    *store.Store
	Loop     *work.Loop
	Now      func() time.Time // monotonic, and safe on any goroutine
	Settings settings.Values

	leaderboard
	troubles []error
	told     map[string]bool
}

// Open reads the settings. The scores wait for [Profile.LoadScores].
func Open(s *store.Store, now func() time.Time) *Profile {
	p := &Profile{Store: s, Loop: work.NewLoop(), Now: now, Settings: settings.Values{}, told: map[string]bool{}}
	bad, err := s.Settings(p.Settings.Accept)
	p.Report(err)
	p.reportLines(s.SettingsPath(), bad)
	return p
}

// Set changes a setting and remembers it.
func (p *Profile) Set(change settings.Change) {
	if old, set := p.Settings[change.Key]; set && old == change.Value {
		return
	}
	p.Settings[change.Key] = change.Value
	p.Write(func() error { return p.Store.SetSetting(change.Key, change.Value) })
}

// Write runs a write after those before it, and reports its failure. It may be
// called from any goroutine.
func (p *Profile) Write(write func() error) {
	p.Loop.Queue(func() func() {
		if err := write(); err != nil {
			return func() { p.Report(err) }
		}
		return nil
	})
}

// Close finishes the writes, with a last try for scores that failed before. If
// that fails too, the error holds their lines.
func (p *Profile) Close() (err error) {
	p.Loop.Flush()
	p.Loop.Queue(func() func() {
		err = p.rescueUnsaved()
		return nil
	})
	p.Loop.Flush()
	return err
}

// Report notes a trouble for the player, unless it is nil or has been noted
// before. A folder that cannot be written is one trouble, whatever the file.
func (p *Profile) Report(err error) {
	if err == nil {
		return
	}
	kind := err.Error()
	if fault, ok := errors.AsType[*store.Error](err); ok {
		switch fault.Fault {
		case store.Writing, store.DiskFull, store.ReadOnly:
			kind = "writing"
		case store.Reading, store.Damaged, store.TooNew:
		}
	}
	if !p.told[kind] {
		p.told[kind] = true
		p.troubles = append(p.troubles, err)
	}
}

// Troubles hands over what the player has yet to be told.
func (p *Profile) Troubles() []error {
	troubles := p.troubles
	p.troubles = nil
	return troubles
}

// BadLinesError tells of the lines of a file that were not understood.
type BadLinesError struct {
	Path  string
	Lines []scores.BadLine
}

func (e *BadLinesError) Error() string {
	text := fmt.Sprintf("%s: line %d is not understood, and is kept: %s", e.Path, e.Lines[0].Number, e.Lines[0].Reason)
	if len(e.Lines) > 1 {
		text += " (so are lines " + (&BadLinesError{Lines: e.Lines[1:]}).Numbers() + ")"
	}
	return text
}

// Numbers lists the first few line numbers: "3, 8, 9".
func (e *BadLinesError) Numbers() string {
	const most = 8
	text := fmt.Sprint(e.Lines[0].Number)
	for _, line := range e.Lines[1:min(most, len(e.Lines))] {
		text += fmt.Sprint(", ", line.Number)
	}
	if len(e.Lines) > most {
		text += "…"
	}
	return text
}

func (p *Profile) reportLines(path string, bad []scores.BadLine) {
	if len(bad) > 0 {
		p.Report(&BadLinesError{path, bad})
	}
}
