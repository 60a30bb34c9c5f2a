package session

import (
	"slidepuzzle/game/player"
	"slidepuzzle/game/rating"
	"slidepuzzle/scores"
)

// Practice tells why the game will not be ranked even without help, or gives "".
func (g *Game) Practice() player.Practice { return g.practice }

// judge looks for every reason that the game is practice. It is called at the
// start, and again at the win, since another copy of the program may have shown
// the deal meanwhile.
func (g *Game) judge() {
	if g.rules.IsSetProblem() {
		return
	}
	if g.setup.Board.IsNearlySolved() || g.setup.Given && rating.LooksEasy(g.setup.Board) {
		g.spoil(player.Easy)
	}
	if !g.rules.Fresh && (!g.rules.Sprint || !g.Won()) {
		g.profile.CheckFirstTry(g.setup.Board, g.id(), g.spoil)
	}
	if g.setup.Practice {
		g.spoil(player.FromTheStart)
	}
	if g.Won() && !g.rules.Sprint && rating.TooFast(g.Moves(), g.Elapsed()) {
		g.spoil(player.TooFast)
	}
}

// spoil makes the game practice. The first reason found is the one told.
func (g *Game) spoil(why player.Practice) {
	if g.practice == "" {
		g.practice = why
		g.save()
		g.amend(func(e *scores.Entry) { e.Practice = true })
	}
}

// see notes that the player has begun to learn the deal. A level is noted too,
// as its board could be typed in as a game for the leaderboard.
func (g *Game) see() {
	if g.profile.See(g.setup.Board, g.id()); g.rules.Ghost != nil && !g.profile.Player().Played(*g.rules.Ghost) {
		g.profile.ShowSolution(g.setup.Board, g.id())
	}
}
