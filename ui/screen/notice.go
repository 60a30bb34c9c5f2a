package screen

import (
	"slices"
	"time"

	"slidepuzzle/game/words"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

const noticeTime, briefTime = 12 * time.Second, 3 * time.Second

// message is something to say, in whatever the language is when it shows.
type message func(words.Language) string

func line(key string, values ...string) message {
	return func(l words.Language) string { return l.Say(key, values...) }
}

func explain(err error) message {
	return func(l words.Language) string { return l.Explain(err) }
}

// notices are messages that do not stop the game. They show one at a time.
type notices struct {
	waiting    []message
	shownAt    time.Time
	activities []*activity // the latest shows, in place of any message
}

// activity is something that the player is waiting for.
type activity struct {
	text   message
	cancel func() // nil if it cannot be cancelled from here
}

func (n *notices) tell(m message) {
	const most = 5
	same := func(other message) bool { return other(words.English()) == m(words.English()) }
	if !slices.ContainsFunc(n.waiting, same) && len(n.waiting) < most {
		n.waiting = append(n.waiting, m)
	}
}

// answer replies to something that the player has just done, ahead of older news.
func (n *notices) answer(m message) {
	if len(n.waiting) > 0 && !n.shownAt.IsZero() {
		n.dismiss()
	}
	n.waiting = slices.Insert(n.waiting, 0, m)
}

// confirm is answer for good news, which soon goes by itself.
func (n *notices) confirm(m message, now time.Time) {
	n.answer(m)
	n.shownAt = now.Add(briefTime - noticeTime)
}

func (n *notices) dismiss() { n.waiting, n.shownAt = n.waiting[1:], time.Time{} }

func (n *notices) begin(a *activity) { n.activities = append(n.activities, a) }

func (n *notices) end(a *activity) {
	n.activities = slices.DeleteFunc(n.activities, func(other *activity) bool { return other == a })
}

func (n *notices) update(now time.Time) {
	if !n.shownAt.IsZero() && now.Sub(n.shownAt) >= noticeTime {
		n.dismiss()
	}
	if len(n.activities) == 0 && len(n.waiting) > 0 && n.shownAt.IsZero() {
		n.shownAt = now
	}
}

func (n *notices) view(p page) {
	switch {
	case len(n.activities) > 0:
		a := n.activities[len(n.activities)-1]
		room := viewBanner(p, a.text(p.Language), widget.Button{ID: "notice", Label: p.Say("common.cancel"), Press: a.cancel})
		p.Busy(room.Centre())
	case len(n.waiting) > 0:
		room := viewBanner(p, n.waiting[0](p.Language), widget.Button{ID: "notice", Label: p.Say("common.ok"), Press: n.dismiss})
		p.Icon(room, icon.Alert, p.Link)
		p.ChangesAt(n.shownAt.Add(noticeTime))
	}
}

// viewBanner shows a message and a button at the top, and returns the room for an icon.
func viewBanner(p page, text string, button widget.Button) layout.Rect {
	const iconSide, buttonWidth = 26, 80
	box := p.Bounds.Inset(12, 12).Middle(620, p.Bounds.H)
	textHeight := p.HeightOf(text, theme.Body, box.W-4*theme.Pad-iconSide-buttonWidth)
	box.H = min(max(textHeight, 36)+2*theme.Gap, box.H/2)
	p.Control(widget.Control{ID: "banner", Rect: box, PointerOnly: true})
	p.Shadow(box, theme.Radius, 24, theme.Fade(theme.Shade, 0.7))
	p.Fill(box, theme.Radius, p.Sheet)
	p.Outline(box, theme.Radius, 1.5, p.Link)
	inside := box.Inset(theme.Pad, theme.Gap)
	room := inside.CutLeft(iconSide, theme.Pad).Middle(iconSide, iconSide)
	p.Button(inside.CutRight(buttonWidth, theme.Pad).Middle(buttonWidth, 36), button)
	p.Paragraph(inside.Middle(inside.W, textHeight), text, theme.Body, p.Text, widget.Left)
	return room
}
