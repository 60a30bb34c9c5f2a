package screen

import (
	"slices"

	"slidepuzzle/assets/picture"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

func RemoveButton(p Page, id string, remove func()) widget.Button {
	return widget.Button{ID: "remove:" + id, Label: p.Say("common.remove"), Icon: icon.Remove, Key: input.Delete, Press: remove}
}

func SendButton(p Page, nav Nav, picture string, frame picture.Frame) widget.Button {
	return widget.Button{ID: "send", Label: p.Say("send.button"), Icon: icon.Gift, Press: func() { nav.ShowSend(picture, frame) }}
}

// ViewCornerButtons puts buttons along the top of a picture, from the right. They
// show only while the player is on its card, so that an album is not covered in them.
func ViewCornerButtons(p Page, picture layout.Rect, shown bool, buttons ...widget.Button) {
	const side, step = 30, 34
	place := func(i int) layout.Rect {
		return layout.Rect{X: picture.Right() - 2 - step*float64(i+1), Y: picture.Y + 6, W: side, H: side}
	}
	hovered := -1
	for i, b := range buttons {
		if p.Control(widget.Control{ID: b.ID, Rect: place(i), Tip: b.Label + "  ·  " + b.Key, PointerOnly: true, Press: b.Press}).Hovered {
			hovered = i
		}
	}
	if !shown && hovered < 0 {
		return
	}
	for i, b := range buttons {
		p.Fill(place(i), side, theme.Badge)
		if p.Icon(place(i).Inset(6, 6), b.Icon, theme.White); i == hovered {
			p.Outline(place(i), side, 2, theme.White)
		}
	}
}

// KeysOf makes a card's Key, so that the keyboard can press the buttons on it.
func KeysOf(buttons ...widget.Button) func(input.Event) bool {
	return func(e input.Event) bool {
		if e.Key == input.Backspace { // which a Mac calls Delete
			e.Key = input.Delete
		}
		at := slices.IndexFunc(buttons, func(b widget.Button) bool { return b.Key == e.Key })
		if at < 0 || e.Kind != input.KeyDown || e.Ctrl {
			return false
		}
		buttons[at].Press()
		return true
	}
}

// ExitButton leaves a game for home, or for the screen that it was chosen from.
func ExitButton(p Page, nav Nav) widget.Button {
	b := widget.Button{ID: "menu", Label: p.Say("common.home"), Icon: icon.Home, Key: "Esc", Press: nav.CloseGame}
	if chooser := nav.GameChooser(); chooser != nil {
		b.Label, b.Icon = chooser.Title(p.Language), icon.Tiles
	}
	return b
}
