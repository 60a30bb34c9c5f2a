package datadir

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"slidepuzzle/game/datadir/textfile"
)

// Slot is one saved game's file, held against other copies of the program
// until it is released or its process ends. Use it from one goroutine at a time.
type Slot struct {
	id, path string
	lock     *flock.Flock
}

// NewSlot makes room for a new game. Nothing is written before [Slot.Save].
func (s *Store) NewSlot() *Slot { return s.slot(newID()) }

func (s *Store) slot(id string) *Slot {
	return &Slot{id, s.path("games", id+".txt"), flock.New(s.path("games", id+".lock"))}
}

// ID names the game in the slot, and later its replay.
func (slot *Slot) ID() string { return slot.id }

// Save writes the game as it stands. It never waits for a lock.
func (slot *Slot) Save(r Record) error {
	if err := os.MkdirAll(filepath.Dir(slot.path), 0o755); err != nil {
		return failed(Writing, slot.path, err)
	}
	if _, err := slot.lock.TryLock(); err != nil {
		return failed(Writing, slot.path, err)
	}
	return replaceText(slot.path, r.encode())
}

// Release leaves the game on the disk for anyone to continue.
func (slot *Slot) Release() { _ = slot.lock.Unlock() } // closing the file frees it in any case

// Discard deletes the game.
func (slot *Slot) Discard() error {
	if _, err := os.Stat(filepath.Dir(slot.path)); err != nil {
		return nil //nolint:nilerr // no game was ever saved there
	}
	err := remove(slot.path)
	slot.Release()
	return cmp.Or(err, remove(slot.path+".tmp"), remove(slot.lock.Path()))
}

// ClaimGame takes the latest unfinished game that no running program holds;
// the slot is nil if there is none. The errors tell of files passed over on
// the way: a damaged one is set aside, and any other is left alone.
func (s *Store) ClaimGame() (*Slot, Record, []error) {
	var passedOver []error
	for _, id := range s.savedGameIDs() {
		slot, record, err := s.claim(id, (*flock.Flock).TryLock)
		if slot != nil {
			return slot, record, passedOver
		} else if err != nil {
			passedOver = append(passedOver, err)
		}
	}
	return nil, Record{}, passedOver
}

// SavedGames lists the games that ClaimGame could take, latest first, and takes none.
func (s *Store) SavedGames() (records []Record, passedOver []error) {
	for _, id := range s.savedGameIDs() {
		slot, record, err := s.claim(id, (*flock.Flock).TryRLock) // so that two can look at once
		if slot != nil {
			slot.Release()
			records = append(records, record)
		} else if err != nil {
			passedOver = append(passedOver, err)
		}
	}
	return records, passedOver
}

// ClaimSavedGame takes one game. The slot is nil if the game is over, or another
// program is playing it.
func (s *Store) ClaimSavedGame(id string) (slot *Slot, record Record, err error) {
	const tries, pause = 5, 10 * time.Millisecond // another program may only be listing it
	for try := 0; try < tries && isID(id); try++ {
		if slot, record, err = s.claim(id, (*flock.Flock).TryLock); slot != nil || err != nil {
			break
		}
		time.Sleep(pause)
	}
	return slot, record, err
}

func (s *Store) savedGameIDs() (ids []string) {
	for _, file := range newestFirst(s.path("games")) {
		if id, isGame := strings.CutSuffix(file.Name(), ".txt"); isGame && isID(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (s *Store) claim(id string, try func(*flock.Flock) (bool, error)) (*Slot, Record, error) {
	slot := s.slot(id)
	// Where no lock can be made nothing can be overwritten either, so go on.
	if mine, err := try(slot.lock); !mine && err == nil {
		return nil, Record{}, nil
	}
	record, err := readRecord(slot.path, id)
	switch {
	case err == nil && !s.isFinished(record):
		return slot, record, nil
	case err == nil || errors.Is(err, fs.ErrNotExist):
		_ = slot.Discard() // only tidying: the next look tries again
		return nil, Record{}, nil
	}
	defer slot.Release()
	return nil, Record{}, slot.setAsideIfDamaged(err)
}

// isFinished spots a game whose program stopped between winning and tidying up.
func (s *Store) isFinished(r Record) bool {
	_, err := os.Stat(s.replayPath(r.ID))
	play, _ := r.Play()
	return err == nil || play.Won()
}

func (slot *Slot) setAsideIfDamaged(err error) error {
	if fault, ok := errors.AsType[*Error](err); ok && fault.Fault == Damaged {
		aside := slot.path + ".damaged-" + strings.ToLower(rand.Text()[:4])
		if os.Rename(slot.path, aside) == nil {
			fault.Path = aside
		}
	}
	return err
}

func (s *Store) replayPath(id string) string { return s.path("replays", id+".txt") }

// SaveReplay keeps a finished game under its ID.
func (s *Store) SaveReplay(r Record) error {
	if !isID(r.ID) {
		return failed(Writing, r.ID, fs.ErrInvalid)
	}
	path := s.replayPath(r.ID)
	return s.locked(path, func() error { return replaceText(path, r.encode()) })
}

// Replay reads a finished game.
func (s *Store) Replay(id string) (Record, error) {
	if !isID(id) {
		return Record{}, failed(Reading, id, fs.ErrNotExist)
	}
	return readRecord(s.replayPath(id), id)
}

func readRecord(path, id string) (Record, error) {
	data, err := readLimited(path)
	if err != nil {
		return Record{}, failed(Reading, path, err)
	}
	record, err := decodeRecord(textfile.Parse(data).Lines())
	if err != nil {
		return Record{}, failed(Damaged, path, err)
	}
	record.ID = id
	return record, nil
}

// newestFirst lists a folder, which need not exist, by time of last change.
func newestFirst(dir string) []fs.FileInfo {
	entries, _ := os.ReadDir(dir)
	files := make([]fs.FileInfo, 0, len(entries))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortStableFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return files
}
