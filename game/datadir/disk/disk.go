// Package disk is the data folder as a front end's loop uses it: files are read
// and written in the background, and what goes wrong is collected for the player.
package disk

import (
	"errors"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/work"
	"slidepuzzle/scores"
)

// Disk joins a store to a loop.
type Disk struct {
	Store *datadir.Store
	Loop  *work.Loop

	troubles []error
	told     map[string]bool
}

// New returns a disk with a loop of its own.
func New(s *datadir.Store) *Disk {
	return &Disk{Store: s, Loop: work.NewLoop(), told: map[string]bool{}}
}

// Write runs a write after those before it, and reports its failure. It may be
// called from any goroutine.
func (d *Disk) Write(write func() error) { d.Loop.Queue(d.Reporting(write)) }

// Reporting makes a job that reports the failure of a write.
func (d *Disk) Reporting(write func() error) work.Job {
	return func() func() {
		if err := write(); err != nil {
			return func() { d.Report(err) }
		}
		return nil
	}
}

// Report notes a trouble for the player, unless it is nil or has been noted
// before. A folder that cannot be written is one trouble, whatever the file.
func (d *Disk) Report(err error) {
	if err == nil {
		return
	}
	kind := err.Error()
	if e, ok := errors.AsType[*datadir.Error](err); ok && (e.Fault == datadir.Writing || e.Fault == datadir.DiskFull || e.Fault == datadir.ReadOnly) {
		kind = "writing"
	}
	if !d.told[kind] {
		d.told[kind] = true
		d.troubles = append(d.troubles, err)
	}
}

// ReportLines reports the lines of a file that were not understood, if any.
func (d *Disk) ReportLines(path string, bad []scores.BadLine) {
	if len(bad) > 0 {
		d.Report(&BadLinesError{path, bad})
	}
}

// Troubles hands over what the player has yet to be told.
func (d *Disk) Troubles() []error {
	troubles := d.troubles
	d.troubles = nil
	return troubles
}
