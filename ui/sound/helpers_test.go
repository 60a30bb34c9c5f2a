package sound

import (
	"encoding/binary"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/game/testenv"
)

func receive[T any](t *testing.T, from <-chan T) T {
	t.Helper()
	select {
	case v := <-from:
		return v
	case <-time.After(testenv.Patience):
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
	sampleAt := func(offset int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(b[offset:])) }
	for i := range frames {
		frames[i] = frame{left: sampleAt(i * frameBytes), right: sampleAt(i*frameBytes + 4)}
	}
	return frames
}

func peak(frames []frame) float64 {
	var most float32
	for _, f := range frames {
		most = max(most, f.left, -f.left, f.right, -f.right)
	}
	return float64(most)
}

// steepest returns the largest step between neighbouring frames: a click's size.
func steepest(frames []frame) float64 {
	steps := make([]frame, len(frames)-1)
	for i := range steps {
		steps[i] = frames[i+1].minus(frames[i])
	}
	return peak(steps)
}

// levelsAt returns the amplitude of one pitch on each side.
func levelsAt(frames []frame, pitch float64) (left, right float64) {
	var leftSum, rightSum complex128
	for i, f := range frames {
		phase := 2 * math.Pi * pitch * float64(i) / sampleRate
		leftSum += cmplx.Rect(float64(f.left), phase)
		rightSum += cmplx.Rect(float64(f.right), phase)
	}
	count := float64(len(frames))
	return 2 * cmplx.Abs(leftSum) / count, 2 * cmplx.Abs(rightSum) / count
}
