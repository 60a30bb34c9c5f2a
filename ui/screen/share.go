package screen

import (
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// share shows a deal as text, for a friend to paste or type in.
type share struct {
	*Env

	board game.Board
}

func ShareButton(p Page, env *Env, board game.Board) widget.Button {
	return widget.Button{ID: "share", Label: p.Say("share.button"), Icon: icon.Share, Press: func() { env.Nav.Ask(&share{Env: env, board: board}) }}
}

func (s *share) View(p Page) {
	text, how := strings.ReplaceAll(s.board.String(), "/", "  /  "), p.Say("share.how")
	if p.Ruler.Width(text, theme.Heading) > DialogWidth-2*theme.Pad {
		text = strings.ReplaceAll(text, "/  ", "/\n")
	}
	howHeight := p.HeightOf(how, theme.Body, DialogWidth)
	body, buttons := ViewDialog(p, p.Say("share.title"), p.HeightOf(text, theme.Heading, DialogWidth)+howHeight+3*theme.Gap)
	p.Paragraph(body.CutBottom(howHeight, theme.Gap), how, theme.Body, p.Muted, widget.Left)
	p.Fill(body, theme.Radius, p.Ground)
	p.Paragraph(body.Inset(theme.Pad, theme.Gap), text, theme.Heading, p.Text, widget.Centre)
	p.Buttons(buttons, 2, theme.Gap,
		s.CopyButton(p.Say("copy.button"), s),
		widget.Button{ID: "ok", Label: p.Say("common.ok"), Look: widget.Primary, Press: s.Nav.Back},
	)
}

func (s *share) CopyToClipboard() { s.CopyDeal(s.board) }
