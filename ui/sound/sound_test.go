package sound

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// A fakeDevice notes what is done to it.
type fakeDevice struct {
	mu    sync.Mutex
	calls []string
	lost  error
}

func (d *fakeDevice) note(call string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.calls = append(d.calls, call)
}

func (d *fakeDevice) resume() error               { d.note("resume"); return d.lost }
func (d *fakeDevice) suspend()                    { d.note("suspend") }
func (d *fakeDevice) play(e Effect, gain float64) { d.note(fmt.Sprint("play ", e, " at ", gain)) }
func (d *fakeDevice) setEffectsGain(gain float64) { d.note(fmt.Sprint("effects at ", gain)) }
func (d *fakeDevice) close()                      { d.note("close") }

// expect lets time pass, and checks the calls since it was last asked.
func (d *fakeDevice) expect(t *testing.T, wait time.Duration, want ...string) {
	t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	if !slices.Equal(d.calls, want) {
		t.Errorf("calls %q, want %q", d.calls, want)
	}
	d.calls = nil
}

// withFakeDevice runs on a fake clock, and fails if a goroutine outlives Close.
func withFakeDevice(t *testing.T, test func(*testing.T, *Player, *fakeDevice)) {
	synctest.Test(t, func(t *testing.T) {
		p, d := New(nil), &fakeDevice{}
		p.openDevice = func(*music) (device, error) {
			d.note("open")
			return d, nil
		}
		defer p.Close()
		test(t, p, d)
	})
}

func TestDeviceRunsOnlyWhileThereIsSound(t *testing.T) {
	withFakeDevice(t, func(t *testing.T, p *Player, d *fakeDevice) {
		p.Set(Mix{Music: math.NaN(), Effects: -1})
		p.Play(Win)
		d.expect(t, time.Hour)
		p.Set(Mix{Effects: 0.5})
		d.expect(t, time.Hour)
		p.Play(Slide)
		d.expect(t, time.Hour, "open", "resume", "play 0 at 0.25", "suspend")
		p.Set(Mix{Music: 1, Effects: 0.5})
		d.expect(t, time.Hour, "resume")
		p.Set(Mix{})
		d.expect(t, time.Hour, "resume", "effects at 0", "suspend")
		p.Close()
		d.expect(t, 0, "close")
		p.Set(Mix{Music: 1})
		d.expect(t, time.Hour)
	})
}

func TestSlidesAtOneMomentAreOneSound(t *testing.T) {
	withFakeDevice(t, func(t *testing.T, p *Player, d *fakeDevice) {
		p.Set(Mix{Effects: 1})
		p.Play(Slide)
		p.Play(Slide)
		p.Play(Win)
		d.expect(t, time.Second/25, "open", "resume", "play 0 at 1", "resume", "play 2 at 1")
		p.Play(Slide)
		d.expect(t, 0, "resume", "play 0 at 1")
	})
}

func TestSlowDeviceHoldsNobodyUpAndPlaysNothingLate(t *testing.T) {
	withFakeDevice(t, func(t *testing.T, p *Player, d *fakeDevice) {
		p.openDevice = func(*music) (device, error) {
			time.Sleep(time.Minute)
			return d, nil
		}
		start := time.Now()
		for i := range 1000 {
			p.Set(Mix{Effects: float64(i+1) / 1000})
			p.Play(Slide)
		}
		if waited := time.Since(start); waited > 0 {
			t.Errorf("the caller waited %v", waited)
		}
		time.Sleep(time.Hour)
		synctest.Wait()
		if slices.ContainsFunc(d.calls, func(call string) bool { return strings.HasPrefix(call, "play") }) {
			t.Errorf("calls %q", d.calls)
		}
	})
}

func TestLostDeviceIsLeftAlone(t *testing.T) {
	withFakeDevice(t, func(t *testing.T, p *Player, d *fakeDevice) {
		d.lost = errors.New("unplugged")
		p.Set(Mix{Music: 1, Effects: 1})
		d.expect(t, 0, "open", "resume", "close")
		p.Play(Win)
		p.Set(Mix{Music: 0.5})
		d.expect(t, time.Hour)
	})
}

func TestBadTrackIsReportedOnceEvenWhenMuted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "gone.ogg")
	withFakeDevice(t, func(t *testing.T, p *Player, _ *fakeDevice) {
		reports := make(chan *TrackError, 10)
		p.report = func(e *TrackError) { reports <- e }
		for _, volume := range []float64{0, 1, 0, 0.5} {
			p.Set(Mix{Music: volume, Track: path})
			synctest.Wait()
			if len(reports) != 1 {
				t.Fatalf("%d reports at volume %g", len(reports), volume)
			}
		}
	})
}
