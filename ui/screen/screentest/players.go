package screentest

// BecomeYoung adds a young player, and hands over to them.
func (p *Driver) BecomeYoung(name string) {
	child := p.Profile.Enrol(name)
	p.Profile.Describe(child, 0, true)
	p.StartAfresh()
	p.Games.SwitchPlayer(child)
	p.Flush()
}
