package sound

import (
	"context"
	"fmt"
	"io"
	"os"

	"slidepuzzle/assets"
)

// A feed decodes about half a second ahead.
const (
	chunkFrames = 4096
	chunksAhead = 5
)

// ownTrackGain brings a track mastered to full scale down to the peak of the
// game's music, which leaves room for the effects.
const ownTrackGain = 0.48

// A feed decodes a track on its own goroutine, which sleeps while nobody listens.
type feed struct {
	chunks chan []frame // each is valid until the next is received
	stop   context.CancelFunc
}

// startFeed plays the file at path, or the game's music if path is "" or fails.
func startFeed(ctx context.Context, path string, report func(*TrackError)) *feed {
	ctx, stop := context.WithCancel(ctx)
	f := &feed{chunks: make(chan []frame, chunksAhead), stop: stop}
	go func() {
		if path != "" {
			err := f.playFile(ctx, path)
			if ctx.Err() != nil {
				return
			}
			if report != nil {
				report(newTrackError(path, err))
			}
		}
		_ = f.playBuiltIn(ctx) // the tests decode all of it, and there is nothing left to fall back on
	}()
	return f
}

func (f *feed) playBuiltIn(ctx context.Context) error {
	ogg, err := assets.Sounds.Open("sounds/music.ogg")
	if err != nil {
		return err
	}
	return f.play(ctx, ogg.(io.ReadSeeker), 1) // an embedded file can always seek
}

func (f *feed) playFile(ctx context.Context, path string) error {
	// Look first, because opening a named pipe would wait for ever.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return NotAFile
	case info.Size() == 0:
		return Empty
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return f.play(ctx, file, ownTrackGain)
}

// play sends a track round and round, until it fails or the feed is stopped.
func (f *feed) play(ctx context.Context, file io.ReadSeeker, gain float32) (err error) {
	defer func() {
		// The decoders trust some numbers in the file, so damage can make them panic.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w (%v)", Damaged, cause)
		}
	}()
	track, err := newLoop(file)
	if err != nil {
		return err
	}
	source := resample(track, track.rate)
	// Besides those in the channel, one is being filled and one is being heard.
	buffers := make([][chunkFrames]frame, chunksAhead+2)
	for i := 0; ; i = (i + 1) % len(buffers) {
		chunk := buffers[i][:]
		if err := source.fill(chunk); err != nil {
			return err
		}
		for j := range chunk {
			chunk[j] = chunk[j].times(gain)
		}
		select {
		case f.chunks <- chunk:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
