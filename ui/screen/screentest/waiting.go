package screentest

import (
	"strings"
	"time"

	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/screen/play"
)

// Flush waits for the reads and writes that have been asked for.
func (p *Driver) Flush() {
	p.Disk.Loop.Flush()
	p.NextPage()
}

// Wait lets time pass, with a page each second while a game's clock runs.
func (p *Driver) Wait(d time.Duration) {
	for d > time.Second && p.clockRuns() {
		p.StandStill(time.Second)
		d -= time.Second
	}
	p.StandStill(d)
}

func (p *Driver) clockRuns() bool {
	s, inGame := p.Top().(*play.Screen)
	return inGame && !s.Game.Tick().IsZero()
}

// StandStill lets time pass with the program stopped.
func (p *Driver) StandStill(d time.Duration) {
	p.Advance(d)
	p.NextPage()
}

// Advance moves the clock on, and makes no page.
func (p *Driver) Advance(d time.Duration) {
	p.passed.Add(int64(d))
}

// Await takes in background work until something has come about, and ends the test if it never does.
func (p *Driver) Await(what string, done func() bool) {
	p.T.Helper()
	p.NextPage()
	for !done() {
		select {
		case <-p.Disk.Loop.Ready():
			p.NextPage()
		case <-time.After(testenv.Patience):
			p.T.Fatalf("still waiting for %s; the page says:\n%s", what, p.Text())
		}
	}
}

// AwaitText waits until the page says a text.
func (p *Driver) AwaitText(text string) {
	p.T.Helper()
	p.Await(text, func() bool { return strings.Contains(p.Text(), text) })
}
