package replay

import (
	"strconv"
	"time"

	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// playButton is the ID of the button that plays and pauses.
const playButton = "playing"

// The two things that a game can be set against, in the order of their tabs.
const (
	methodTab = iota
	shortestTab
)

// View is part of [screen.Screen].
func (s *Screen) View(p screen.Page) {
	var findings view.Element
	if s.showShortest {
		findings = s.shortestWay(p)
	} else {
		findings = s.stageTable(p)
	}
	copyButton := view.IconButton("copy", p.Say("replay.copy"), icon.Copy, s.CopyToClipboard)

	view.Stage{
		Title:  p.Say("replay.review"),
		Aspect: s.art.Aspect(),
		Board:  func(_ *widget.Page, room layout.Rect) { s.drawBoard(p, room) },
		Back:   s.BackButton(),
		Head: view.Row(
			view.Grow(view.Text(p.Say("replay.review")).Style(theme.Title)),
			copyButton.Shortcut(screen.Shortcut("C")).Enabled(s.HasClipboard()),
		).NoStack(),
		Body: view.Column(
			s.playbackControls(p),
			view.If(s.canReview(), s.tabs(p)),
			findings,
			s.playAgainButtons(p),
		),
	}.Show(p.Page)
}

func (s *Screen) drawBoard(p screen.Page, room layout.Rect) {
	puzzle := board.Fit(p.Page, room, s.record.Start.Size(), s.art)
	puzzle.Numbers = board.Unfinished
	puzzle.LargeNumbers = s.Profile.On(settings.LargeNumbers)
	puzzle.Fringe = s.Profile.On(settings.SpeedFringe)
	puzzle.Goal = s.goal
	puzzle.Tray(p.Page)
	if s.isSpeedSolve() {
		puzzle.FlatTiles(p.Page, &s.motion)
	} else {
		puzzle.Tiles(p.Page, &s.motion)
	}
	puzzle.Describe(p.Page, s.boards[s.position], p.Language)

	nextIsDetour := s.showShortest && s.review.verdicts[s.position].Wasted
	if nextIsDetour {
		puzzle.Cross(p.Page, &s.motion, s.record.Steps[s.position].Move)
		puzzle.Arrow(p.Page, &s.motion, s.review.verdicts[s.position].Better)
	}
}

func (s *Screen) tabs(p screen.Page) view.Element {
	open := methodTab
	if s.showShortest {
		open = shortestTab
	}
	names := view.Options(p.Say("replay.method"), p.Say("replay.shortest"))
	return view.Tabs("view", p.Say("replay.compare"), names, open, func(tab int) {
		s.showShortest = tab == shortestTab
		if s.showShortest && s.review == nil {
			s.startReview()
		}
	})
}

// playbackControls move through the game.
func (s *Screen) playbackControls(p screen.Page) view.Element {
	scale := view.Scale{Max: s.moves(), Now: s.position}
	if s.showShortest {
		scale.Notches = s.detours()
	}
	progress := p.OutOf(s.position, s.moves())

	playing := view.IconButton(playButton, p.Say("replay.play"), icon.Play, s.playOrPause)
	if s.isPlaying() {
		playing = view.IconButton(playButton, p.Say("replay.pause"), icon.Pause, s.playOrPause)
	}
	pace := p.WithDecimalSign(strconv.FormatFloat(paces[s.pace], 'f', -1, 64)) + "×"

	return view.Column(
		view.Row(
			view.IconButton("step:back", p.Say("replay.back"), icon.Less, s.stepBack).Repeats(),
			playing.Primary().Shortcut(p.Say("common.space")).Repeats(),
			view.IconButton("step:on", p.Say("replay.on"), icon.More, s.stepOn).Repeats(),
			view.Grow(view.Column(
				view.Text(progress).Style(theme.Heading).Right(),
				view.Detail(s.timeSoFar(p)).Right(),
			).Gap(0)),
		).NoStack(),
		view.Row(
			view.Grow(view.Track("scrub", p.Say("common.moves"), progress, scale, s.seek)),
			view.Card("pace", p.Say("replay.pace"), s.nextPace, view.Grow(view.Text(pace).Centre())).
				Padding(theme.Gap, 0).Repeats(),
		).NoStack(),
	).Gap(theme.Tight)
}

// timeSoFar is what the player's clock showed at this move, or "" if they had none.
func (s *Screen) timeSoFar(p screen.Page) string {
	if !s.isTimed() {
		return ""
	}
	var elapsed time.Duration
	if s.position > 0 {
		elapsed = s.record.Steps[s.position-1].At
	}
	return p.WithDecimalSign(scores.Stopwatch(elapsed))
}

func (s *Screen) playAgainButtons(p screen.Page) view.Element {
	again := view.Button("again", p.Say("replay.play_deal"), func() {
		s.Nav.Restart(mode.Rematch(s.Profile, s.record))
	})
	race := view.Button("race", p.Say("replay.race"), func() {
		s.Nav.Restart(mode.Race(s.record))
	})
	canRace := s.isTimed() && s.boards[s.moves()].IsSolved()
	return view.Row(
		view.Grow(again.Icon(icon.Restart)),
		view.If(canRace, race.Icon(icon.Race)),
	)
}
