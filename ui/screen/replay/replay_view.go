package replay

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"time"

	"slidepuzzle/game/mode"
	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

func (s *Screen) View(p screen.Page) {
	var room, panel, title layout.Rect
	if p.Wide() {
		room, panel = screen.BesideBoard(p, s.art.Aspect())
		title = panel.CutTop(screen.HeaderHeight, theme.Gap)
	} else {
		room = p.Inside().Middle(p.Bounds.W, p.Inside().W/s.art.Aspect()+520)
		title = room.CutTop(screen.HeaderHeight, theme.Gap)
		if room.H > 800 {
			panel = room.CutBottom(440, p.Gap())
		} else {
			panel = room.CutRight(270, theme.Gap)
		}
	}
	p.IconButton(title.CutLeft(screen.HeaderHeight, 12), widget.Button{ID: "back", Label: p.Say("common.back"), Icon: icon.Back, Key: "Esc", Press: s.Nav.Back})
	p.IconButton(title.CutRight(screen.HeaderHeight, 8), screen.ShareButton(p, s.Env, s.record.Start))
	p.IconButton(title.CutRight(screen.HeaderHeight, 8), s.CopyButton(p.Say("copy.solution"), s))
	p.Label(title, p.Say("replay.review"), theme.Title, p.Text, widget.Left)
	s.viewBoard(p, room)

	again := panel.CutBottom(theme.ButtonHeight, theme.Gap)
	transport := panel.CutBottom(98, theme.Gap)
	if s.goal.IsWhole() && solver.CanProve(s.record.Start.Size()) {
		tab := slices.Index([]bool{false, true}, s.showShortest)
		p.Tabs(panel.CutTop(40, theme.Gap), "view", []string{p.Say("replay.method"), p.Say("replay.shortest")}, tab, func(i int) { s.chooseView(i == 1) })
	}
	if s.showShortest {
		screen.ViewNote(p, panel, screen.Note{Icon: icon.Chart, Title: p.Say("replay.shortest"), Text: s.remark(p), Buttons: []widget.Button{
			{ID: "detour", Label: p.Say("replay.next"), Icon: icon.Skip, Repeats: true, Press: s.nextDetour},
		}})
	} else {
		s.viewStages(p, p.Surface(panel))
	}
	s.viewTransport(p, transport)
	if s.boards[s.Last()].IsSolved() && s.timed() {
		p.Button(again.CutRight(again.W*0.38, 8), widget.Button{ID: "race", Label: p.Say("race.title"), Icon: icon.Race, Press: func() { s.Nav.Restart(mode.Race(s.record)) }})
	}
	p.Button(again, widget.Button{ID: "again", Label: p.Say("replay.play_deal"), Icon: icon.Restart, Press: func() { s.Nav.Restart(mode.Rematch(s.Profile, s.record)) }})
}

func (s *Screen) viewBoard(p screen.Page, room layout.Rect) {
	v := board.Fit(p.Page, room, s.record.Start.Size(), s.art)
	v.Numbers, v.Goal = board.Unfinished, s.goal
	v.Tray(p.Page)
	v.Tiles(p.Page, &s.Motion)
	if verdict := s.Verdicts[s.at]; verdict.Wasted && s.showShortest {
		v.Cross(p.Page, &s.Motion, s.record.Steps[s.at].Move)
		v.Arrow(p.Page, &s.Motion, verdict.Better)
	}
}

