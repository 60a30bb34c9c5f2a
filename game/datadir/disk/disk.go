// Package disk is the data folder as a front end's loop uses it. Files are
// written in the background, a write that fails is tried again, and what goes
// wrong is collected for the player.
package disk

import (
	"errors"
	"slices"
	"sync"
	"time"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/work"
)

// Disk joins a store to a loop. Its methods may be called from any goroutine,
// except that Close belongs to the loop.
type Disk struct {
	Store *datadir.Store
	Loop  *work.Loop

	mu          sync.Mutex
	troubles    []error
	reported    map[string]bool
	writeFaults map[string]bool           // the keys in reported that came from writes
	unsaved     map[string][]pendingWrite // by queue, oldest first
	retry       *time.Timer               // nil unless a retry is due
	closed      bool
}

// New returns a disk with a loop of its own.
func New(store *datadir.Store) *Disk {
	return &Disk{
		Store:       store,
		Loop:        work.NewLoop(),
		reported:    map[string]bool{},
		writeFaults: map[string]bool{},
		unsaved:     map[string][]pendingWrite{},
	}
}

// Report notes troubles for the player, except those that are nil or have been noted before.
func (d *Disk) Report(troubles ...error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, trouble := range troubles {
		if trouble == nil || d.reported[reportKey(trouble)] {
			continue
		}
		d.reported[reportKey(trouble)] = true
		d.troubles = append(d.troubles, trouble)
	}
}

// forgetWriteFaults lets the next write that fails be reported, as when a disk fills a second time.
func (d *Disk) forgetWriteFaults() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for key := range d.writeFaults {
		delete(d.reported, key)
	}
	clear(d.writeFaults)
}

// reportFailedWrite is [Disk.Report] for a trouble that is over once everything has been saved.
func (d *Disk) reportFailedWrite(trouble error) {
	d.Report(trouble)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.writeFaults[reportKey(trouble)] = true
}

// reportKey is equal for troubles that are told as one. All failed writes share
// one key, so that a full disk gives one message and not one for each file.
func reportKey(trouble error) string {
	writeFaults := []datadir.Fault{datadir.Writing, datadir.DiskFull, datadir.ReadOnly}
	fileErr, isAboutAFile := errors.AsType[*datadir.Error](trouble)
	if isAboutAFile && slices.Contains(writeFaults, fileErr.Fault) {
		return "writing"
	}
	return trouble.Error()
}

// Troubles hands over what the player has yet to be told.
func (d *Disk) Troubles() []error {
	d.mu.Lock()
	defer d.mu.Unlock()
	troubles := d.troubles
	d.troubles = nil
	return troubles
}
