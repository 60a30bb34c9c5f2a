package play

import (
	"errors"
	"slices"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// Win celebrates a solved board, and leads to the next game.
type Win struct {
	*screen.Env

	game      *session.Game
	art       *gallery.Art
	motion    board.Motion
	boardRoom layout.Rect // where the game was played
	printClip layout.Rect // what can be seen of a print, if that scrolls
	wonAt     time.Time

	summary      mode.Summary
	summaryBasis summaryBasis
	mosaic       screen.Mosaic
	celebrated   bool           // the summary's milestone has been shown
	name         *widget.Editor // for a player with no name to sign the win, or nil

	nextPicture string // empty if the next game keeps this one
}

// summaryBasis is all that a summary depends on. It is worked out again only when this changes.
type summaryBasis struct {
	revision int // of the players and their results
	order    scores.Order
	entry    scores.Entry
	language words.Language
}

// newWin takes over a won game from the play screen.
func newWin(played *Screen) *Win {
	s := &Win{
		Env:       played.Env,
		game:      played.Game,
		art:       played.Art,
		motion:    played.Motion,
		boardRoom: played.boardRoom,
		wonAt:     played.Now(),
	}
	s.updateSummary()
	s.Announce(s.summary.Title)

	if s.summary.Standing != nil && s.Profile.Player().Name() == "" {
		s.name = widget.NewEditor("", screen.LongestName)
	}
	return s
}

// Picture is part of [screen.Pictured].
func (s *Win) Picture() string {
	return s.art.ID
}

// CopyToClipboard copies the deal with its solution.
func (s *Win) CopyToClipboard() {
	s.CopySolution(s.game.Setup().Board, s.game.Record().Steps)
}

// Update is part of [screen.Updater].
func (s *Win) Update(m screen.Moment) {
	s.updateSummary()
	if s.hasMilestone() {
		s.awaitMilestone(m)
	}
	if s.summary.WithPicture != nil && s.nextPicture == "" {
		s.nextPicture = s.chooseNextPicture()
	}
	if s.nextPicture != "" {
		s.Gallery.Art(s.nextPicture, screen.NoFrame, s.game.Board().Size()) // so that it is ready when asked for
	}
}

// chooseNextPicture goes on through an album. A game with figures keeps a
// built-in picture, as its player is after a better result and not another picture.
func (s *Win) chooseNextPicture() string {
	next := s.Gallery.Next(s.art.ID)
	if next != "" || s.game.Display().Figures != mode.NoFigures {
		return next
	}

	builtIn := s.Gallery.OpenBuiltIn()
	after := slices.Index(builtIn, s.art.ID) + 1
	inTurn := slices.Concat(builtIn[after:], builtIn[:after])
	for _, id := range inTurn {
		if !s.Gallery.Solved(id) {
			return id
		}
	}
	return inTurn[0]
}

func (s *Win) hasMilestone() bool {
	return !s.celebrated && s.summary.Milestone != journey.Milestone{}
}

// awaitMilestone lets the stars pop up first.
func (s *Win) awaitMilestone(m screen.Moment) {
	const delay = 1800 * time.Millisecond
	due := s.wonAt.Add(delay)
	if m.Now.Before(due) {
		m.WakeAt(due)
		return
	}
	s.showMilestone()
}

func (s *Win) showMilestone() {
	s.celebrated = true
	s.Nav.ShowMilestone(s.summary.Milestone)
}

func (s *Win) updateSummary() {
	basis := summaryBasis{
		revision: s.Profile.Revision(),
		order:    s.Profile.Order(),
		entry:    s.game.Entry(),
		language: s.Language,
	}
	if basis != s.summaryBasis {
		s.summaryBasis = basis
		s.summary = s.game.Summary(s.Language)
	}
}

// View is part of [screen.Screen].
func (s *Win) View(p screen.Page) {
	display := s.game.Display()
	switch {
	case display.Wordless:
		s.viewWordless(p)
	case display.Figures == mode.NoFigures:
		s.viewPrint(p)
	default:
		s.viewResults(p)
	}
}

func (s *Win) saveName() {
	if s.name == nil {
		return
	}
	err := s.game.Sign(s.name.Text())
	if errors.Is(err, player.ErrNameTaken) {
		s.Notices.Answer(screen.Line("win.name_taken"))
		s.name = widget.NewEditor(s.Profile.Player().Name(), screen.LongestName)
	}
}

// Leave is part of [screen.Leaver].
func (s *Win) Leave() {
	s.saveName()
	s.game.Leave()
}

// Handle is part of [screen.Handler].
func (s *Win) Handle(e input.Event) bool {
	const lateKeyTime = time.Second
	if e.Kind != input.KeyDown {
		return false
	}

	if !e.Repeat && dealAgain(s.Env, s.Keys.ActionOf(e), s.revealed()) {
		return true
	}

	// A quick player's last arrows and peeks arrive after the win, and must not work its buttons.
	_, isArrow := e.Arrow()
	return (isArrow || e.Key == input.Space) && s.Now().Sub(s.wonAt) < lateKeyTime
}

// revealed is the mode to play again from, now that the picture has been seen.
func (s *Win) revealed() mode.Mode {
	return mode.Revealed(s.Profile, s.game.Mode())
}

func (s *Win) nextLabel(p screen.Page) string {
	if s.nextPicture != "" {
		return p.Say("win.next_picture")
	}
	return s.summary.Next
}

func (s *Win) nextButton(p screen.Page) *view.Pressable {
	return view.Button("again", s.nextLabel(p), s.playNext).IconAfter(icon.Forward).Primary()
}

func (s *Win) playNext() {
	if s.hasMilestone() {
		s.showMilestone()
		return
	}
	if s.nextPicture == "" {
		s.Nav.Play(s.revealed().Next(s.Profile))
		return
	}
	next := s.summary.WithPicture(s.nextPicture)
	if !next.Setup().Surprise { // home shows the chosen picture
		s.Profile.Set(settings.Picture.To(s.nextPicture))
	}
	s.Nav.Play(next)
}

func (s *Win) sendTool(p screen.Page) *view.Pressable {
	return view.Tool("send", p.Say("win.send"), icon.Gift, func() { s.Nav.ShowSend(s.art.ID, s.art.Frame) })
}

// finishedBoard is the view of the won board in some room.
func (s *Win) finishedBoard(p *widget.Page, room layout.Rect) board.View {
	v := board.Fit(p, room, s.motion.Board.Size(), s.art)
	v.Goal = s.game.Grading().Goal
	v.LargeNumbers = s.Profile.On(settings.LargeNumbers)
	return v
}
