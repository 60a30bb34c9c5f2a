package words

import (
	"cmp"
	"fmt"
	"strconv"

	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/game/rating"
	"slidepuzzle/scores"
)

// Size writes a size for people: "4 × 3".
func (Language) Size(size game.Size) string { return fmt.Sprintf("%d × %d", size.Cols, size.Rows) }

// Par calls a length par only if it is proven, and says nothing if none is known.
func (l Language) Par(par scores.Par) string {
	switch {
	case par.Moves == 0:
		return ""
	case par.Proven:
		return l.Say("play.par", strconv.Itoa(par.Moves))
	}
	return l.Say("play.best_known", strconv.Itoa(par.Moves))
}

// Comparison sets a finished game beside the shortest solution known.
func (l Language) Comparison(e scores.Entry) string {
	over := e.Moves - e.Par.Moves
	switch {
	case over == 0 && e.Par.Proven:
		return l.Say("win.at_par")
	case over == 0:
		return ""
	case e.Par.Proven:
		return l.Say("win.over_par", strconv.Itoa(over))
	default:
		return l.Say("win.over_known", strconv.Itoa(over))
	}
}

// Verdict says the best that can be said of a finished game.
func (l Language) Verdict(e scores.Entry, s player.Standing, why player.Practice) string {
	size := l.Size(e.Size)
	switch {
	case e.Assisted:
		return l.Say("win.assisted")
	case e.Practice:
		return l.Say("practised." + string(cmp.Or(why, player.FromTheStart)))
	case s.First:
		return l.Say("win.first", size)
	case s.FewestMoves && s.LeastTime:
		return l.Say("win.best_both", size)
	case s.FewestMoves:
		return l.Say("win.best_moves", size)
	case s.LeastTime:
		return l.Say("win.best_time", size)
	}
	return l.Rank(s)
}

// Rank gives a game's place on the leaderboard.
func (l Language) Rank(s player.Standing) string {
	return l.Say("win.rank", strconv.Itoa(s.Rank), strconv.Itoa(s.Of))
}

// NextStar says what one more star would have taken, if there is one more.
func (l Language) NextStar(e scores.Entry, limits rating.Limits) string {
	switch {
	case e.Stars == rating.MostStars:
		return ""
	case limits.Earned(e.Moves) > e.Stars:
		return l.Say("win.unaided_star")
	case e.Stars == rating.TwoStars:
		return l.Count("three_stars_within", limits.Three)
	}
	return l.Count("two_stars_within", limits.Two)
}

// SinceLastTry sets a result beside the player's last on the same deal.
func (l Language) SinceLastTry(e, last scores.Entry) string {
	saved := last.Moves - e.Moves
	switch {
	case saved > 0:
		return l.Count("fewer_than_last", saved)
	case saved < 0:
		return l.Count("more_than_last", -saved)
	}
	return l.Say("win.same_as_last")
}
