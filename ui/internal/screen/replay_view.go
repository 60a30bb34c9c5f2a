package screen

import (
	"fmt"
	"strconv"
	"time"

	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/board"
	"slidepuzzle/ui/internal/core/mode"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

func (s *replay) view(p page) {
	rooms, title := playLayout(p, s.art.Aspect()), p.Say("replay.title")
	if s.verdicts != nil {
		title = p.Say("replay.review")
	}
	var elapsed time.Duration
	if s.at > 0 {
		elapsed = s.record.Steps[s.at-1].At
	}
	s.viewBoard(p, rooms.board)
	lines := rooms.reference.Middle(rooms.reference.W, 64)
	p.Label(lines.CutTop(lines.H*0.62, 0), title, theme.Figure, p.Text, widget.Left)
	p.Label(lines, p.Size(s.record.Start.Size())+" · "+pictureTitle(p.Language, s.gallery, s.art.ID), theme.Small, p.Muted, widget.Left)
	viewMovesAndTime(p, rooms.figures, fmt.Sprintf("%d / %d", s.at, s.last()), "", scores.Stopwatch(elapsed))
	viewMessage(p, rooms.message, p.Say("replay.review"), s.remark(p))

	r := rooms.buttons
	var transport, buttons layout.Rect
	if p.Wide() {
		buttons = r.CutBottom(2*theme.ButtonHeight+8, theme.Pad)
		transport = r.CutBottom(theme.ButtonHeight+6, theme.Gap)
		s.viewScrubBar(p, r.CutBottom(theme.ButtonHeight, 0))
	} else {
		halves := r.Split(1, 2, 6)
		transport, buttons = halves[0].CutLeft(r.W*0.42, theme.Gap), halves[1]
		s.viewScrubBar(p, halves[0])
	}
	s.viewTransport(p, transport)
	p.Buttons(buttons, rooms.buttonsPerRow, 8, s.buttons(p)...)
}

func (s *replay) viewBoard(p page, room layout.Rect) {
	tiles, verdict := s.boards[s.at], s.verdicts[s.at]
	v := board.Tray(p.Page, room, tiles.Size(), s.art, s.profile.On(settings.Numbers) || s.verdicts != nil)
	v.Tiles(p.Page, &s.motion)
	if verdict.Wasted {
		moved, _ := tiles.Source(s.record.Steps[s.at].Move)
		v.Sign(p.Page, moved, p.Say("replay.detour"), "×")
		v.Advice(p.Page, &s.motion, verdict.Better)
	}
}

func (s *replay) remark(p page) string {
	verdict, detours := s.verdicts[s.at], len(s.detours())
	switch {
	case s.verdicts == nil:
		return ""
	case verdict.Wasted:
		tiles := s.boards[s.at]
		moved, _ := tiles.Source(s.record.Steps[s.at].Move)
		better, _ := tiles.Source(verdict.Better)
		return p.Say("replay.wasted", strconv.Itoa(tiles.Tile(moved)), strconv.Itoa(tiles.Tile(better)), p.Count("moves", verdict.Left))
	case len(s.verdicts) < s.last():
		return p.Say("replay.working", strconv.Itoa(len(s.verdicts)), strconv.Itoa(s.last()))
	case detours == 0:
		return p.Say("replay.perfect")
	}
	return p.Say("replay.summary", strconv.Itoa(detours), strconv.Itoa(s.last()), strconv.Itoa(s.verdicts[0].Left))
}

func (s *replay) viewScrubBar(p page, r layout.Rect) {
	p.Slider(r, widget.Slider{ID: "scrub", Value: s.at, Max: s.last(), Step: 1, Notches: s.detours(), Set: s.seek})
}

func (s *replay) viewTransport(p page, r layout.Rect) {
	label := p.Say("replay.play")
	if s.playing() {
		label = p.Say("action.pause")
	}
	back, forward := r.CutLeft(r.W*0.24, 8), r.CutRight(r.W*0.32, 8)
	p.Arrow(back, "step:back", layout.Point{X: -1}, func() { s.seek(s.at - 1) })
	p.Button(r, widget.Button{ID: "playing", Label: label, Look: widget.Primary, Press: s.togglePlaying})
	p.Arrow(forward, "step:on", layout.Point{X: 1}, func() { s.seek(s.at + 1) })
}

func (s *replay) buttons(p page) []widget.Button {
	var buttons []widget.Button
	if s.verdicts != nil {
		buttons = append(buttons, widget.Button{ID: "review", Label: p.Say("replay.next"), Press: s.nextDetour, Repeats: true})
	} else if solver.CanProve(s.record.Start.Size()) {
		buttons = append(buttons, widget.Button{ID: "review", Label: p.Say("replay.review"), Press: s.review})
	}
	return append(buttons,
		widget.Button{ID: "again", Label: p.Say("replay.play_deal"), Press: func() { s.nav.play(mode.Rematch(s.record)) }},
		shareButton(p, s.nav, s.record.Start),
		widget.Button{ID: "back", Label: p.Say("common.back"), Note: "Esc", Press: s.nav.back},
	)
}
