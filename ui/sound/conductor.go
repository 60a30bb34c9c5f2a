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
	// tapGap is the least time between two ticks or knocks. Closer ones would be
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

// A conductor carries out a Player's wishes, all on one goroutine.
type conductor struct {
	player *Player
	music  *music
	mix    Mix

	feeding bool // the music has a feed of mix.Track
	lastTap time.Time

	device  device // nil before it is needed and after it is lost
	opened  bool
	silence *time.Timer // fires when the device may be suspended
}

func newConductor(p *Player) *conductor {
	c := &conductor{player: p, music: &music{}, silence: time.NewTimer(linger)}
	c.silence.Stop()
	return c
}

func (c *conductor) run(ctx context.Context) {
	defer c.dropDevice()
	for {
		select {
		case <-ctx.Done():
			return
		case <-c.player.changed:
			c.follow(ctx, c.player.currentMix())
		case next := <-c.player.cues:
			c.follow(ctx, c.player.currentMix())
			c.play(next)
		case <-c.silence.C:
			if c.device != nil && c.mix.Music == 0 {
				c.device.suspend()
			}
		}
	}
}

func (c *conductor) follow(ctx context.Context, mix Mix) {
	old := c.mix
	c.mix = mix
	if mix.Track != old.Track {
		c.feeding = false
	}
	// A chosen track is opened even while muted, so that a bad one is reported at once.
	if !c.feeding && (mix.Music > 0 || mix.Track != old.Track) {
		c.music.changeTo(startFeed(ctx, mix.Track, c.player.report))
		c.feeding = true
	}
	if mix.Music != old.Music {
		c.music.fadeTo(gainAt(mix.Music))
		c.wake()
	}
	if mix.Effects != old.Effects && c.device != nil {
		c.device.setEffectsGain(gainAt(mix.Effects))
	}
}

func (c *conductor) play(next cue) {
	if c.mix.Effects == 0 {
		return
	}
	if next.effect != Win && next.effect != Land {
		if next.at.Sub(c.lastTap) < tapGap {
			return
		}
		c.lastTap = next.at
	}
	c.wake()
	if c.device != nil && time.Since(next.at) < tooLate {
		c.device.play(next.effect, gainAt(c.mix.Effects))
	}
}

// wake has the device running for at least the linger time. There is one try at
// opening it, because oto allows no second.
func (c *conductor) wake() {
	if !c.opened {
		c.opened = true
		if d, err := c.player.openDevice(c.music); err == nil {
			c.device = d
		}
	}
	if c.device == nil {
		return
	}
	if err := c.device.resume(); err != nil {
		c.dropDevice()
		return
	}
	c.silence.Reset(linger)
}

func (c *conductor) dropDevice() {
	if c.device != nil {
		c.device.close()
		c.device = nil
	}
}
