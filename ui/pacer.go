package ui

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/game/work"
)

const (
	frameTime = time.Second / 60
	// lingerTime keeps frames coming between the moves of the pointer.
	lingerTime = 400 * time.Millisecond
	// No event announces a gamepad or its buttons, so a sleeping window looks for them.
	buttonPollInterval  = 25 * time.Millisecond
	gamepadPollInterval = 3 * time.Second
	// refreshInterval is the longest that a window which is awake may stay blank.
	refreshInterval = 500 * time.Millisecond
)

// pacer lets the window sleep while nothing moves, so that a still screen
// costs nothing. Asleep, a frame comes only from a system event or from wake.
//
// Ebitengine has deprecated the mode that does this, but what it offers in its
// place still polls 60 times a second, at 4% of a core.
type pacer struct {
	maySleep   bool
	asleep     bool
	awakeUntil time.Time
	alarm      *time.Timer

	// These two are shared with the goroutines that call wake.
	running   atomic.Bool
	wokenByUs atomic.Bool // and not by a system event

	mayBeBlank  bool // the system may have lost what the window showed
	presentedAt time.Time
}

// canSleep is false for macOS. Sleeping turns vsync off, and each such switch
// makes Metal drop what the window shows.
func canSleep(system string) bool {
	return system != "darwin"
}

// start wakes the window whenever background work has a result, and when ctx ends.
func (p *pacer) start(ctx context.Context, loop *work.Loop) {
	p.maySleep = canSleep(runtime.GOOS)
	p.awakeUntil = time.Now().Add(lingerTime)
	p.alarm = time.AfterFunc(gamepadPollInterval, p.wake)
	p.running.Store(true)
	go func() {
		for ctx.Err() == nil {
			select {
			case <-loop.Ready():
			case <-ctx.Done():
			}
			p.wake()
		}
	}()
}

func (p *pacer) stop() {
	p.running.Store(false)
}

// wake asks for a frame. It may be called on any goroutine.
func (p *pacer) wake() {
	if p.running.Load() {
		p.wokenByUs.Store(true)
		ebiten.ScheduleFrame() //nolint:staticcheck // see pacer
	}
}

// plan decides how the next frame will come, given when the page next changes.
func (p *pacer) plan(busy bool, next time.Time, hasGamepad bool) {
	now := time.Now()
	if busy {
		p.awakeUntil = now.Add(lingerTime)
	}
	wait := gamepadPollInterval
	if hasGamepad {
		wait = buttonPollInterval
	}
	if !next.IsZero() {
		wait = min(wait, next.Sub(now))
	}
	sleep := p.maySleep && now.After(p.awakeUntil) && wait > frameTime

	// Ebitengine does not say when the window has been uncovered and is blank. Any
	// system event may mean that. Awake, we cannot tell that there has been one.
	wokenByUs := p.wokenByUs.Swap(false)
	if p.asleep {
		p.mayBeBlank = !wokenByUs
	} else {
		p.mayBeBlank = sleep || now.Sub(p.presentedAt) > refreshInterval
	}

	if sleep {
		p.alarm.Reset(wait)
	}
	if sleep != p.asleep {
		p.asleep = sleep
		setSleeping(sleep)
	}
}

//nolint:staticcheck // see pacer
func setSleeping(sleep bool) {
	if sleep {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	} else {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
	}
}

// wantsRefresh reports whether a frame should be presented although nothing was drawn.
func (p *pacer) wantsRefresh(drew bool) bool {
	if drew || p.mayBeBlank {
		p.presentedAt = time.Now()
	}
	return p.mayBeBlank && !drew
}
