package speed

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// speedRooms is where the parts of the speed screen go. Of the three panels, a
// narrow page has room for one, under tabs.
type speedRooms struct {
	board, clock, tabs layout.Rect
	panels             [3]layout.Rect
}

func speedLayout(p screen.Page, all layout.Rect) (r speedRooms) {
	const clockHeight, averagesHeight = 128, 178
	switch {
	case p.Wide() && all.W >= 940 && all.H >= 540:
		r.panels[1] = all.CutLeft(176, theme.Pad)
		right := all.CutRight(276, theme.Pad)
		r.clock, r.panels[0] = right.CutTop(clockHeight, theme.Gap), right.CutTop(averagesHeight, theme.Gap)
		r.board, r.panels[2] = all, right
	case all.H > all.W+260:
		r.clock, r.board = all.CutTop(clockHeight, theme.Gap), all.CutTop(min(all.W, all.H-290), theme.Gap)
		r.tabs, r.panels[0] = all.CutTop(38, 6), all
	default:
		right := all.CutRight(236, theme.Gap)
		if p.Wide() {
			r.clock = right.CutTop(clockHeight-20, 6)
		} else {
			r.clock = all.CutTop(clockHeight-8, 6)
		}
		r.board, r.tabs, r.panels[0] = all, right.CutTop(38, 6), right
	}
	return r
}

func (s *Screen) View(p screen.Page) {
	beside, body := screen.ViewHeader(p, p.Say("speed.title"), 1300, s.Nav.Back)
	s.viewSwitches(p, &beside)
	if beside.W < 560 {
		beside = body.CutTop(42, theme.Gap)
	}
	s.viewEvents(p, beside.Middle(620, 42))
	rooms := speedLayout(p, body)
	s.viewBoard(p, rooms.board)
	s.viewClock(p, rooms.clock)
	panels := [...]func(screen.Page, layout.Rect){s.viewAverages, s.viewSitting, s.viewAnalysis}
	if rooms.tabs.Empty() {
		for i, view := range panels {
			view(p, p.Surface(rooms.panels[i]))
		}
		return
	}
	p.Tabs(rooms.tabs, "panel", []string{p.Say("speed.averages"), p.Say("speed.solves"), p.Say("speed.splits")}, s.Panel, func(i int) { s.Panel = i })
	panels[s.Panel](p, p.Surface(rooms.panels[0]))
}

func (s *Screen) viewSwitches(p screen.Page, r *layout.Rect) {
	for _, b := range []widget.Button{
		{ID: "deal", Label: p.Say("action.new_deal"), Icon: icon.Deal, Key: p.Say("common.space"), Press: s.dealNext},
		{ID: "hover", Label: p.Say("speed.hover"), Icon: icon.Touch, On: s.Profile.On(settings.SpeedHover), Press: func() { s.Profile.Flip(settings.SpeedHover) }},
		{ID: "colours", Label: p.Say("speed.colours"), Icon: icon.Look, Press: func() { s.Profile.Flip(settings.SpeedFringe) }},
	} {
		p.IconButton(r.CutRight(screen.HeaderHeight, 8), b)
	}
}

func (s *Screen) viewEvents(p screen.Page, r layout.Rect) {
	const marathonStep = 5
	event := s.event
	p.Stepper(r.CutLeft(146, 8), "size", p.Size(event.Size), func(step int) {
		event.Size = game.Square(min(game.MaxSide, max(game.MinSide, event.Size.Cols+step)))
		s.choose(event)
	})
	kind := slices.Index([]bool{event.Relay, event.Marathon > 0}, true) + 1
	if event.Marathon > 0 {
		p.Stepper(r.CutRight(126, 8), "boards", strconv.Itoa(event.Marathon), func(step int) {
			event.Marathon = min(speed.LongestMarathon, max(2, (event.Marathon/marathonStep+step)*marathonStep))
			s.choose(event)
		})
	}
	p.Tabs(r, "event", []string{p.Say("speed.single"), p.Say("speed.relay"), p.Say("speed.marathon")}, kind, func(i int) {
		s.choose(speed.Event{Size: event.Size, Relay: i == 1, Marathon: marathonStep * (i / 2)})
	})
}

func (s *Screen) viewBoard(p screen.Page, room layout.Rect) {
	advice := room.CutBottom(22, 6)
	size := s.motion.Board.Size()
	v := board.Fit(p.Page, room, size, s.Gallery.Art(gallery.Numbers, screen.NoFrame, size))
	v.Fringe = s.Profile.On(settings.SpeedFringe)
	v.Tray(p.Page)
	state := p.Control(widget.Control{ID: screen.BoardID, Rect: v.Grid.Area(), PointerOnly: true, Pointer: s.touchBoard})
	if s.game.Paused() {
		p.Label(v.Grid.Area(), p.Say("play.paused"), theme.Figure, theme.White, widget.Centre)
		return
	}
	v.FlatTiles(p.Page, &s.motion)
	hovers := s.Profile.On(settings.SpeedHover)
	s.hand.Show(p.Page, v, state.Hovered && !hovers)
	text := p.Say("speed.next")
	switch {
	case s.game.Won():
	case hovers && !s.aim.ready:
		text = p.Say("speed.aim")
	case hovers:
		text = p.Say("speed.suspend")
	case !s.game.Started():
		text = p.Say("speed.first_move")
	default:
		text = p.Say("speed.give_up")
	}
	p.Label(advice, text, theme.Small, p.Muted, widget.Centre)
}

func (s *Screen) viewClock(p screen.Page, r layout.Rect) {
	g := s.game
	r = p.Surface(r).Inset(0, -4)
	elapsed, moves := g.Mode().(mode.SpeedBoard).Earlier()+g.Elapsed(), g.Moves()
	shown, news := scores.Stopwatch(elapsed), g.Mode().Describe(p.Language).Kind
	if elapsed < time.Minute {
		shown = strings.TrimSuffix(scores.Seconds(elapsed.Truncate(100*time.Millisecond)), "00")
	}
	rate := float64(moves) / max(g.Elapsed(), time.Millisecond).Seconds()
	if g.Won() {
		shown = p.Result(max(1, speed.Result(elapsed)))
	}
	if last := len(s.sitting) - 1; g.Practice() != "" {
		news = p.Say("speed.retried")
	} else if last >= 0 && (g.Won() || !g.Started()) {
		news = cmp.Or(newBests(p, s.sitting[last].Beaten), news)
		if g.Won() {
			moves = s.sitting[last].Moves
			rate = float64(moves) / max(elapsed, time.Millisecond).Seconds()
		}
	}
	p.Label(r.CutTop(20, 0), news, theme.Caption, p.Link, widget.Centre)
	detail := p.Count("moves", moves)
	if moves > 1 {
		detail += " · " + p.Say("speed.rate", strconv.FormatFloat(rate, 'f', 2, 64))
	}
	p.Label(r.CutBottom(22, 0), detail, theme.Type{Size: 15}, p.Muted, widget.Centre)
	p.Label(r, shown, theme.Type{Size: min(56, math.Floor(r.H*0.86)), Weight: theme.Bold}, p.Text, widget.Centre)
}

// newBests announces the longest span that has been beaten, or a single solve before any.
func newBests(p screen.Page, spans []int) string {
	switch {
	case spans == nil:
		return ""
	case spans[0] == 1:
		return p.Say("speed.best_single")
	}
	return p.Say("speed.best_average", strconv.Itoa(spans[len(spans)-1]))
}
