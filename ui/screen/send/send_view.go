package send

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"slidepuzzle/game"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/gift"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

func (s *Screen) View(p screen.Page) {
	_, body := screen.ViewHeader(p, p.Say("send.title"), 1120, s.Nav.Back)
	save := widget.Button{ID: "save", Label: p.Say("send.save"), Icon: icon.Gift, Look: widget.Primary, Press: func() { s.askWhere(p.Language) }}
	if !p.Wide() || body.H < 520 {
		form := body.CutBottom(4*theme.ButtonHeight+3*theme.Gap, theme.Gap)
		s.viewPreview(p, body)
		rows := form.Split(1, 4, theme.Gap)
		saveRoom := rows[3].CutRight(rows[3].W*0.36, theme.Gap)
		s.viewForm(p, rows, func(row *layout.Rect) layout.Rect { return row.CutLeft(78, 4) })
		p.Button(saveRoom, save)
		return
	}
	body = body.Middle(body.W, 760)
	panel := p.Surface(body.CutRight(380, p.Gap())).Inset(4, 6)
	s.viewPreview(p, body)
	saveRoom := panel.CutBottom(60, theme.Gap)
	p.Paragraph(panel.CutTop(48, 0), p.Say("send.about"), theme.Body, p.Muted, widget.Left)
	const captionHeight = 26
	rows := panel.Split(1, 4, 0)
	for i, row := range rows {
		rows[i] = row.Middle(row.W, captionHeight+theme.ButtonHeight)
	}
	s.viewForm(p, rows, func(row *layout.Rect) layout.Rect { return row.CutTop(captionHeight, 0) })
	p.Button(saveRoom, save)
}

// viewForm fills four rows. From each, cutCaption takes the room for its caption.
func (s *Screen) viewForm(p screen.Page, rows []layout.Rect, cutCaption func(row *layout.Rect) layout.Rect) {
	for i, key := range []string{"send.size", "send.difficulty", "send.message", "send.from"} {
		p.Label(cutCaption(&rows[i]), p.Say(key), theme.Caption, p.Muted, widget.Left)
	}
	var sizes []game.Size
	for side := game.MinSide; side <= gift.MaxSide; side++ {
		sizes = append(sizes, game.Square(side))
	}
	screen.ViewSizeChoice(p, rows[0], sizes, s.size, func(size game.Size) {
		s.size = size
		s.cut(s.Art.ID)
	})

	again := rows[1].CutRight(rows[1].H, theme.Gap)
	difficulties := []gift.Difficulty{gift.Easy, gift.Medium, gift.Hard}
	names := []string{p.Say("send.easy"), p.Say("send.medium"), p.Say("send.hard")}
	p.Tabs(rows[1], "difficulty", names, slices.Index(difficulties, s.difficulty), func(i int) {
		s.difficulty = difficulties[i]
		s.redeal()
	})
	p.IconButton(again, widget.Button{ID: "redeal", Label: p.Say("action.new_deal"), Icon: icon.Deal, Repeats: true, Press: s.redeal})

	done := func() { p.Router.Blur(p.Page) }
	count := fmt.Sprintf("%d/%d", utf8.RuneCountInString(s.message.Text()), gift.LongestMessage)
	p.Label(rows[2].CutRight(56, 4), count, theme.Small, p.Muted, widget.Right)
	p.Field(rows[2], widget.Field{ID: "message", Editor: s.message, Placeholder: p.Say("send.write_here"), Enter: done})
	p.Field(rows[3], widget.Field{ID: "from", Editor: s.from, Placeholder: p.Say("win.name"), Enter: done})
}

// viewPreview shows the page as it opens, and the card that solving it uncovers.
func (s *Screen) viewPreview(p screen.Page, r layout.Rect) {
	g := s.gift(p.Language)
	r = p.Surface(r)
	p.Label(r.CutTop(30, 6), g.Title(), theme.Heading, p.Text, widget.Centre)
	var card layout.Rect
	if r.W > r.H*1.4 {
		card = r.CutRight(r.W*0.5, theme.Pad)
	} else {
		card = r.CutBottom(128, theme.Gap).Middle(440, 128)
	}
	v := board.Fit(p.Page, r, s.size, s.Art)
	v.Tray(p.Page)
	v.Tiles(p.Page, &s.Deal)

	p.Label(card.CutTop(22, 2), p.Say("send.when_solved"), theme.Small, p.Muted, widget.Centre)
	p.Fill(card, theme.Radius, theme.Paper)
	card = card.Inset(theme.Pad+4, theme.Gap)
	if g.Sender() != "" {
		p.Label(card.CutBottom(22, 4), "— "+g.Sender(), theme.Strong, theme.Light.Link, widget.Centre)
	}
	height := p.HeightOf(g.Reward(), theme.Body, card.W)
	p.Scroll(card.Middle(card.W, height), "preview", &s.scroller, height, func(r layout.Rect) {
		p.Paragraph(r, g.Reward(), theme.Body, theme.Light.Text, widget.Centre)
	})
}
