package sound

import (
	"errors"
	"io"
)

// seamDecay spreads the jump from a track's end to its start over a few milliseconds.
const seamDecay = 0.99

// A loop plays a file again each time it ends.
type loop struct {
	file    io.ReadSeeker
	decoder decoder
	rate    int

	played int   // frames since the start of the file
	last   frame // the latest frame given out
	jump   frame // what is left of the jump at the seam
}

func newLoop(file io.ReadSeeker) (*loop, error) {
	d, err := newDecoder(file)
	if err != nil {
		return nil, err
	}
	return &loop{file: file, decoder: d, rate: d.rate()}, nil
}

func (l *loop) fill(frames []frame) error {
	for len(frames) > 0 {
		n, err := l.decoder.read(frames)
		l.hideSeam(frames[:n])
		l.played += n
		frames = frames[n:]
		if errors.Is(err, io.EOF) {
			err = l.rewind()
		} else if err != nil {
			err = classify(err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// hideSeam makes each lap set off from the level where the last one ended, since
// few files end where they begin and a jump is heard as a click.
func (l *loop) hideSeam(frames []frame) {
	const seamFrames = 1024 // by when the jump is too small to hear
	if len(frames) == 0 {
		return
	}
	if l.played == 0 {
		l.jump = l.last.minus(frames[0])
	}
	for i := range min(len(frames), seamFrames-l.played) {
		frames[i] = frames[i].plus(l.jump)
		l.jump = l.jump.times(seamDecay)
	}
	l.last = frames[len(frames)-1]
}

func (l *loop) rewind() error {
	// Starting a decoder is costly: a tiny file would keep a core busy with it.
	if l.played < l.rate {
		return TooShort
	}
	if _, err := l.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	d, err := newDecoder(l.file)
	if err != nil {
		return err
	}
	l.decoder = d
	l.played = 0
	return nil
}
