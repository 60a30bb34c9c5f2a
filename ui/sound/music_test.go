package sound

import (
	"slices"
	"testing"
)

// steadyFeed holds one level for ten seconds.
func steadyFeed(level float32) *feed {
	f := &feed{chunks: make(chan []frame, 1), stop: func() {}}
	f.chunks <- slices.Repeat([]frame{{left: level, right: level}}, 10*sampleRate)
	return f
}

func readSecond(t *testing.T, m *music) []frame {
	t.Helper()
	b := make([]byte, sampleRate*frameBytes)
	_, err := m.Read(b)
	must(t, err)
	return framesOf(b)
}

func TestMusicFadesBetweenVolumesAndTracks(t *testing.T) {
	m := &music{}
	m.changeTo(steadyFeed(1))
	heard := readSecond(t, m)
	for _, step := range []struct {
		change func()
		want   float32
	}{
		{change: func() { m.fadeTo(1) }, want: 1},
		{change: func() { m.fadeTo(0.25) }, want: 0.25},
		{change: func() { m.changeTo(steadyFeed(-1)) }, want: -0.25},
		{change: func() { m.fadeTo(0) }, want: 0},
	} {
		step.change()
		heard = slices.Concat(heard, readSecond(t, m), readSecond(t, m))
		if got := heard[len(heard)-1].left; got != step.want {
			t.Errorf("settled at %g, want %g", got, step.want)
		}
	}
	if step := steepest(heard); step > 0.001 {
		t.Errorf("a click of %g", step)
	}
}

func TestSilentMusicKeepsItsPlace(t *testing.T) {
	m := &music{}
	m.changeTo(steadyFeed(1))
	m.fadeTo(1)
	readSecond(t, m)
	m.fadeTo(0)
	readSecond(t, m)
	left := len(m.chunk)
	if heard := readSecond(t, m); peak(heard) != 0 || len(m.chunk) != left {
		t.Errorf("peak %g, and %d frames went by", peak(heard), left-len(m.chunk))
	}
}
