package session

import (
	"time"

	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
)

// hints follows the player through one step of the method at a time.
type hints struct {
	coach   *method.Coach
	showing bool
	staysOn bool          // for this game, whatever the setting
	asked   method.Advice // its step is the one that was asked about
	advice  method.Advice // for the board as it stands
	stillAt time.Time     // since when the player has made no move
}

// CanHint reports whether the game gives hints now.
func (g *Game) CanHint() bool { return g.rules.Hints != mode.Withheld && !g.Paused() && !g.Won() }

// AskForHint shows the method's next step until it is done. The game then counts as assisted.
func (g *Game) AskForHint() {
	if !g.CanHint() {
		return
	}
	g.StopSolving()
	if !g.showing {
		g.advice, g.showing = g.coach.Advise(g.Board())
		g.asked = g.advice
	}
	g.assist()
}

// RevealSolution notes that a set problem's solution is being shown.
func (g *Game) RevealSolution() {
	g.assist()
	g.profile.ShowSolution(g.setup.Board, g.id())
}

func (g *Game) assist() {
	g.assisted = true
	g.see()
	g.save()
}

// Assisted reports whether the game has had help, and so will not be ranked.
func (g *Game) Assisted() bool { return g.assisted }

// Hint returns the advice to show, if there is any.
func (g *Game) Hint() (method.Advice, bool) { return g.advice, g.showing && !g.Paused() && !g.Won() }

// HideHint puts the hint away, and no more come by themselves in this game.
func (g *Game) HideHint() { g.showing, g.staysOn, g.stillAt = false, false, g.now() }

// HintsStayOn reports whether the next step will be shown when this one is done.
func (g *Game) HintsStayOn() bool { return g.staysOn }

// KeepHintsOn sets whether each step is followed by the next, here and in games to come.
func (g *Game) KeepHintsOn(on bool) {
	if g.staysOn = on; g.rules.Hints == mode.OnRequest && !g.rules.IsSetProblem() {
		g.profile.Set(settings.HintsOn.To(on))
	}
	if on {
		g.AskForHint()
	}
}

// beginHints never starts a game that could be ranked with a hint: the first is always asked for.
func (g *Game) beginHints() {
	g.coach, g.stillAt = method.NewCoach(g.rules.Goal), g.now()
	g.staysOn = g.rules.Hints == mode.FromTheStart || g.profile.On(settings.HintsOn)
	if g.rules.Hints == mode.FromTheStart {
		g.AskForHint()
	}
}

func (g *Game) followWithHint() {
	if !g.showing {
		return
	}
	stepDone := g.asked.Done(g.Board())
	g.advice, g.showing = g.coach.Advise(g.Board())
	if stepDone {
		g.asked, g.showing = g.advice, g.showing && g.staysOn
	}
}

// offerHint gives a hint if one is due, and otherwise returns when it will be.
func (g *Game) offerHint(now time.Time) time.Time {
	const patience = 12 * time.Second
	if g.rules.Hints != mode.Offered || g.showing || !g.CanHint() {
		return time.Time{}
	}
	if due := g.stillAt.Add(patience); now.Before(due) {
		return due
	}
	g.AskForHint()
	return time.Time{}
}
