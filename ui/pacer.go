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
	// lingerTime keeps frames coming between the moves of the pointer.
	lingerTime = 400 * time.Millisecond
	// No event announces a gamepad or its buttons, so a sleeping window looks for them.
	gamepadPoll, plugPoll = 25 * time.Millisecond, 3 * time.Second
	refreshInterval       = 500 * time.Millisecond
)

// pacer lets the window sleep while nothing moves, so that a still screen
// costs nothing. Asleep, a frame comes only from a system event or the alarm.
//
// Ebitengine has deprecated the mode that does this, but what it offers in its
// place still polls 60 times a second, at 4% of a core.
type pacer struct {
	sleepless   bool // see canSleep
	asleep      bool
	awakeUntil  time.Time
	alarm       *time.Timer
	rang        atomic.Bool
	stopped     atomic.Bool
	refresh     bool
	presentedAt time.Time
}

// canSleep is false for macOS. Sleeping turns vsync off, and each such switch
// makes Metal drop what the window shows.
func canSleep(system string) bool { return system != "darwin" }

// start wakes the window whenever background work has a result, and when ctx ends.
func (p *pacer) start(ctx context.Context, loop *work.Loop) {
	p.sleepless = !canSleep(runtime.GOOS)
	p.awakeUntil = time.Now().Add(lingerTime)
	p.alarm = time.AfterFunc(plugPoll, p.wake)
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

func (p *pacer) stop() { p.stopped.Store(true) }

func (p *pacer) wake() {
	if !p.stopped.Load() {
		p.rang.Store(true)
		ebiten.ScheduleFrame() //nolint:staticcheck // see pacer
	}
}

// plan decides how the next frame will come, given when the page next changes.
func (p *pacer) plan(busy bool, next time.Time, gamepad bool) {
	const frame = time.Second / 60
	now := time.Now()
	if busy {
		p.awakeUntil = now.Add(lingerTime)
	}
	wait := plugPoll
	if gamepad {
		wait = gamepadPoll
	}
	if !next.IsZero() {
		wait = min(wait, next.Sub(now))
	}
	sleep := !p.sleepless && now.After(p.awakeUntil) && wait > frame
	// Ebitengine does not say when the window has been uncovered and is blank.
	// Any system event may mean that, so the picture is presented again after one.
	bySystem := !p.rang.Swap(false)
	p.refresh = p.asleep && bySystem || !p.asleep && (sleep || now.Sub(p.presentedAt) > refreshInterval)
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
	if drew || p.refresh {
		p.presentedAt = time.Now()
	}
	return p.refresh && !drew
}
