package datadir

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"slidepuzzle/game/datadir/textfile"
)

// The limits of any text file in the data folder. They have room for about
// 500,000 scores, or a game of several million moves.
const (
	MostBytes = 64 << 20
	MostLines = 2_000_000
)

var (
	errNotAFile = errors.New("it is not an ordinary file")
	errTooLarge = fmt.Errorf("it is past the limit of %d MB or %d lines", MostBytes>>20, MostLines)
)

// readText reads a file that need not exist yet.
func readText(path string) (*textfile.File, error) {
	data, err := readLimited(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, failed(Reading, path, err)
	}
	return textfile.Parse(data), nil
}

func readLimited(path string) ([]byte, error) {
	// Look first, because opening a named pipe would wait for ever.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotAFile
	case info.Size() > MostBytes:
		return nil, errTooLarge
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, MostBytes+1)); err != nil { // it may be growing
		return nil, err
	}
	if isTooLarge(data.Bytes()) {
		return nil, errTooLarge
	}
	return data.Bytes(), nil
}

// replaceText is replace for a text file, which must stay small enough to be read again.
func replaceText(path string, data []byte) error {
	if isTooLarge(data) {
		return failed(Writing, path, errTooLarge)
	}
	return replace(path, data)
}

func isTooLarge(text []byte) bool {
	return len(text) > MostBytes || max(bytes.Count(text, []byte("\n")), bytes.Count(text, []byte("\r"))) > MostLines
}
