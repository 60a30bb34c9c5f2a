// Package sound plays the game's music and effects.
//
// A Player only notes what it is asked for. A worker goroutine does that on the
// device, and a feed goroutine decodes the music a little ahead, so neither a
// slow disk nor a stuck sound server can hold up a frame.
package sound

import (
	"context"
	"sync"
	"time"
)

// Mix says what should be heard.
type Mix struct {
	// Music and Effects are slider positions from 0, which is silent, to 1.
	Music, Effects float64
	// Track is the path of the player's own MP3 or Ogg Vorbis file, or "" for
	// the game's music.
	Track string
}

// Player plays the music and the effects. It is safe for concurrent use, and no
// method blocks. A process can open the device once, so make only one Player.
type Player struct {
	report     func(*TrackError)
	openDevice func(music *music) (device, error)

	changed chan struct{}
	cues    chan cue

	mu     sync.Mutex
	mix    Mix
	closed bool
	stop   context.CancelFunc // nil until the worker has started
}

// A cue asks for an effect.
type cue struct {
	effect Effect
	at     time.Time
}

// New returns a silent Player, and starts nothing. When a Track cannot be played,
// report is called once, from another goroutine, and the game's music plays instead.
func New(report func(*TrackError)) *Player {
	return &Player{
		report:     report,
		openDevice: openSpeaker,
		changed:    make(chan struct{}, 1),
		cues:       make(chan cue, 16),
	}
}

// Set changes what is heard. It is cheap enough to call for every frame.
func (p *Player) Set(m Mix) {
	m.Music = onSlider(m.Music)
	m.Effects = onSlider(m.Effects)
	p.mu.Lock()
	defer p.mu.Unlock()
	if m == p.mix || p.closed {
		return
	}
	p.mix = m
	if p.stop == nil {
		var ctx context.Context
		ctx, p.stop = context.WithCancel(context.Background())
		go newWorker(p).run(ctx)
	}
	select {
	case p.changed <- struct{}{}:
	default: // The worker has yet to look, and will see this mix too.
	}
}

// Play starts an effect. One that cannot be heard in time is left out.
func (p *Player) Play(e Effect) {
	if p.currentMix().Effects == 0 {
		return
	}
	select {
	case p.cues <- cue{effect: e, at: time.Now()}:
	default:
	}
}

// Close ends all sound for good, without waiting for the device.
func (p *Player) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	if p.stop != nil {
		p.stop()
	}
}

func (p *Player) currentMix() Mix {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.mix
}

// onSlider brings a position into the range 0 to 1. NaN becomes 0.
func onSlider(position float64) float64 {
	if position > 0 {
		return min(position, 1)
	}
	return 0
}

// gainAt turns a slider position into an amplitude. With a square law, equal
// moves sound about equal, and the middle is about half as loud as the top.
func gainAt(position float64) float64 { return position * position }
