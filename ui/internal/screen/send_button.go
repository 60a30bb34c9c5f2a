package screen

import (
	"slidepuzzle/scores/store"
	"slidepuzzle/ui/internal/kit/icon"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// This file holds the ways in to the Send screen.

func sendButton(p page, nav *navigator, picture string, frame store.Frame) widget.Button {
	return widget.Button{ID: "send", Label: p.Say("send.button"), Icon: icon.Gift, Press: func() { nav.showSend(picture, frame) }}
}

// sendCardButton is for a picture's card in the gallery.
func sendCardButton(p page, nav *navigator, picture string) widget.Button {
	b := sendButton(p, nav, picture, noFrame)
	b.ID, b.Key = "send:"+picture, "S"
	return b
}

// withKeyOf adds a button's key to a control's own, which may be nil.
func withKeyOf(b widget.Button, own func(input.Event) bool) func(input.Event) bool {
	return func(e input.Event) bool {
		if e.Kind == input.KeyDown && e.Key == b.Key && !e.Ctrl {
			b.Press()
			return true
		}
		return own != nil && own(e)
	}
}

// viewSendBadge puts a card's button in the bottom right corner of its picture.
func viewSendBadge(p page, picture layout.Rect, b widget.Button) {
	r := layout.Rect{X: picture.Right() - 36, Y: picture.Bottom() - 36, W: 30, H: 30}
	state := p.Control(widget.Control{ID: b.ID, Rect: r, Tip: b.Label + "  ·  " + b.Key, PointerOnly: true, Press: b.Press})
	p.Fill(r, r.W, theme.Badge)
	p.Icon(r.Inset(6, 6), b.Icon, theme.White)
	if state.Hovered {
		p.Outline(r, r.W, 2, theme.White)
	}
}
