// Package datadir keeps the player's data folder. It is the only code that
// writes files, and any number of programs may use one folder at once.
//
// docs/files.md describes the formats.
package datadir

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"slidepuzzle/game/datadir/textfile"
)

// Store is a data folder. Its methods may be called from any goroutine.
type Store struct{ dir string }

// Open returns the store in dir, or in the platform's usual place if dir is
// empty. Nothing is created until something is written.
func Open(dir string) (*Store, error) {
	if dir == "" {
		dir = filepath.Join(xdg.DataHome, "slidepuzzle")
	}
	// Windows' file dialog changes the working directory.
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot find the data folder: %w", err)
	}
	return &Store{dir}, nil
}

// Dir is the folder's absolute path.
func (s *Store) Dir() string { return s.dir }

func (s *Store) path(parts ...string) string { return filepath.Join(s.dir, filepath.Join(parts...)) }

// edit changes a file as it stands now, whoever wrote it last. The change
// returns the new bytes, or nil to leave the file alone.
func (s *Store) edit(path string, change func(*textfile.File) []byte) error {
	return s.locked(path, func() error { return rewrite(path, change) })
}

// rewrite is edit for a caller that holds the lock.
func rewrite(path string, change func(*textfile.File) []byte) error {
	file, err := readText(path)
	if err != nil {
		return err
	}
	if data := change(file); data != nil {
		return replaceText(path, data)
	}
	return nil
}

// locked runs work, which writes path, while no other program writes to the folder.
func (s *Store) locked(path string, work func() error) error {
	const patience = 20 * time.Second
	return s.lockedWithin(patience, path, work)
}

func (s *Store) lockedWithin(patience time.Duration, path string, work func() error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return failed(Writing, path, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(s.path(".lock"))
	if target, err := followLink(path); err == nil && target != path && isRegular(target) {
		lock = flock.New(filepath.Join(filepath.Dir(target), ".lock")) // other folders may link to it too
	}
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return failed(Writing, path, errors.New("another copy of the game is holding the folder"))
	} else if err != nil {
		return failed(Writing, path, err)
	}
	return errors.Join(work(), lock.Unlock())
}

// replace gives a file new contents so that a crash at any moment leaves
// either the old or the new. The caller makes sure of being its only writer.
func replace(path string, data []byte) error {
	target, err := followLink(path)
	if err != nil {
		return failed(Writing, path, errors.New("it links to a file that is not there"))
	}
	path = target
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
		if mode&0o200 == 0 {
			return failed(Writing, path, fs.ErrPermission)
		}
	}
	temporary := path + ".tmp"
	err = writeSynced(temporary, data, mode)
	if err == nil {
		err = renameOver(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // it may never have been made
		return failed(Writing, path, err)
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// followLink lets people link their scores to a shared drive: renaming over
// the link itself would cut it.
func followLink(path string) (string, error) {
	if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		return filepath.EvalSymlinks(path)
	}
	return path, nil
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func writeSynced(path string, data []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// renameOver tries for a while, as Windows refuses while anyone reads the file.
func renameOver(from, to string) (err error) {
	for range 20 {
		if err = atomic.ReplaceFile(from, to); err == nil {
			break
		}
		time.Sleep(25 * time.Millisecond)
	}
	return err
}

// syncFolder makes a rename outlast a power cut, where the system can.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// newID makes a name that no other program will, and that sorts by time.
func newID() string {
	return time.Now().UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:6])
}

func remove(path string) error {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return failed(Writing, path, err)
	}
	return nil
}

// isID reports whether an ID, which may come from an edited file, is safe to
// use as a file's name.
func isID(id string) bool {
	for _, r := range id {
		if (r < '0' || r > '9') && (r < 'a' || r > 'z') && r != '-' {
			return false
		}
	}
	return id != ""
}
