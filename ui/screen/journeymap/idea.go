package journeymap

import (
	"strconv"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Idea shows what a chapter teaches: in words, and on a board that plays by itself.
type Idea struct {
	*screen.Env

	chapter journey.Chapter
	art     *gallery.Art
	then    func() // what the player's turn is

	Demo   *board.Demo
	motion board.Motion
	advice *method.Advice
	paused bool // at the start, after it has been shown
}

// NewIdea shows a chapter's idea, and then calls a function.
func NewIdea(env *screen.Env, chapter journey.Chapter, then func()) *Idea {
	return &Idea{
		Env:     env,
		chapter: chapter,
		then:    then,
		motion:  board.Still(chapter.Demo),
		art:     env.Gallery.Art(mode.LevelPicture(chapter.Number), screen.NoFrame, chapter.Demo.Size()),
	}
}

func (s *Idea) Picture() string { return s.art.ID }

func (s *Idea) Update(m screen.Moment) {
	const pace = 1500 * time.Millisecond // time to read each move's reason
	if s.Demo == nil && s.art.Ready && !s.paused {
		c := s.chapter
		s.Demo = board.NewDemo(c.Demo, c.DemoGoal, method.Solve(c.Demo, c.DemoGoal), pace, m.Now)
	}
	if s.Demo == nil {
		return
	}
	snapshot := s.Demo.At(m.Now)
	if s.advice = snapshot.Advice; snapshot.Board != s.motion.Board {
		s.motion.Follow(snapshot.Board, m.Now, min(snapshot.Slide, 3*board.SlideTime(s.Profile.Settings)))
		s.Sound(sound.Slide)
	}
	if snapshot.Next.IsZero() {
		s.Demo, s.paused = nil, true
	}
	m.WakeAt(snapshot.Next)
}

func (s *Idea) View(p screen.Page) {
	const buttonHeight = 60
	var room, panel, advice layout.Rect
	if p.Wide() {
		room, panel = screen.BesideBoard(p, 1)
	} else {
		room = p.Inside().Middle(680, 1100)
		panel = room.CutBottom(max(250, room.H-room.W), p.Gap())
	}
	buttons := panel.CutBottom(buttonHeight, theme.Gap)
	text, style := p.ChapterIdea(s.chapter), theme.Type{Size: 17}
	if panel.H > 300 {
		advice = panel.CutBottom(max(134, panel.H-p.HeightOf(text, style, panel.W-2*theme.Pad)-100), theme.Gap)
	} else {
		advice = room.CutRight(room.W-min(room.H, room.W-220), p.Gap())
	}
	v := board.Fit(p.Page, room, s.chapter.Demo.Size(), s.art)
	v.Numbers, v.Goal, v.Advice = board.AllTiles, s.chapter.DemoGoal, s.advice
	v.Tray(p.Page)
	v.Tiles(p.Page, &s.motion)
	v.Hint(p.Page, &s.motion)

	inside := p.Surface(panel)
	p.Label(inside.CutTop(22, 0), p.Say("journey.chapter", strconv.Itoa(s.chapter.Number)), theme.Caption, p.Link, widget.Left)
	p.Label(inside.CutTop(34, 4), p.ChapterTitle(s.chapter), theme.Title, p.Text, widget.Left)
	p.Paragraph(inside, screen.RunOnIfTight(p, text, inside), style, p.Text, widget.Left)
	switch {
	case s.advice != nil:
		screen.ViewNote(p, advice, screen.AdviceNote(p, *s.advice))
	case s.paused:
		p.Button(p.Surface(advice).Middle(200, theme.ButtonHeight), widget.Button{ID: "watch", Label: p.Say("journey.watch_again"), Icon: icon.Restart, Press: func() { s.paused = false }})
	default:
		screen.ViewNote(p, advice, screen.Note{Icon: icon.Show, Title: p.Say("play.watch"), Text: p.Say("play.then_you")})
	}
	p.IconButton(buttons.CutLeft(screen.HeaderHeight, theme.Gap), widget.Button{ID: "back", Label: p.Say("common.back"), Icon: icon.Back, Key: "Esc", Press: s.Nav.Back})
	p.Button(buttons, widget.Button{ID: "try", Label: p.Say("journey.your_turn"), Icon: icon.Play, Look: widget.Primary, Press: s.then})
}