// viewStages sets the player's moves in each row or column beside the method's.
func (s *Screen) viewStages(p screen.Page, r layout.Rect) {
	verdict, worst := p.Say("replay.kept_up"), -1
	for i, stage := range s.stages {
		if stage.Lost() > 0 && (worst < 0 || stage.Lost() > s.stages[worst].Lost()) {
			verdict, worst = p.Say("replay.lost_most", p.Stage(stage), p.Count("moves", stage.Lost())), i
		}
	}
	p.Paragraph(r.CutTop(p.HeightOf(verdict, theme.Strong, r.W), 6), verdict, theme.Strong, p.Text, widget.Left)
	columns := func(row layout.Rect, name, own, taught string, style theme.Type, ink color.NRGBA) {
		row = row.Inset(8, 0)
		p.Label(row.CutRight(58, 0), taught, style, p.Muted, widget.Right)
		p.Label(row.CutRight(44, 2), own, style, ink, widget.Right)
		p.Label(row, name, style, ink, widget.Left)
	}
	r = r.Inset(-6, 0)
	columns(r.CutTop(22, 4), "", p.Say("replay.played"), p.Say("replay.method"), theme.Small, p.Muted)
	p.List(r, widget.List{
		ID: "stages", Scroller: &s.scroller, Count: len(s.stages), Columns: 1, Gap: 4, Height: min(60, max(32, (r.H+4)/float64(max(1, len(s.stages)))-4)),
		Item: func(i int, row layout.Rect) {
			stage, ink := s.stages[i], p.Text
			begin := stage.End - stage.Moves
			p.Card(widget.Control{ID: "stage:" + strconv.Itoa(i), Rect: row, Group: "stages", Press: func() { s.seek(begin) }}, begin <= s.at && s.at < stage.End)
			if i == worst {
				ink = p.Link
			}
			columns(row, p.Stage(stage), strconv.Itoa(stage.Moves), strconv.Itoa(stage.Method), theme.Strong, ink)
		},
	})
}

func (s *Screen) remark(p screen.Page) string {
	verdict, detours := s.Verdicts[s.at], len(s.detours())
	switch {
	case verdict.Wasted:
		tiles := s.boards[s.at]
		moved, _ := tiles.Source(s.record.Steps[s.at].Move)
		better, _ := tiles.Source(verdict.Better)
		return p.Say("replay.wasted", strconv.Itoa(tiles.Tile(moved)), strconv.Itoa(tiles.Tile(better)), p.Count("moves", verdict.Left))
	case len(s.Verdicts) < s.Last():
		return p.Say("replay.working", strconv.Itoa(len(s.Verdicts)), strconv.Itoa(s.Last()))
	case detours == 0:
		return p.Say("replay.perfect")
	}
	return p.Say("replay.summary", strconv.Itoa(detours), strconv.Itoa(s.Last()), strconv.Itoa(s.Verdicts[0].Left))
}

func (s *Screen) viewTransport(p screen.Page, r layout.Rect) {
	scrub := widget.Slider{ID: "scrub", Value: s.at, Max: s.Last(), Step: 1, Set: s.seek}
	if s.showShortest {
		scrub.Notches = s.detours()
	}
	top := r.CutTop(36, 6)
	p.Button(top.CutRight(62, 4), widget.Button{
		ID: "pace", Label: strconv.FormatFloat(replayPaces[s.pace], 'f', -1, 64) + "×", Repeats: true, Press: func() { s.pace = (s.pace + 1) % len(replayPaces) },
	})
	p.Slider(top, scrub)
	playing := widget.Button{ID: "playing", Label: p.Say("replay.play"), Icon: icon.Play, Key: p.Say("common.space"), Look: widget.Primary, Press: s.togglePlaying}
	if s.playing() {
		playing.Label, playing.Icon = p.Say("action.pause"), icon.Pause
	}
	p.IconButton(r.CutLeft(42, 8), widget.Button{ID: "step:back", Label: p.Say("replay.back"), Icon: icon.Less, Repeats: true, Press: func() { s.seek(s.at - 1) }})
	p.IconButton(r.CutLeft(r.H, 8), playing)
	p.IconButton(r.CutLeft(42, 8), widget.Button{ID: "step:on", Label: p.Say("replay.on"), Icon: icon.More, Repeats: true, Press: func() { s.seek(s.at + 1) }})
	var elapsed time.Duration
	if s.at > 0 {
		elapsed = s.record.Steps[s.at-1].At
	}
	p.Label(r.CutTop(32, 0), fmt.Sprintf("%d / %d", s.at, s.Last()), theme.Title, p.Text, widget.Right)
	if s.timed() {
		p.Label(r, scores.Stopwatch(elapsed), theme.Small, p.Muted, widget.Right)
	}
}
