// Package rating grades a finished game: one star for finishing, two for
// keeping up with the taught method, and three for coming near par.
package rating

// The numbers of stars that a finished game can earn.
const (
	OneStar   = 1
	TwoStars  = 2
	MostStars = 3
)

// Limits are the most moves that earn two stars and three. Three is never above Two.
type Limits struct{ Two, Three int }

// LimitsFor returns the limits of a board that the method solves in methodLength
// moves, and whose shortest known solution has par moves. A par of 0 means
// that none is known, and then two thirds of the method's moves earn three stars.
// Otherwise two stars allow a tenth more than the method, and three a quarter more than par.
func LimitsFor(methodLength, par int) Limits {
	const leastSpareMoves = 4 // two slips, each with its undo
	two := methodLength + max(leastSpareMoves, methodLength/10)
	if par == 0 {
		return Limits{Two: two, Three: methodLength - methodLength/3}
	}
	return Limits{Two: two, Three: min(two, par+par/4)}
}

// Earned is the number of stars, 1 to 3, for finishing in so many moves.
func (l Limits) Earned(moves int) int {
	switch {
	case moves <= l.Three:
		return MostStars
	case moves <= l.Two:
		return TwoStars
	default:
		return OneStar
	}
}

// Scale is how a kind of game earns its stars. The zero Scale gives none.
type Scale struct {
	// ByPar is true if the limits follow from the deal, by [LimitsFor].
	ByPar bool
	// Fixed are the limits otherwise.
	Fixed Limits
	// AfterHelp is the most stars for a game in which the player has had help.
	AfterHelp int
}

// GivesStars reports whether the scale is any but the zero one.
func (s Scale) GivesStars() bool {
	return s != Scale{}
}
