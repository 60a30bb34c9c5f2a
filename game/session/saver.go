package session

import (
	"sync"
	"time"

	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/record"
)

// saveInterval leaves time for the write itself, so that a kill loses under a second.
const saveInterval = 700 * time.Millisecond

// saveQueue keeps saving apart from writes that may wait for a lock or a picture.
const saveQueue = "games"

// gameWrite is a write to a saved game's file, which waits for the earlier ones.
func gameWrite(id string, do func() error) disk.Write {
	return disk.Write{Subject: "game " + id, What: "an unfinished game", Queue: saveQueue, Do: do}
}

// overwrite is a gameWrite after which the earlier ones no longer matter.
func overwrite(id string, do func() error) disk.Write {
	write := gameWrite(id, do)
	write.Supersedes = true
	return write
}

// saver keeps a game's file up to date: after each change, and by itself while
// the clock runs, so that saving never has to wake the front end.
type saver struct {
	disk *disk.Disk
	now  func() time.Time
	slot *record.Slot

	mu        sync.Mutex
	latest    record.Record
	stopwatch stopwatch
	queued    bool // quick moves share one write
	closed    bool
	timer     *time.Timer
}

func (s *saver) save(r record.Record, w stopwatch) {
	s.mu.Lock()
	s.latest = r
	s.stopwatch = w
	s.mu.Unlock()
	s.queue()
}

func (s *saver) queue() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.queued && !s.closed {
		s.queued = true
		s.disk.Save(overwrite(s.slot.ID(), s.write))
	}
}

func (s *saver) write() error {
	s.mu.Lock()
	r := s.latest
	r.Elapsed = s.stopwatch.read(s.now())
	s.queued = false
	if s.timer != nil {
		s.timer.Stop()
	}
	if s.stopwatch.running() && !s.closed {
		s.timer = time.AfterFunc(saveInterval, s.queue)
	}
	s.mu.Unlock()
	return s.slot.Save(r)
}

// stop ends the saves that come by themselves while the clock runs.
func (s *saver) stop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stopwatch.set(false, s.now())
}

// release leaves the game for any copy of the program to continue.
func (s *saver) release() {
	s.close(gameWrite(s.slot.ID(), func() error {
		s.slot.Release()
		return nil
	}))
}

// discard deletes the game's file.
func (s *saver) discard() {
	s.close(overwrite(s.slot.ID(), s.slot.Discard))
}

// close does one last thing to the file, after any write that is queued.
func (s *saver) close(last disk.Write) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.closed = true
		s.disk.Save(last)
	}
}
