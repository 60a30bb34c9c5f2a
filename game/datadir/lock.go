package datadir

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockName      = ".lock"
	usualPatience = 20 * time.Second
	shortPatience = 50 * time.Millisecond
	lockInterval  = 2 * time.Millisecond
)

var errFolderHeld = errors.New("another copy of the game is holding the folder")

// Impatient returns the same store, except that it hardly waits for a lock.
func (s *Store) Impatient() *Store {
	impatient := *s
	impatient.patience = shortPatience
	return &impatient
}

// Lock runs work while no other program changes the folder. The work must use
// the store that it is given: any other would wait for the lock.
func (s *Store) Lock(work func(locked *Store) error) error {
	if s.holdsLock {
		return work(s)
	}
	if err := s.Create(); err != nil {
		return err
	}

	locked := *s
	locked.holdsLock = true
	return s.lockFolder(s.dir, func() error { return work(&locked) })
}

// lockTarget also locks the folder that a linked file lies in, since other data folders may link to it too.
func (s *Store) lockTarget(path string, work func() error) error {
	target, err := followLink(path)
	if err != nil || target == path || !isOrdinaryFile(target) {
		return work()
	}

	folder := filepath.Dir(target)
	if isSameFolder(folder, s.dir) {
		return work()
	}
	return s.lockFolder(folder, work)
}

func (s *Store) lockFolder(folder string, work func() error) error {
	// After one wait in vain, the writes that have piled up must not each wait as long again.
	patience := s.patience
	if s.timedOut.Load() {
		patience = shortPatience
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()

	lock := flock.New(filepath.Join(folder, lockName))
	_, err := lock.TryLockContext(ctx, lockInterval)
	if errors.Is(err, context.DeadlineExceeded) {
		if patience == usualPatience { // a short wait in vain says nothing of the holder
			s.timedOut.Store(true)
		}
		return NewError(Writing, folder, errFolderHeld)
	}
	if err != nil {
		return NewError(Writing, folder, err)
	}
	s.timedOut.Store(false)

	defer func() { _ = lock.Unlock() }() // closing its file frees it in any case
	return work()
}

func isOrdinaryFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func isSameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
