package disk

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"slidepuzzle/game/datadir"
)

const retryInterval = 2 * time.Second

// Write is one change to the data folder.
type Write struct {
	// Subject names the thing that is changed. While one write of a subject fails, the later ones wait behind it.
	Subject string
	// What describes the change, in English. It is printed if the program ends before the write succeeds.
	What string
	// Do makes the change, off the loop. If it fails with a [*datadir.Error] it
	// is called again later, so it must be safe to repeat. Any other error is final.
	Do func() error
	// Done, if it is set, is called on the loop once Do has succeeded or failed finally.
	Done func(error)

	// Queue names a queue other than the usual one, for writes that must not wait for a lock.
	Queue string
	// Supersedes drops the earlier writes of the subject that have yet to succeed, without calling their Done.
	Supersedes bool
}

// pendingWrite is a write that has yet to succeed.
type pendingWrite struct {
	Write
	cause error // of its last failure; nil until it has been tried
}

// Save makes a write in the background, after those before it on its queue. Any failure is reported.
func (d *Disk) Save(w Write) {
	isSameSubject := func(other pendingWrite) bool { return other.Subject == w.Subject }

	d.Loop.QueueOn(w.Queue, func() func() {
		writes := d.unsavedOn(w.Queue)
		if w.Supersedes {
			writes = slices.DeleteFunc(writes, isSameSubject)
		}
		writes = append(writes, pendingWrite{Write: w})
		return d.attempt(w.Queue, writes, isSameSubject)
	})
}

// attempt tries the chosen ones among a queue's writes, and keeps those that are
// left for later. It returns what the loop should then do, if anything.
func (d *Disk) attempt(queue string, writes []pendingWrite, chosen func(pendingWrite) bool) func() {
	var left []pendingWrite
	var results []func()
	failing := map[string]error{} // by subject

	for _, w := range writes {
		if !chosen(w) {
			left = append(left, w)
			continue
		}
		err := failing[w.Subject]
		if err == nil {
			err = w.Do()
		}
		isFailingAgain := w.cause != nil && isWorthRetrying(err)
		if err != nil && !isFailingAgain {
			results = append(results, func() { d.reportFailedWrite(err) })
		}

		if isWorthRetrying(err) {
			failing[w.Subject] = err
			left = append(left, pendingWrite{Write: w.Write, cause: err})
		} else if w.Done != nil {
			results = append(results, func() { w.Done(err) })
		}
	}
	wasBehind := len(d.unsavedOn(queue)) > 0
	d.keep(queue, left)
	if wasBehind && d.Unsaved() == nil {
		results = append(results, d.forgetWriteFaults)
	}

	if results == nil {
		return nil
	}
	return func() {
		for _, apply := range results {
			apply()
		}
	}
}

func isWorthRetrying(err error) bool {
	_, isAboutAFile := errors.AsType[*datadir.Error](err)
	return isAboutAFile
}

func (d *Disk) unsavedOn(queue string) []pendingWrite {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.unsaved[queue])
}

// keep notes the writes of a queue that have yet to succeed, and sees that they are tried again.
func (d *Disk) keep(queue string, writes []pendingWrite) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(writes) == 0 {
		delete(d.unsaved, queue)
		return
	}

	d.unsaved[queue] = writes
	if d.retry == nil && !d.closed {
		d.retry = time.AfterFunc(retryInterval, d.Retry)
	}
}

// Retry tries every failed write again, in the background. That happens by itself every few seconds.
func (d *Disk) Retry() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.retry != nil {
		d.retry.Stop()
		d.retry = nil
	}

	all := func(pendingWrite) bool { return true }
	for queue := range d.unsaved {
		d.Loop.QueueOn(queue, func() func() { return d.attempt(queue, d.unsavedOn(queue), all) })
	}
}

// Close waits for the writes, and gives those that have failed a last try. The
// error is an [*UnsavedError].
func (d *Disk) Close() error {
	d.mu.Lock()
	d.closed = true
	d.mu.Unlock()

	d.Loop.Flush()
	d.Retry()
	d.Loop.Flush()
	return d.Unsaved()
}

// Unsaved returns an [*UnsavedError] if any write has failed and has yet to succeed.
func (d *Disk) Unsaved() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.unsaved) == 0 {
		return nil
	}

	unsaved := &UnsavedError{}
	for _, queue := range slices.Sorted(maps.Keys(d.unsaved)) {
		for _, w := range d.unsaved[queue] {
			unsaved.Cause = w.cause
			if w.What != "" && !slices.Contains(unsaved.What, w.What) {
				unsaved.What = append(unsaved.What, w.What)
			}
		}
	}
	return unsaved
}

// UnsavedError lists what could not be saved.
type UnsavedError struct {
	What  []string
	Cause error // of the last failure
}

func (e *UnsavedError) Error() string {
	return fmt.Sprintf("not saved: %s (%v)", strings.Join(e.What, "; "), e.Cause)
}
