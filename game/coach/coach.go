// Package coach watches a game, and notices the three ways in which a learner
// goes wrong: breaking a finished line, going round in circles and making a
// stuck pair. It says each thing once, and falls silent as play goes on.
package coach

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// Kind is what has happened.
type Kind int

// The kinds of notice.
const (
	Broken   Kind = iota // a finished row or column has come apart
	Circling             // many moves have brought nothing nearer
	Stuck                // the last two tiles of a line cannot go in as they stand
)

// Notice is something that the player may want to know.
type Notice struct {
	Kind Kind
	Part method.Part // the line that is broken, or that the player is trying to fill
	Pair method.Step // the stuck pair
	// WayBack is the moves that make a broken line whole again.
	WayBack []game.Move
}

// noticeMoves is how many moves a notice stands for, if the player plays on and does not mend its cause.
const noticeMoves = 10

// Coach follows one game.
type Coach struct {
	goal     method.Goal
	board    game.Board
	progress method.Progress
	circles  circleWatch

	notice    Notice
	movesLeft int // until the notice goes; 0 if there is none
	said      map[topic]bool
}

// topic is what the coach speaks of only once in a game.
type topic struct {
	kind Kind
	part method.Part
}

// New starts to follow a game. What is already wrong with its board is not the
// player's doing, and is not noticed.
func New(b game.Board, goal method.Goal) *Coach {
	c := &Coach{goal: goal, board: b, said: map[topic]bool{}}
	if goal.Reached(b) {
		return c
	}

	c.progress = method.ProgressOf(b, goal)
	c.circles = newCircleWatch(b, goal, c.progress)
	if c.progress.IsStuck {
		c.said[topic{kind: Stuck, part: c.progress.Part}] = true
	}
	return c
}

// Notice returns what there is to say now, if anything.
func (c *Coach) Notice() (Notice, bool) { return c.notice, c.movesLeft > 0 }

// Dismiss puts the notice away.
func (c *Coach) Dismiss() { c.movesLeft = 0 }

// Follow takes in the player's next step.
func (c *Coach) Follow(step game.Step) {
	c.board = c.board.After(step.Move)
	if c.goal.Reached(c.board) {
		c.Dismiss()
		return
	}

	before := c.progress
	c.progress = method.ProgressOf(c.board, c.goal)
	hasAdvanced := c.circles.follow(c.board, c.progress)
	c.ageNotice(step.Move, hasAdvanced)

	// Whoever takes a move back knows what it undoes.
	if step.Undo {
		return
	}

	// An ending that fills itself may pass through a finished line.
	isEnding := c.progress.Step.Kind == method.FillGap
	switch {
	case len(c.progress.FinishedParts) < len(before.FinishedParts) && !isEnding:
		c.say(Notice{Kind: Broken, Part: c.progress.Part, WayBack: []game.Move{step.Move.Opposite()}})
	case c.progress.IsStuck && c.movesLeft == 0:
		c.say(Notice{Kind: Stuck, Part: c.progress.Part, Pair: c.progress.Step})
	case c.circles.isCircling() && c.movesLeft == 0:
		c.say(Notice{Kind: Circling, Part: c.circles.furthestPart})
	}
}

func (c *Coach) say(n Notice) {
	subject := topic{kind: n.Kind, part: n.Part}
	if c.said[subject] {
		return
	}

	c.said[subject] = true
	c.notice = n
	c.movesLeft = noticeMoves
}

// ageNotice keeps the notice true after a move, and drops it once it is mended or old.
func (c *Coach) ageNotice(m game.Move, hasAdvanced bool) {
	if c.movesLeft == 0 {
		return
	}
	c.movesLeft--

	isMended := false
	switch c.notice.Kind {
	case Broken:
		c.notice.WayBack = wayBackAfter(c.notice.WayBack, m)
		isMended = slices.Contains(c.progress.FinishedParts, c.notice.Part)
	case Stuck:
		isMended = c.progress.Step != c.notice.Pair
	case Circling:
		isMended = hasAdvanced
	}
	if isMended {
		c.Dismiss()
	}
}

// wayBackAfter shortens the way back if m was its first move, and otherwise puts the undoing of m in front.
func wayBackAfter(wayBack []game.Move, m game.Move) []game.Move {
	if len(wayBack) > 0 && wayBack[0] == m {
		return wayBack[1:]
	}
	return append([]game.Move{m.Opposite()}, wayBack...)
}
