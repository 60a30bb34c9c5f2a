package sound

import (
	"encoding/binary"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// patience bounds a wait that succeeds at once unless something is broken.
const patience = 30 * time.Second

func receive[T any](t *testing.T, from <-chan T) T {
	t.Helper()
	select {
	case v := <-from:
		return v
	case <-time.After(patience):
		t.Fatal("nothing arrived")
		panic("unreachable")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func testTrack(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	return data
}

// tempFile has no extension, so its format can be told only by its content.
func tempFile(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "track")
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

func framesOf(b []byte) []frame {
	frames := make([]frame, len(b)/frameBytes)
	for i := range 2 * len(frames) {
		frames[i/2][i%2] = math.Float32frombits(binary.LittleEndian.Uint32(b[4*i:]))
	}
	return frames
}

func peak(frames []frame) float64 {
	var most float32
	for _, f := range frames {
		most = max(most, f[0], -f[0], f[1], -f[1])
	}
	return float64(most)
}

// steepest returns the largest step between neighbouring frames: a click's size.
func steepest(frames []frame) float64 {
	steps := make([]frame, len(frames)-1)
	for i := range steps {
		steps[i] = frames[i+1].plus(frames[i].times(-1))
	}
	return peak(steps)
}

// levelAt returns the amplitude of one pitch in one channel.
func levelAt(frames []frame, channel int, pitch float64) float64 {
	var sum complex128
	for i, f := range frames {
		sum += cmplx.Rect(float64(f[channel]), 2*math.Pi*pitch*float64(i)/sampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(frames))
}
