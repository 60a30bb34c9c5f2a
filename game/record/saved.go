package record

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"slidepuzzle/game/datadir"
)

const gamesFolder = "games"

// BinKind is what a saved game is called in the bin.
const BinKind = "game"

// Slot is one saved game's file, held against other copies of the program
// until it is released or its process ends. Use it from one goroutine at a time.
type Slot struct {
	store    *datadir.Store
	id       string
	file     datadir.File
	lockFile datadir.File
	lock     *flock.Flock
}

// NewSlot makes room for a new game. Nothing is written before [Slot.Save].
func NewSlot(store *datadir.Store) *Slot {
	return slotOf(store, datadir.NewID())
}

func slotOf(store *datadir.Store, id string) *Slot {
	lockFile := store.File(gamesFolder, id+".lock")
	return &Slot{
		store:    store,
		id:       id,
		file:     store.File(gamesFolder, id+".txt"),
		lockFile: lockFile,
		lock:     flock.New(lockFile.Path()),
	}
}

// ID names the game in the slot, and later its replay.
func (s *Slot) ID() string { return s.id }

// Save writes the game as it stands. It never waits for a lock.
func (s *Slot) Save(r Record) error {
	if err := s.file.MakeFolder(); err != nil {
		return err
	}
	if _, err := s.lock.TryLock(); err != nil {
		return datadir.NewError(datadir.Writing, s.file.Path(), err)
	}
	return s.file.WriteText(r.encode())
}

// Release leaves the game on the disk for anyone to continue.
func (s *Slot) Release() {
	_ = s.lock.Unlock() // closing its file frees it in any case
}

// Discard deletes the game for good.
func (s *Slot) Discard() error {
	err := s.file.Remove()
	s.Release()
	if err != nil {
		return err
	}
	return s.lockFile.Remove()
}

// MoveToBin removes the game so that it can be restored, and releases the slot if it succeeds.
func (s *Slot) MoveToBin(binID, name string) error {
	// A game that cannot be read goes to the bin all the same, as no one's.
	r, _ := read(s.file, s.id)

	err := s.store.PutInBin(datadir.Removal{
		ID:    binID,
		Kind:  BinKind,
		Name:  name,
		Owner: r.Player,
		Files: []datadir.File{s.file},
	})
	if err != nil {
		return err
	}
	s.Release()
	return s.lockFile.Remove()
}

// SavedGames lists the unfinished games that no running program holds, latest
// first. The errors tell of files that were passed over: a damaged one is set
// aside, and any other is left alone.
func SavedGames(store *datadir.Store) (records []Record, passedOver []error) {
	for _, file := range store.List(gamesFolder) {
		id, isText := strings.CutSuffix(file.Name(), ".txt")
		if !isText || !datadir.IsID(id) {
			continue
		}

		slot := slotOf(store, id)
		r, taken, err := slot.take(slot.lock.TryRLock) // shared, so that two programs can look at once
		if taken {
			slot.Release()
			records = append(records, r)
		} else if err != nil {
			passedOver = append(passedOver, err)
		}
	}
	return records, passedOver
}

// Claim takes a saved game. The slot is nil if the game is over, or another program is playing it.
func Claim(store *datadir.Store, id string) (*Slot, Record, error) {
	// It takes a few tries, since another program may only be listing the game.
	const (
		mostTries = 5
		pause     = 10 * time.Millisecond
	)
	if !datadir.IsID(id) {
		return nil, Record{}, nil
	}

	slot := slotOf(store, id)
	for range mostTries {
		r, taken, err := slot.take(slot.lock.TryLock)
		if taken {
			return slot, r, nil
		}
		if err != nil || !slot.file.Exists() {
			return nil, Record{}, err
		}
		time.Sleep(pause)
	}
	return nil, Record{}, nil
}

// take locks the slot and reads its game, if that is free and unfinished.
func (s *Slot) take(tryLock func() (bool, error)) (r Record, taken bool, err error) {
	// An error in locking, as in a read-only folder, is no reason to stop: no one can overwrite the game there.
	locked, err := tryLock()
	if !locked && err == nil {
		return Record{}, false, nil
	}

	r, err = read(s.file, s.id)
	if errors.Is(err, fs.ErrNotExist) {
		s.Release()
		_ = s.lockFile.Remove() // only tidying
		return Record{}, false, nil
	}
	if err != nil {
		defer s.Release()
		return Record{}, false, s.setAsideIfDamaged(err)
	}
	if s.isFinished(r) {
		_ = s.Discard() // only tidying: the next look tries again
		return Record{}, false, nil
	}
	return r, true, nil
}

// isFinished spots a game whose program stopped between winning and tidying up.
func (s *Slot) isFinished(r Record) bool {
	play, _ := r.Play() // reading has checked the moves
	return play.Won() || ReplayFile(s.store, r.ID).Exists()
}

func (s *Slot) setAsideIfDamaged(err error) error {
	const randomLetters = 4

	fileErr, ok := errors.AsType[*datadir.Error](err)
	if !ok || fileErr.Fault != datadir.Damaged {
		return err
	}
	aside := s.file.Path() + ".damaged-" + strings.ToLower(rand.Text()[:randomLetters])
	if os.Rename(s.file.Path(), aside) == nil {
		fileErr.Path = aside
	}
	return err
}
