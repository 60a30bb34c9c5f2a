package sound

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
)

var (
	errNotAFile   = errors.New("it is not a file")
	errEmpty      = errors.New("the file is empty")
	errFormat     = errors.New("it is not MP3 or Ogg Vorbis")
	errOpus       = errors.New("it is Ogg Opus, not Ogg Vorbis")
	errCutOff     = errors.New("the file is cut off")
	errDamaged    = errors.New("the file is damaged")
	errTooShort   = errors.New("it is shorter than a second")
	errChannels   = errors.New("it is neither mono nor stereo")
	errSampleRate = errors.New("its sample rate is not supported")
	errBitRate    = errors.New("its bit rate is not supported at 22.05 kHz")
)

// TrackError says why the player's own music cannot be played.
type TrackError struct {
	Path    string
	Missing bool // there is no such file
	Cause   error
}

func newTrackError(path string, cause error) *TrackError {
	return &TrackError{Path: path, Missing: errors.Is(cause, fs.ErrNotExist), Cause: cause}
}

// Error returns one plain line.
func (e *TrackError) Error() string {
	reason := fmt.Sprint(e.Cause)
	if e.Missing {
		reason = "the file is missing"
	} else if pathErr, ok := errors.AsType[*fs.PathError](e.Cause); ok {
		reason = pathErr.Err.Error()
	}
	return fmt.Sprintf("cannot play %q: %s", filepath.Base(e.Path), strings.Join(strings.Fields(reason), " "))
}

// Unwrap returns the cause.
func (e *TrackError) Unwrap() error { return e.Cause }

// explain puts a decoder's complaint into words for the player.
func explain(err error) error {
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errCutOff
	case errors.Is(err, errCutOff), errors.Is(err, errBitRate):
		return err
	}
	return fmt.Errorf("%w (%w)", errDamaged, err)
}
