package datadir

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// The limits of any text file in the data folder. They have room for about
// 400,000 scores, or a game of several million moves.
const (
	MostBytes = 64 << 20
	MostLines = 2_000_000
)

var (
	errNotAFile = errors.New("it is not an ordinary file")
	errTooLarge = fmt.Errorf("it is past the limit of %d MB or %d lines", MostBytes>>20, MostLines)
)

// File is a place in the data folder. Nothing need be there yet.
type File struct {
	store   *Store
	name    string // the path from the data folder, with forward slashes
	heading Heading
}

// File names a file by the folders that lead to it. One that would lie outside
// the data folder can be neither read nor written.
func (s *Store) File(parts ...string) File {
	return File{store: s, name: strings.Join(parts, "/")}
}

// WithHeading returns the same file, with a first line that names its kind and
// the version of its format. A file of a later version is neither read nor changed.
func (f File) WithHeading(kind string, version int) File {
	f.heading = Heading{Kind: kind, Version: version}
	return f
}

// Path is the file's absolute path.
func (f File) Path() string {
	return filepath.Join(f.store.dir, filepath.FromSlash(f.name))
}

func (f File) isInside() bool {
	return fs.ValidPath(f.name) && filepath.IsLocal(filepath.FromSlash(f.name))
}

// Exists reports whether anything is there.
func (f File) Exists() bool {
	_, err := os.Lstat(f.Path())
	return err == nil && f.isInside()
}

// IsLink reports whether the file is a symbolic link, and so may be shared with other data folders.
func (f File) IsLink() bool { return isLink(f.Path()) }

// Read returns the file's text, which is empty if there is no file.
func (f File) Read() (*Text, error) {
	text, err := f.ReadExisting()
	if errors.Is(err, fs.ErrNotExist) {
		return f.parse(nil)
	}
	return text, err
}

// ReadExisting is Read for a file whose absence is an error, which then wraps [fs.ErrNotExist].
func (f File) ReadExisting() (*Text, error) {
	if !f.isInside() {
		return nil, NewError(Reading, f.name, fs.ErrInvalid)
	}
	data, err := readLimited(f.Path())
	if err != nil {
		return nil, NewError(Reading, f.Path(), err)
	}
	return f.parse(data)
}

func (f File) parse(data []byte) (*Text, error) {
	text := ParseText(data)
	text.path = f.Path()
	if err := text.findHeading(f.heading); err != nil {
		return nil, NewError(Reading, f.Path(), err)
	}
	return text, nil
}

// Edit changes the file as it stands now, whoever wrote it last. Nothing is
// written if change fails, or leaves the text as it was.
func (f File) Edit(change func(*Text) error) error {
	return f.store.Lock(func(locked *Store) error {
		return locked.lockTarget(f.Path(), func() error { return f.rewrite(change) })
	})
}

func (f File) rewrite(change func(*Text) error) error {
	text, err := f.Read()
	if err != nil {
		return err
	}
	text.startWith(f.heading)

	if err := change(text); err != nil {
		return err
	}
	if !text.changed {
		return nil
	}
	return f.WriteText(text.Bytes())
}

// WriteText is Write for text, which must stay small enough to be read again.
func (f File) WriteText(data []byte) error {
	if isTooLarge(data) {
		return NewError(Writing, f.Path(), errTooLarge)
	}
	return f.Write(data)
}

// Write gives the file new contents, so that a crash leaves either the old or the new. It takes no lock.
func (f File) Write(data []byte) error {
	if !f.isInside() {
		return NewError(Writing, f.name, fs.ErrInvalid)
	}
	if err := f.MakeFolder(); err != nil {
		return err
	}
	return replace(f.Path(), data)
}

// MakeFolder makes the folder that the file lies in.
func (f File) MakeFolder() error {
	return makeFolder(filepath.Dir(f.Path()))
}

// Remove deletes the file for good, or a folder with all that it holds. It need not exist.
func (f File) Remove() error {
	if !f.Exists() {
		return nil
	}
	if err := os.RemoveAll(f.Path()); err != nil {
		return NewError(Writing, f.Path(), err)
	}
	return nil
}

func readLimited(path string) ([]byte, error) {
	// Look first, because opening a named pipe would wait for ever.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.Mode().Type()&^fs.ModeIrregular != 0: // a file that OneDrive has yet to fetch is "irregular"
		return nil, errNotAFile
	case info.Size() > MostBytes:
		return nil, errTooLarge
	}

	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written

	// The file may have grown since it was measured.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, MostBytes+1)); err != nil {
		return nil, err
	}
	if isTooLarge(data.Bytes()) {
		return nil, errTooLarge
	}
	return data.Bytes(), nil
}

func isTooLarge(text []byte) bool {
	lines := max(bytes.Count(text, []byte("\n")), bytes.Count(text, []byte("\r")))
	return len(text) > MostBytes || lines > MostLines
}
