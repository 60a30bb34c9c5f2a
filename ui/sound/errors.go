package sound

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
)

// Problem is why a music file cannot be played. The decoders return it as an error.
type Problem int

// The problems.
const (
	Unreadable Problem = iota // the system would not open or read it
	Missing
	NotAFile
	Empty
	OtherFormat
	Opus
	CutOff
	Damaged
	TooShort
	ManyChannels
	OddSampleRate
	OddBitRate
	problemCount
)

var problems = [problemCount]struct{ key, reason string }{
	Unreadable:    {key: "unreadable", reason: "the file cannot be read"},
	Missing:       {key: "missing", reason: "the file is missing"},
	NotAFile:      {key: "not_a_file", reason: "it is not a file"},
	Empty:         {key: "empty", reason: "the file is empty"},
	OtherFormat:   {key: "other_format", reason: "it is not MP3 or Ogg Vorbis"},
	Opus:          {key: "opus", reason: "it is Ogg Opus, not Ogg Vorbis"},
	CutOff:        {key: "cut_off", reason: "the file is cut off"},
	Damaged:       {key: "damaged", reason: "the file is damaged"},
	TooShort:      {key: "too_short", reason: "it is shorter than a second"},
	ManyChannels:  {key: "many_channels", reason: "it is neither mono nor stereo"},
	OddSampleRate: {key: "odd_sample_rate", reason: "its sample rate is not supported"},
	OddBitRate:    {key: "odd_bit_rate", reason: "its bit rate is not supported at 22.05 kHz"},
}

func (p Problem) Error() string { return problems[p].reason }

// Key names the problem's line in the language files.
func (p Problem) Key() string { return "unplayable." + problems[p].key }

// TrackError says why the player's own music cannot be played.
type TrackError struct {
	Path    string
	Problem Problem
	Cause   error
}

func newTrackError(path string, cause error) *TrackError {
	problem, known := errors.AsType[Problem](cause)
	switch {
	case errors.Is(cause, fs.ErrNotExist):
		problem = Missing
	case !known:
		problem = Unreadable
	}
	return &TrackError{Path: path, Problem: problem, Cause: cause}
}

// Error returns one plain line.
func (e *TrackError) Error() string {
	return fmt.Sprintf("cannot play %q: %v", filepath.Base(e.Path), e.Problem)
}

// Unwrap returns the cause.
func (e *TrackError) Unwrap() error { return e.Cause }

// classify finds the problem behind a decoder's complaint.
func classify(err error) error {
	_, known := errors.AsType[Problem](err)
	_, fromDisk := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return CutOff
	case known, fromDisk:
		return err
	}
	return fmt.Errorf("%w (%w)", Damaged, err)
}
