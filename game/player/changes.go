package player

import (
	"slices"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
)

// change is one thing that happens to the household, both in memory and on the disk.
type change struct {
	subject string // as [disk.Write.Subject]
	what    string // as [disk.Write.What]

	// apply makes the change in memory. Until the write has succeeded, it is
	// called again after each reading of the folder, so it must be safe to repeat.
	apply func()
	write func(*datadir.Store) error // off the loop
	done  func(error)                // optional
}

// change shows a change at once, and writes it in the background.
func (p *Profile) change(c change) {
	p.save(c)
	p.recompute()
}

// changeAndRead also reads the folder again after the write, to see what other programs have done.
func (p *Profile) changeAndRead(c change) {
	done := c.done
	c.done = func(err error) {
		p.read()
		if done != nil {
			done(err)
		}
	}
	p.change(c)
}

// save is [Profile.change] without the recomputing, for a change that affects no list or ranking.
func (p *Profile) save(c change) {
	if c.apply == nil {
		c.apply = func() {}
	}
	c.apply()
	p.unwritten = append(p.unwritten, &c)

	p.disk.Save(disk.Write{
		Subject: c.subject,
		What:    c.what,
		Do:      func() error { return c.write(p.disk.Store) },
		Done: func(err error) {
			p.unwritten = slices.DeleteFunc(p.unwritten, func(other *change) bool { return other == &c })
			if c.done != nil {
				c.done(err)
			}
		},
	})
}

func (p *Profile) applyUnwritten() {
	for _, c := range p.unwritten {
		c.apply()
	}
	p.recompute()
}
