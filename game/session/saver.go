package session

import (
	"sync"
	"time"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
)

// saveInterval leaves time for the write itself within the promised second.
const saveInterval = 700 * time.Millisecond

// saveQueue keeps saving apart from writes that may wait for a lock or a picture.
const saveQueue = "games"

// saver keeps a game's file up to date: after each change, and by itself while
// the clock runs, so that saving never has to wake the front end.
type saver struct {
	disk *disk.Disk
	now  func() time.Time
	slot *datadir.Slot

	mu     sync.Mutex
	record datadir.Record
	clock  clock
	queued bool // quick moves share one write
	closed bool
	timer  *time.Timer
}

func (s *saver) save(r datadir.Record, c clock) {
	s.mu.Lock()
	s.record, s.clock = r, c
	s.mu.Unlock()
	s.queue()
}

func (s *saver) queue() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.queued && !s.closed {
		s.queued = true
		s.disk.Loop.QueueOn(saveQueue, s.disk.Reporting(s.write))
	}
}

func (s *saver) write() error {
	s.mu.Lock()
	r := s.record
	r.Elapsed, s.queued = s.clock.read(s.now()), false
	if s.timer != nil {
		s.timer.Stop()
	}
	if s.clock.running() && !s.closed {
		s.timer = time.AfterFunc(saveInterval, s.queue)
	}
	s.mu.Unlock()
	return s.slot.Save(r)
}

// stop leaves the file as it is from now on.
func (s *saver) stop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.clock.set(false, s.now())
}

func (s *saver) release() {
	s.close(func() error {
		s.slot.Release()
		return nil
	})
}

func (s *saver) discard() { s.close(s.slot.Discard) }

func (s *saver) close(last func() error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.closed = true
		s.disk.Loop.QueueOn(saveQueue, s.disk.Reporting(last))
	}
}
