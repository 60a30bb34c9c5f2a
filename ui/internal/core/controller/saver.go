package controller

import (
	"sync"
	"time"

	"slidepuzzle/scores/store"
	"slidepuzzle/ui/internal/core/profile"
)

// saveInterval leaves time for the write itself within the promised second.
const saveInterval = 700 * time.Millisecond

// saver keeps a game's file up to date: after each change, and by itself while
// the clock runs, so that saving never has to wake the front end.
type saver struct {
	profile *profile.Profile
	slot    *store.Slot

	mu     sync.Mutex
	record store.Record
	clock  clock
	queued bool // quick moves share one write
	closed bool
	timer  *time.Timer
}

func newSaver(p *profile.Profile, slot *store.Slot) *saver { return &saver{profile: p, slot: slot} }

func (s *saver) save(r store.Record, c clock) {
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
		s.profile.Write(s.write)
	}
}

func (s *saver) write() error {
	s.mu.Lock()
	r := s.record
	r.Elapsed, s.queued = s.clock.read(s.profile.Now()), false
	if s.timer != nil {
		s.timer.Stop()
	}
	if s.clock.running() && !s.closed {
		s.timer = time.AfterFunc(saveInterval, s.queue)
	}
	s.mu.Unlock()
	return s.slot.Save(r)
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
		s.profile.Write(last)
	}
}
