package sound

import (
	"context"
	"time"
)

const (
	// linger is how long the device runs on after the last sound was asked for.
	// It outlasts the music's fade and the longest effect.
	linger = 3 * time.Second
	// tooLate is the delay after which an effect no longer belongs to its move.
	tooLate = 250 * time.Millisecond
	// tapGap is the least time between two short effects. Closer ones would be
	// heard as one louder sound.
	tapGap = 25 * time.Millisecond
)

// A device is somewhere for sound to go. Its methods may block.
type device interface {
	// resume returns an error if the device has gone for good.
	resume() error
	suspend()
	play(e Effect, gain float64)
	setEffectsGain(gain float64)
	close()
}

// A worker does what a Player has been asked for, all on one goroutine.
type worker struct {
	player *Player
	music  *music
	mix    Mix

	feeding bool // the music has a feed of mix.Track
	lastTap time.Time

	device      device // nil before it is needed and after it is lost
	triedToOpen bool
	silence     *time.Timer // fires when the device may be suspended
}

func newWorker(p *Player) *worker {
	w := &worker{player: p, music: &music{}, silence: time.NewTimer(linger)}
	w.silence.Stop()
	return w
}

func (w *worker) run(ctx context.Context) {
	defer w.dropDevice()
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.player.changed:
			w.follow(ctx, w.player.currentMix())
		case next := <-w.player.cues:
			w.follow(ctx, w.player.currentMix())
			w.play(next)
		case <-w.silence.C:
			if w.device != nil && w.mix.Music == 0 {
				w.device.suspend()
			}
		}
	}
}

func (w *worker) follow(ctx context.Context, mix Mix) {
	old := w.mix
	w.mix = mix
	if mix.Track != old.Track {
		w.feeding = false
	}
	// A chosen track is opened even while muted, so that a bad one is reported at once.
	if !w.feeding && (mix.Music > 0 || mix.Track != old.Track) {
		w.music.changeTo(startFeed(ctx, mix.Track, w.player.report))
		w.feeding = true
	}
	if mix.Music != old.Music {
		w.music.fadeTo(gainAt(mix.Music))
		w.wake()
	}
	if mix.Effects != old.Effects && w.device != nil {
		w.device.setEffectsGain(gainAt(mix.Effects))
	}
}

func (w *worker) play(next cue) {
	if w.mix.Effects == 0 {
		return
	}
	isShort := next.effect != Win && next.effect != Land
	if isShort {
		if next.at.Sub(w.lastTap) < tapGap {
			return
		}
		w.lastTap = next.at
	}
	w.wake()
	if w.device != nil && time.Since(next.at) < tooLate {
		w.device.play(next.effect, gainAt(w.mix.Effects))
	}
}

// wake has the device running for at least the linger time. There is one try at
// opening it, because oto allows no second.
func (w *worker) wake() {
	if !w.triedToOpen {
		w.triedToOpen = true
		if d, err := w.player.openDevice(w.music); err == nil {
			w.device = d
		}
	}
	if w.device == nil {
		return
	}
	if err := w.device.resume(); err != nil {
		w.dropDevice()
		return
	}
	w.silence.Reset(linger)
}

func (w *worker) dropDevice() {
	if w.device != nil {
		w.device.close()
		w.device = nil
	}
}
