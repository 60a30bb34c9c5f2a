package sound

import (
	"bytes"
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"testing"
)

// FuzzMP3 plays any bytes as a track: they give sound within range, or a known problem.
func FuzzMP3(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.mp3")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
		f.Add(append(id3Tag(noise(40)), data[:min(len(data), 2000)]...))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		const chunksHeard = 4
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		source := &feed{chunks: make(chan []frame)}
		var err error
		go func() {
			defer close(source.chunks)
			err = source.play(ctx, bytes.NewReader(data), ownTrackGain)
		}()
		heard := 0
		for chunk := range source.chunks {
			level := peak(chunk)
			if level > 1 || math.IsNaN(level) {
				t.Errorf("a peak of %g", level)
			}
			heard++
			if heard == chunksHeard {
				stop()
			}
		}
		if _, known := errors.AsType[Problem](err); !known && !errors.Is(err, context.Canceled) {
			t.Errorf("it ended with %v", err)
		}
	})
}
