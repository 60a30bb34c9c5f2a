package session

import (
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/rating"
	"slidepuzzle/scores"
)

// Practice tells why the game will not be ranked even without help, or gives "".
func (g *Game) Practice() player.Practice {
	return g.practice
}

// checkPractice looks for every reason that the game is practice. It is called
// at the start, and again at the win, since another copy of the program may
// have shown the deal meanwhile.
func (g *Game) checkPractice() {
	if g.grading.Ranking == mode.Unranked {
		return
	}
	if g.setup.Given {
		g.makePractice(player.Given)
	}
	if g.setup.Board.IsNearlySolved() {
		g.makePractice(player.Easy)
	}
	if g.grading.Ranking == mode.OnFirstTry {
		g.profile.CheckFirstTry(g.setup.Board, g.id(), g.makePractice)
	}
	if g.setup.Practice {
		g.makePractice(player.FromTheStart)
	}
	if g.Won() && rating.TooFast(g.Moves(), g.Elapsed()) {
		g.makePractice(player.TooFast)
	}
}

// makePractice keeps the game from being ranked. The first reason stands, unless
// it is [player.FromTheStart], which tells the player least.
func (g *Game) makePractice(why player.Practice) {
	explained := g.practice != "" && g.practice != player.FromTheStart
	if explained || g.grading.Ranking == mode.Unranked {
		return
	}
	g.practice = why
	g.save()
	g.amendEntry(func(e *scores.Entry) { e.Practice = true })
}

// noteSeen notes that the player has begun to learn the deal, in whatever mode:
// its seed could be opened again as a game for the leaderboard.
func (g *Game) noteSeen() {
	g.profile.See(g.setup.Board, g.id())
	// Another player's ghost shows a solution to anyone who is watching.
	ghost := g.display.Ghost
	if ghost != nil && !g.profile.Player().Played(*ghost) {
		g.profile.ShowSolution(g.setup.Board, g.id())
	}
}
