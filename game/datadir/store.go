// Package datadir keeps the data folder, which any number of programs may use
// at once. It offers locks, writes that a crash cannot tear, text files as lines
// and pairs, and the bin. It knows none of the formats: each has its own owner.
package datadir

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/adrg/xdg"
)

// privateFolder is the mode of every folder that we make, since they hold family photos.
const privateFolder fs.FileMode = 0o700

// Store is a data folder. Its methods may be called from any goroutine.
type Store struct {
	dir       string
	patience  time.Duration // how long to wait for a lock
	holdsLock bool
	timedOut  *atomic.Bool // the last wait for a lock was in vain
}

// Open returns the store in dir, or in the platform's usual place if dir is
// empty. Nothing is created until something is written.
func Open(dir string) (*Store, error) {
	if dir == "" {
		dir = filepath.Join(xdg.DataHome, "slidepuzzle")
		makePrivate(dir)
	}

	// The path must be absolute, because Windows' file dialog changes the working directory.
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot find the data folder: %w", err)
	}
	return &Store{dir: dir, patience: usualPatience, timedOut: &atomic.Bool{}}, nil
}

// makePrivate closes a folder to other users. Earlier versions left it open to them.
func makePrivate(dir string) {
	info, err := os.Stat(dir)
	if err != nil || info.Mode().Perm()&^privateFolder == 0 {
		return
	}
	// This fails only on a folder that is not ours to change.
	_ = os.Chmod(dir, info.Mode().Perm()&privateFolder)
}

// Dir is the folder's absolute path.
func (s *Store) Dir() string { return s.dir }

// Create makes the folder if it is not there yet.
func (s *Store) Create() error {
	return makeFolder(s.dir)
}

// Names lists what a folder of the store holds, in alphabetical order. The folder need not exist.
func (s *Store) Names(folder ...string) []string {
	entries, _ := os.ReadDir(s.File(folder...).Path())
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// List describes what a folder of the store holds, last changed first. The folder need not exist.
func (s *Store) List(folder ...string) []fs.FileInfo {
	entries, _ := os.ReadDir(s.File(folder...).Path())
	files := make([]fs.FileInfo, 0, len(entries))
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil {
			files = append(files, info)
		}
	}

	slices.SortStableFunc(files, func(a, b fs.FileInfo) int {
		return b.ModTime().Compare(a.ModTime())
	})
	return files
}

// NewID makes a name that no other program will, and that sorts by time.
func NewID() string {
	const randomLetters = 6
	return time.Now().UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:randomLetters])
}

// IsID reports whether an ID, which may come from an edited file, is safe to use as a file's name.
func IsID(id string) bool {
	for _, r := range id {
		allowed := '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || r == '-'
		if !allowed {
			return false
		}
	}
	return id != ""
}
