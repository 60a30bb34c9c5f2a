package session

import (
	"slidepuzzle/game"
	"slidepuzzle/game/coach"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
)

// Offer is the way back that goes with a notice.
type Offer int

// The offers. Free play has only the first.
const (
	OfferHint Offer = iota
	OfferWayBack
	OfferLesson
	OfferRestart
)

// Notice is what the coach has noticed, and what it offers. It costs nothing unless the offer is taken.
type Notice struct {
	coach.Notice
	Offer  Offer
	Lesson journey.Lesson // whose rule leads on from here; none in free play, or for a broken line
}

// coaching is the coach's part in a game.
type coaching struct {
	coach     *coach.Coach // nil if the game has none, or it has had its one say
	hasSpoken bool
}

func (g *Game) beginCoaching() {
	wanted := g.display.Coaching
	if wanted == mode.CoachThroughout || (wanted == mode.CoachOnce && !g.knowsTheSize()) {
		g.coaching = coaching{coach: coach.New(g.Board(), g.grading.Goal)}
	}
}

// knowsTheSize reports whether the player has often solved boards of this size without help.
func (g *Game) knowsTheSize() bool {
	const enoughWins = 5
	wins := 0
	for _, entry := range g.profile.Own() {
		if entry.Size == g.Board().Size() && !entry.Assisted {
			wins++
		}
	}
	return wins >= enoughWins
}

// followWithCoach takes in the latest move. In free play the coach speaks only once.
func (g *Game) followWithCoach() {
	c := &g.coaching
	if c.coach == nil {
		return
	}

	steps := g.play.Steps()
	c.coach.Follow(steps[len(steps)-1])

	_, isSpeaking := g.Notice()
	if c.hasSpoken && !isSpeaking && g.display.Coaching == mode.CoachOnce {
		c.coach = nil
	}
	c.hasSpoken = c.hasSpoken || isSpeaking
}

// Notice returns what the coach has to say now, if anything.
func (g *Game) Notice() (Notice, bool) {
	if g.coaching.coach == nil || !g.isInPlay() || g.Solving() {
		return Notice{}, false
	}
	noticed, found := g.coaching.coach.Notice()
	if !found {
		return Notice{}, false
	}

	notice := Notice{Notice: noticed, Offer: OfferHint}
	switch {
	case g.display.Coaching == mode.CoachOnce:
		// Other methods take a row apart for a move or two on purpose.
		const longWayBack = 4
		isBrief := noticed.Kind == coach.Broken && len(noticed.WayBack) < longWayBack
		return notice, !isBrief && !g.hints.showing
	case noticed.Kind == coach.Broken:
		notice.Offer = OfferWayBack
		return notice, true
	case noticed.Kind == coach.Stuck:
		notice.Offer = OfferLesson
	case !g.CanHint():
		notice.Offer = OfferRestart
	}

	advice, _ := method.NewAdviser(g.grading.Goal).Advise(g.Board())
	notice.Lesson = journey.LessonFor(advice)
	return notice, !g.hints.showing
}

// DismissNotice puts the coach's line away.
func (g *Game) DismissNotice() {
	if g.coaching.coach != nil {
		g.coaching.coach.Dismiss()
	}
}

// TakeWayBack makes a broken line whole again, if that is on offer, and returns the moves that it made.
func (g *Game) TakeWayBack() []game.Move {
	notice, found := g.Notice()
	if !found || notice.Offer != OfferWayBack {
		return nil
	}

	for _, m := range notice.WayBack {
		g.Slide(m)
	}
	return notice.WayBack
}
