package play

import (
	"slices"
	"strconv"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
)

// demoPace is slow enough to follow a move, and to read why it is made.
const demoPace = 700 * time.Millisecond

// sliding is the style in which the player makes each move.
type sliding struct {
	*Screen
	hand board.Hand

	ghost  *ghost         // nil unless this is a race
	demo   *board.Demo    // nil unless moves are being shown
	advice *method.Advice // for the board on the screen, or nil

	saidAdvice     []string // the sentences of the hint that was last announced
	saidNotice     string   // the coach's line, likewise
	explainingCost bool     // a hint has been asked for, and its cost is shown first
	lookedFinished bool     // the picture has looked whole while look-alike tiles were out of place
}

func newSliding(host *Screen) *sliding {
	s := &sliding{Screen: host}
	s.hand = board.Hand{
		Game:    host.Game,
		Motion:  &host.Motion,
		Now:     host.Now,
		Begin:   s.beginPress,
		Refused: s.refuseTile,
	}
	replay := host.Game.Display().Ghost
	if replay != nil {
		s.ghost = newGhost(replay)
	}
	return s
}

func (s *sliding) numbers() settings.Setting[bool] {
	return settings.Numbers
}

func (s *sliding) update(m screen.Moment) {
	slideTime := board.SlideTime(s.Profile.Settings)
	shown := s.snapshot(m.Now, slideTime)
	m.WakeAt(shown.Next)
	s.show(shown, m.Now)
	s.announceNotice()

	if s.Game.Moves() > 0 && s.Art.OnlyLooksFinished(s.Game.Board()) {
		s.lookedFinished = true
	}
	if s.ghost != nil {
		m.WakeAt(s.ghost.follow(s.Game, m.Now, slideTime))
	}
}

// snapshot is what should be on the screen: a demo while there is one, and otherwise the game.
func (s *sliding) snapshot(now time.Time, slideTime time.Duration) board.Snapshot {
	if s.demo != nil {
		shown := s.demo.At(now)
		if !shown.Next.IsZero() {
			return shown
		}
		s.demo = nil
		s.announce(s.Language.Say("play.your_turn"))
	}

	shown := board.Snapshot{Board: s.Game.Board(), Slide: slideTime}
	advice, showing := s.Game.Hint()
	if showing {
		shown.Advice = &advice
	}
	return shown
}

// show sends the tiles after a board, and tells of it by sound and by voice.
func (s *sliding) show(shown board.Snapshot, now time.Time) {
	s.advice = shown.Advice
	before := s.Motion.Board
	if shown.Board == before {
		s.announceAdvice(false)
		return
	}

	if s.Profile.On(settings.ReducedMotion) {
		shown.Slide = 0
	}
	s.hand.LetGo(now)
	s.endGlance()
	s.explainingCost = false

	cameHome := s.Motion.Follow(shown.Board, now, shown.Slide)
	if cameHome {
		s.Sound(sound.Home)
	} else {
		s.Sound(sound.Slide)
	}
	s.announce(s.Language.Slides(before, pushBetween(before, shown.Board)...))
	s.announceAdvice(true)
}

// pushBetween is the moves of the one push that leads from a board to another, or nil if none does.
func pushBetween(from, to game.Board) []game.Move {
	move, count := from.Push(to.GapCell())
	moves := slices.Repeat([]game.Move{move}, count)
	if from.After(moves...) != to {
		return nil
	}
	return moves
}

// announceAdvice says the hint's move, and those of its other sentences that have not just been said.
func (s *sliding) announceAdvice(hasMoved bool) {
	if s.advice == nil {
		s.saidAdvice = nil
		return
	}
	if s.saidAdvice != nil && !hasMoved {
		return
	}

	hint := s.Language.Advice(*s.advice)
	reasons := []string{hint.Title, hint.Why, hint.How}
	news := []string{hint.Move}
	for _, reason := range reasons {
		if !slices.Contains(s.saidAdvice, reason) {
			news = append(news, reason)
		}
	}
	s.saidAdvice = reasons
	s.announce(access.Sentences(news...))
}

func (s *sliding) letGo() {
	s.hand.LetGo(s.Now())
	s.demo = nil
}

// interrupt ends whatever is only being shown, since the player wants to act.
func (s *sliding) interrupt() {
	s.endScatter()
	s.demo = nil
	s.Game.StopSolving()
}

// beginPress drops a press on a board that was covered, as the tile under the pointer is not the one that was seen.
func (s *sliding) beginPress() bool {
	wasCovered := s.isPeeking() || s.demo != nil
	s.interrupt()
	s.endGlance()
	return !wasCovered
}

func (s *sliding) refuseTile(tile int) {
	s.Sound(sound.Refuse)
	s.announce(s.Language.Say("board.cannot_slide", strconv.Itoa(tile)))
}

func (s *sliding) handle(e input.Event) bool {
	if e.Kind == input.PointerMove {
		s.hover(e)
		return true
	}

	move, slides := s.Keys.MoveOf(e)
	isShowing := s.Game.Solving() || s.demo != nil || s.explainingCost
	switch {
	case slides && e.Repeat: // a key that is held slides only once
	case slides:
		s.slide(move)
	case e.Repeat && s.Keys.ActionOf(e) == settings.Undo:
		s.undo()
	case e.Key == input.Escape && isShowing:
		s.explainingCost = false
		s.interrupt()
	default:
		return false
	}
	return true
}

func (s *sliding) hover(e input.Event) {
	isPlaying := !s.isPeeking() && !s.Game.Solving() && s.demo == nil
	if s.Profile.On(settings.Hover) && isPlaying && !e.Ctrl {
		s.hand.Hover(e.At)
	}
	s.hand.PassOver(e.At)
}

func (s *sliding) slide(move game.Move) {
	s.interrupt()
	moved := s.Game.Slide(move)
	if !moved {
		s.Sound(sound.Refuse)
		s.announce(s.Language.Say("board.no_tile"))
	}
}

func (s *sliding) undo() {
	s.interrupt()
	s.Game.Undo()
}

func (s *sliding) do(action settings.Action) bool {
	switch {
	case action == settings.Undo:
		s.undo()
	case action == settings.Hint && s.Game.Display().Help.GivesHints():
		s.askForHint()
	case action == settings.Hint: // a test in the Journey has Show me in its place
		s.showSolution()
	default:
		return false
	}
	return true
}

// askForHint gives a hint, except that a player who does not yet know what one costs is told that first.
func (s *sliding) askForHint() {
	s.interrupt()
	s.saidAdvice = nil // so that asking again says it again
	s.explainingCost = s.Game.HintHasACost() && !s.Profile.On(settings.HintExplained)
	if s.explainingCost {
		s.Profile.Set(settings.HintExplained.To(true))
		return
	}
	s.Game.AskForHint()
}

// showStep plays the rest of the hint's step, and takes it back.
func (s *sliding) showStep() {
	advice, showing := s.Game.Hint()
	if showing {
		s.demo = board.NewDemo(s.Game.Board(), s.Game.Grading().Goal, advice.Moves, demoPace, s.Now())
	}
}

// showSolution solves a free game for the player. A level is only shown, from
// its start, and is then the player's to solve.
func (s *sliding) showSolution() {
	s.resume()
	s.interrupt()
	level, isLevel := s.Game.Level()
	if !isLevel {
		s.Game.Solve()
		return
	}
	s.Game.RevealSolution()
	s.Nav.ShowLesson(level.Walkthrough())
}
