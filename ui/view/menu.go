package view

import (
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// MenuItem is one line of a menu. One whose Press is nil is disabled.
type MenuItem struct {
	ID     string
	Label  string
	Icon   icon.Icon
	Chosen bool // it has a tick
	Press  func()
}

// Menu makes a button open a menu, in place of its own action. The menu closes
// when an item is pressed, on Esc and on a click elsewhere.
func Menu(button *Pressable, items ...MenuItem) Element {
	id := button.control.ID
	return decorated{Element: button, draw: func(p *widget.Page, r layout.Rect) {
		button.control.Press = func() { p.Router.OpenMenu(id) }
		button.Draw(p, r)
		if p.Router.IsMenuOpen(id) {
			p.SetPopup(func() { showMenu(p, button.control, r, items) })
		}
	}}
}

func showMenu(p *widget.Page, button widget.Control, anchor layout.Rect, items []MenuItem) {
	id := button.ID + ":menu"
	p.Control(widget.Control{
		ID:          id + ":outside",
		Rect:        p.Bounds,
		PointerOnly: true,
		Press:       p.Router.CloseMenu,
	})

	rows := make([]Element, len(items))
	for i, item := range items {
		rows[i] = menuRow(p, item)
	}
	panel := Panel(Scroll(id, Column(rows...).Gap(0))).Look(sheet).Padding(theme.RingRoom, theme.RingRoom)

	room := p.Bounds.Inset(theme.Gap, theme.Gap)
	var box layout.Rect
	box.W = min(room.W, max(anchor.W, theme.MenuWidth*p.TextScale(), panel.Width(p).Natural))
	box.H = min(room.H, panel.Height(p, box.W).Natural)
	box.X = anchor.Right() - box.W
	box.Y = anchor.Bottom() + theme.Tight
	group(access.Menu, id, button.Name, panel).Draw(p, box.MoveInto(room))
}

func menuRow(p *widget.Page, item MenuItem) Element {
	closeAndPress := func() {
		p.Router.CloseMenu()
		item.Press()
	}
	control := action(item.ID, access.MenuItem, item.Label, closeAndPress)
	control.Chosen = item.Chosen

	row := listRow(control, item.Icon, item.Label)
	row.primary = true // so that the first item starts with the focus, unless one is chosen
	if item.Chosen {
		row.IconAfter(icon.Check).StartFocus(true)
	}
	return row.Enabled(item.Press != nil).OnKey(func(e input.Event) bool { return handleMenuKey(p, e) })
}

// handleMenuKey keeps keys from the screen under the menu, where they might slide a tile.
func handleMenuKey(p *widget.Page, e input.Event) bool {
	if e.Kind != input.KeyDown || e.Ctrl || e.Key == input.FullScreen {
		return false
	}
	if e.Key == input.Escape {
		p.Router.CloseMenu()
	} else {
		p.Router.Navigate(p, e)
	}
	return true
}
