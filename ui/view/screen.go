package view

import (
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// roomOf is the window less its margins.
func roomOf(p *widget.Page) layout.Rect {
	margin := theme.Margin
	if p.Cramped() {
		margin = theme.Pad
	}
	return p.Bounds.Inset(margin, margin)
}

// SectionGap is the space between a screen's main parts, which is less in a small window.
func SectionGap(p *widget.Page) float64 {
	if p.Cramped() {
		return theme.Gap
	}
	return theme.Section
}

// Show fills the window with an element, and scrolls it if it does not fit.
// The title names the screen to a screen reader.
func Show(p *widget.Page, title string, root Element) {
	p.Title = title
	room := roomOf(p)
	Scroll("screen", root).Draw(p, room.Middle(theme.ScreenWidth, room.H))
	p.ShowPopup()
}

// Screen is the usual frame: a header, and a body that fills the rest and
// scrolls. Where the header would leave too little, the two scroll together.
type Screen struct {
	Title    string
	Subtitle string
	Back     Element   // a [BackButton]
	Actions  []Element // at the right of the title, or under it
	Body     Element
	Foot     Element // stays in view under the body
}

// Show describes the screen on a page.
func (s Screen) Show(p *widget.Page) {
	const mostTitleLines = 3 // it may be an album's name
	titles := Column(Heading(s.Title).Style(theme.Header).MaxLines(mostTitleLines), Detail(s.Subtitle)).Gap(0)
	left := Row(s.Back, Grow(titles)).Gap(theme.Pad).NoStack()
	header := Row(Grow(unwrapped{Element: left}), Flow(widget.Right, s.Actions...))

	body := &scroll{id: "body", child: orBlank(s.Body), least: p.Bounds.H / 2}
	Show(p, s.Title, Column(header, Grow(body), s.Foot).Gap(SectionGap(p)))
}

// unwrapped insists on its natural width, so that its row becomes a column before its text wraps.
type unwrapped struct {
	Element
}

func (u unwrapped) Width(p *widget.Page) layout.Span {
	return layout.Exactly(u.Element.Width(p).Natural)
}

// Dialog is a sheet over a screen, which it puts out of reach. Its body scrolls if it must.
type Dialog struct {
	Title   string
	Body    Element
	Buttons []Element
}

// Show describes the dialog on a page.
func (d Dialog) Show(p *widget.Page) {
	p.Cover()
	p.Title = d.Title

	var body Element
	if !isAbsent(d.Body) {
		body = &scroll{id: "dialog:body", child: d.Body, least: p.Bounds.H / 2}
	}
	content := Column(Heading(d.Title).Style(theme.Title), body, Even(d.Buttons...)).Gap(theme.Pad)
	panel := Panel(Scroll("dialog", content)).Look(sheet).Padding(theme.Section, theme.Section)
	panel.radius = theme.PanelRadius

	room := p.Bounds.Inset(theme.Gap, theme.Gap)
	width := min(room.W, theme.ColumnWidth*p.TextScale()+2*theme.Section)
	box := room.Middle(width, panel.Height(p, width).Natural)
	p.Control(widget.Control{ID: "sheet", Rect: box, PointerOnly: true})
	group(access.Dialog, "dialog", d.Title, panel).Draw(p, box)
	p.ShowPopup()
}

// Toast is a message at the foot of the window that stops nothing. Show it after the screen and any dialog.
type Toast struct {
	Text    string
	Busy    bool      // it tells of something that is still going on
	Buttons []Element // such as Undo; a Primary one does not take the focus
}

// Show describes the toast on a page.
func (t Toast) Show(p *widget.Page) {
	const id = "toast"
	mark := AccentIcon(icon.Alert, theme.Lead)
	if t.Busy {
		mark = Busy("")
	}
	text := Text(t.Text).Style(theme.Strong)
	text.role = access.Alert
	message := Row(mark, Grow(text)).NoStack()
	content := Row(Grow(Scroll(id, message)), Flow(widget.Right, t.Buttons...))
	panel := Panel(content).Look(Paper).Padding(theme.Pad, theme.Gap)

	room := p.Bounds.Inset(theme.MinTarget+theme.Tight, theme.Margin) // clear of a scroll bar
	width := min(room.W, theme.ToastWidth*p.TextScale(), panel.Width(p).Natural+theme.Section)
	height := panel.Height(p, width)
	box := room.CutBottom(max(height.Least, min(room.H/2, height.Natural)), 0)
	box = box.Middle(width, box.H)

	primary := p.Primary
	p.NewLayer()
	p.Control(widget.Control{ID: id, Rect: box, PointerOnly: true})
	panel.Draw(p, box)
	p.Primary = primary
}
