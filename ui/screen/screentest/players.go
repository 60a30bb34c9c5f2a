package screentest

import (
	"time"

	"slidepuzzle/ui/input"
)

// BecomeYoung adds a young player, and hands over to them.
func (p *Driver) BecomeYoung(name string) {
	child := p.Profile.Enrol(name)
	p.Profile.Describe(child, 0, true)
	p.StartAfresh()
	p.Games.SwitchPlayer(child)
	p.Flush()
}

// AddPlayer adds a player from the home screen, as a person would.
func (p *Driver) AddPlayer(name string, young bool) {
	p.T.Helper()
	p.Click("players", "add")
	p.Handle(input.Event{Kind: input.Typed, Text: name})
	if young {
		p.Click("young")
	}
	p.Press(input.Enter)
	p.Wait(time.Second)
}
