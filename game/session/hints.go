package session

import (
	"time"

	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/settings"
)

// hints follows the player through one step of the method at a time.
type hints struct {
	adviser *method.Adviser
	showing bool
	staysOn bool          // for this game, whatever the setting
	asked   method.Advice // as first given, to tell when its step is done
	advice  method.Advice // for the board as it stands
}

// beginHints never starts a game that could be ranked with a hint: the first is always asked for.
func (g *Game) beginHints() {
	fromTheStart := g.display.Help == mode.HintsFromTheStart
	g.hints = hints{
		adviser: method.NewAdviser(g.grading.Goal),
		staysOn: fromTheStart || g.profile.On(settings.HintsOn),
	}
	if fromTheStart {
		g.AskForHint()
	}
}

// CanHint reports whether the game gives hints now.
func (g *Game) CanHint() bool {
	return g.display.Help.GivesHints() && g.isInPlay()
}

// HintHasACost reports whether asking for a hint now would put the third star out of reach.
func (g *Game) HintHasACost() bool {
	return g.CanHint() && !g.assisted && g.grading.Stars.AfterHelp < rating.MostStars
}

// AskForHint shows the method's next step until it is done. The game then counts as assisted.
func (g *Game) AskForHint() {
	if !g.CanHint() {
		return
	}
	g.StopSolving()
	h := &g.hints
	if !h.showing {
		h.advice, h.showing = h.adviser.Advise(g.Board())
		h.asked = h.advice
	}
	g.assist()
}

// RevealSolution notes that the mode's own solution is being shown.
func (g *Game) RevealSolution() {
	g.assist()
	g.profile.ShowSolution(g.setup.Board, g.id())
}

func (g *Game) assist() {
	g.assisted = true
	g.noteSeen()
	g.save()
}

// Assisted reports whether the game has had help, and so will not be ranked.
func (g *Game) Assisted() bool {
	return g.assisted
}

// Hint returns the advice to show, if there is any.
func (g *Game) Hint() (method.Advice, bool) {
	return g.hints.advice, g.hints.showing && g.isInPlay()
}

// HideHint puts the hint away. The next step no longer follows by itself in this game.
func (g *Game) HideHint() {
	g.hints.showing = false
	g.hints.staysOn = false
	g.stillSince = g.now()
}

// HintsStayOn reports whether the next step will be shown when this one is done.
func (g *Game) HintsStayOn() bool {
	return g.hints.staysOn
}

// KeepHintsOn sets whether each step is followed by the next. A choice that is
// made in free play also holds for the games to come.
func (g *Game) KeepHintsOn(on bool) {
	g.hints.staysOn = on
	if g.grading.Ranking != mode.Unranked {
		g.profile.Set(settings.HintsOn.To(on))
	}
	if on {
		g.AskForHint()
	}
}

func (g *Game) followWithHint() {
	h := &g.hints
	if !h.showing {
		return
	}
	stepDone := h.asked.Done(g.Board())
	h.advice, h.showing = h.adviser.Advise(g.Board())
	if stepDone {
		h.asked = h.advice
		h.showing = h.showing && h.staysOn
	}
}

// offerHint gives a hint if one is due, and otherwise returns when it will be.
func (g *Game) offerHint(now time.Time) time.Time {
	const patience = 12 * time.Second
	if g.display.Help != mode.HintsWhenStuck || g.hints.showing || !g.CanHint() {
		return time.Time{}
	}
	due := g.stillSince.Add(patience)
	if now.Before(due) {
		return due
	}
	g.AskForHint()
	return time.Time{}
}
