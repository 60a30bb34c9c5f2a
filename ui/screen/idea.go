package screen

import (
	"strconv"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/method"
	"slidepuzzle/game/player"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// idea shows what a chapter teaches: in words, and on a board that plays by itself.
type idea struct {
	nav     *navigator
	profile *player.Profile
	sound   func(sound.Effect)

	chapter journey.Chapter
	art     *gallery.Art
	then    func() // what the player's turn is

	demo   *board.Demo
	motion board.Motion
	advice *method.Advice
	paused bool // at the start, after it has been shown
}

func (s *idea) picture() string { return s.art.ID }

func (s *idea) update(m moment) {
	const pace = 1500 * time.Millisecond // time to read each move's reason
	if s.demo == nil && s.art.Ready && !s.paused {
		c := s.chapter
		s.demo = board.NewDemo(c.Demo, c.DemoGoal, method.Solve(c.Demo, c.DemoGoal), pace, m.now)
	}
	if s.demo == nil {
		return
	}
	snapshot := s.demo.At(m.now)
	if s.advice = snapshot.Advice; snapshot.Board != s.motion.Board {
		s.motion.Follow(snapshot.Board, m.now, min(snapshot.Slide, 3*board.SlideTime(s.profile.Settings)))
		s.sound(sound.Slide)
	}
	if snapshot.Next.IsZero() {
		s.demo, s.paused = nil, true
	}
	m.wakeAt(snapshot.Next)
}

func (s *idea) view(p page) {
	const buttonHeight = 60
	var room, panel, advice layout.Rect
	if p.Wide() {
		room, panel = besideBoard(p, 1)
	} else {
		room = p.inside().Middle(680, 1100)
		panel = room.CutBottom(max(250, room.H-room.W), p.gap())
	}
	buttons := panel.CutBottom(buttonHeight, theme.Gap)
	text, style := p.ChapterIdea(s.chapter), theme.Type{Size: 17}
	if panel.H > 300 {
		advice = panel.CutBottom(max(134, panel.H-p.HeightOf(text, style, panel.W-2*theme.Pad)-100), theme.Gap)
	} else {
		advice = room.CutRight(room.W-min(room.H, room.W-220), p.gap())
	}
	v := board.Fit(p.Page, room, s.chapter.Demo.Size(), s.art)
	v.Numbers, v.Goal, v.Advice = board.AllTiles, s.chapter.DemoGoal, s.advice
	v.Tray(p.Page)
	v.Tiles(p.Page, &s.motion)
	v.Hint(p.Page, &s.motion)

	inside := p.Surface(panel)
	p.Label(inside.CutTop(22, 0), p.Say("journey.chapter", strconv.Itoa(s.chapter.Number)), theme.Caption, p.Link, widget.Left)
	p.Label(inside.CutTop(34, 4), p.ChapterTitle(s.chapter), theme.Title, p.Text, widget.Left)
	p.Paragraph(inside, runOnIfTight(p, text, inside), style, p.Text, widget.Left)
	switch {
	case s.advice != nil:
		viewNote(p, advice, adviceNote(p, *s.advice))
	case s.paused:
		p.Button(p.Surface(advice).Middle(200, theme.ButtonHeight), widget.Button{ID: "watch", Label: p.Say("journey.watch_again"), Icon: icon.Restart, Press: func() { s.paused = false }})
	default:
		viewNote(p, advice, note{icon: icon.Show, title: p.Say("play.watch"), text: p.Say("play.then_you")})
	}
	p.IconButton(buttons.CutLeft(headerHeight, theme.Gap), widget.Button{ID: "back", Label: p.Say("common.back"), Icon: icon.Back, Key: "Esc", Press: s.nav.back})
	p.Button(buttons, widget.Button{ID: "try", Label: p.Say("journey.your_turn"), Icon: icon.Play, Look: widget.Primary, Press: s.then})
}
