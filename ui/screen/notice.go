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

const NoticeTime, briefTime = 12 * time.Second, 3 * time.Second

// Message is something to say, in whatever the language is when it shows.
type Message func(words.Language) string

func Line(key string, values ...string) Message {
	return func(l words.Language) string { return l.Say(key, values...) }
}

func Explain(err error) Message {
	return func(l words.Language) string { return l.Explain(err) }
}

// Notices are messages that do not stop the game. They show one at a time.
type Notices struct {
	Waiting    []Message
	shownAt    time.Time
	activities []*Activity // the latest shows, in place of any message
}

// Activity is something that the player is waiting for.
type Activity struct {
	Text   Message
	cancel func() // nil if it cannot be cancelled from here
}

func (n *Notices) Tell(m Message) {
	const most = 5
	same := func(other Message) bool { return other(words.English()) == m(words.English()) }
	if !slices.ContainsFunc(n.Waiting, same) && len(n.Waiting) < most {
		n.Waiting = append(n.Waiting, m)
	}
}

// Answer replies to something that the player has just done, ahead of older news.
func (n *Notices) Answer(m Message) {
	if len(n.Waiting) > 0 && !n.shownAt.IsZero() {
		n.dismiss()
	}
	n.Waiting = slices.Insert(n.Waiting, 0, m)
}

// confirm is answer for good news, which soon goes by itself.
func (n *Notices) confirm(m Message, now time.Time) {
	n.Answer(m)
	n.shownAt = now.Add(briefTime - NoticeTime)
}

func (n *Notices) dismiss() { n.Waiting, n.shownAt = n.Waiting[1:], time.Time{} }

func (n *Notices) Begin(a *Activity) { n.activities = append(n.activities, a) }

func (n *Notices) End(a *Activity) {
	n.activities = slices.DeleteFunc(n.activities, func(other *Activity) bool { return other == a })
}

func (n *Notices) Update(now time.Time) {
	if !n.shownAt.IsZero() && now.Sub(n.shownAt) >= NoticeTime {
		n.dismiss()
	}
	if len(n.activities) == 0 && len(n.Waiting) > 0 && n.shownAt.IsZero() {
		n.shownAt = now
	}
}

func (n *Notices) View(p Page) {
	switch {
	case len(n.activities) > 0:
		a := n.activities[len(n.activities)-1]
		room := viewBanner(p, a.Text(p.Language), widget.Button{ID: "notice", Label: p.Say("common.cancel"), Press: a.cancel})
		p.Busy(room.Centre())
	case len(n.Waiting) > 0:
		room := viewBanner(p, n.Waiting[0](p.Language), widget.Button{ID: "notice", Label: p.Say("common.ok"), Press: n.dismiss})
		p.Icon(room, icon.Alert, p.Link)
		p.ChangesAt(n.shownAt.Add(NoticeTime))
	}
}

// viewBanner shows a message and a button at the top, and returns the room for an icon.
func viewBanner(p Page, text string, button widget.Button) layout.Rect {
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
