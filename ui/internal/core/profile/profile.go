// Package profile is the player's settings and scores in memory. A change shows
// at once and is written in the background; use it from the front end's loop.
package profile

import (
	"slidepuzzle/ui/internal/core/disk"
	"slidepuzzle/ui/internal/core/settings"
)

// Profile is everything that outlasts one game.
type Profile struct {
	Settings settings.Values

	disk *disk.Disk
	leaderboard
}

// Open reads the settings. The scores wait for [Profile.LoadScores].
func Open(d *disk.Disk) *Profile {
	p := &Profile{disk: d, Settings: settings.Values{}}
	bad, err := d.Store.Settings(p.Settings.Accept)
	d.Report(err)
	d.ReportLines(d.Store.SettingsPath(), bad)
	return p
}

// Set changes a setting and remembers it.
func (p *Profile) Set(change settings.Change) {
	if old, set := p.Settings[change.Key]; set && old == change.Value {
		return
	}
	p.Settings[change.Key] = change.Value
	p.disk.Write(func() error { return p.disk.Store.SetSetting(change.Key, change.Value) })
}

// On reports whether a toggle is on.
func (p *Profile) On(s settings.Setting[bool]) bool { return s.In(p.Settings) }

// Flip turns a toggle the other way.
func (p *Profile) Flip(s settings.Setting[bool]) { p.Set(s.To(!p.On(s))) }

// Close finishes the writes, with a last try for scores that failed before. If
// that fails too, the error holds their lines.
func (p *Profile) Close() (err error) {
	p.disk.Loop.Flush()
	p.disk.Loop.Queue(func() func() {
		err = p.rescueUnsaved()
		return nil
	})
	p.disk.Loop.Flush()
	return err
}
