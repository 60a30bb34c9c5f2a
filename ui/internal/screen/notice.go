package screen

import (
	"slices"
	"time"

	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

const noticeTime = 12 * time.Second

// notices are messages that do not stop the game. They show one at a time.
type notices struct {
	waiting    []string
	shownAt    time.Time
	toldOfFont bool
}

func (a *App) notify(text string) {
	const most = 5
	if !slices.Contains(a.waiting, text) && len(a.waiting) < most {
		a.waiting = append(a.waiting, text)
	}
}

// notifyNow answers something that the player has just done, ahead of older news.
func (a *App) notifyNow(text string) {
	if len(a.waiting) > 0 && !a.shownAt.IsZero() {
		a.dismissNotice()
	}
	a.waiting = slices.Insert(a.waiting, 0, text)
}

func (a *App) dismissNotice() { a.waiting, a.shownAt = a.waiting[1:], time.Time{} }

func (a *App) updateNotices() {
	if !a.shownAt.IsZero() && a.now().Sub(a.shownAt) >= noticeTime {
		a.dismissNotice()
	}
	if a.importing != nil {
		a.shownAt = time.Time{} // the import's progress is in its place
	} else if len(a.waiting) > 0 && a.shownAt.IsZero() {
		a.shownAt = a.now()
	}
}

func (a *App) viewNotice(p *widget.Page) {
	switch {
	case a.importing != nil:
		icon := viewBanner(p, a.importing.describe(a.Language), widget.Button{ID: "notice", Label: a.Say("common.cancel"), Press: a.cancelImport})
		p.Busy(icon.Centre())
	case len(a.waiting) > 0:
		icon := viewBanner(p, a.waiting[0], widget.Button{ID: "notice", Label: a.Say("common.ok"), Press: a.dismissNotice})
		p.Fill(icon, icon.W/2, p.Accent)
		p.Label(icon, "!", theme.Heading, theme.OnAccent, widget.Centre)
		p.ChangesAt(a.shownAt.Add(noticeTime))
	}
}

// viewBanner shows a message and a button at the top, and returns the room for an icon.
func viewBanner(p *widget.Page, text string, button widget.Button) layout.Rect {
	const iconSide, buttonWidth = 26, 80
	box := p.Bounds.Inset(12, 12).Middle(620, p.Bounds.H)
	textHeight := p.HeightOf(text, theme.Body, box.W-4*theme.Pad-iconSide-buttonWidth)
	box.H = min(max(textHeight, 36)+2*theme.Gap, box.H/2)
	p.Control(widget.Control{ID: "banner", Rect: box, PointerOnly: true})
	p.Fill(box.Inset(-3, -3).Move(layout.Point{Y: 3}), theme.Radius+3, theme.Fade(theme.Shade, 0.4))
	p.Fill(box, theme.Radius, p.Panel)
	p.Outline(box, theme.Radius, 1.5, p.Link)
	inside := box.Inset(theme.Pad, theme.Gap)
	icon := inside.CutLeft(iconSide, theme.Pad).Middle(iconSide, iconSide)
	p.Button(inside.CutRight(buttonWidth, theme.Pad).Middle(buttonWidth, 36), button)
	p.Paragraph(inside.Middle(inside.W, textHeight), text, theme.Body, p.Text, widget.Left)
	return icon
}
