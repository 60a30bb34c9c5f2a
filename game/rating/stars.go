// Package stars grades a finished game: one star for finishing, two for
// keeping up with the taught method, and three for coming near par.
package rating

// MostStars is the number of stars that the best game earns.
const MostStars = 3

// Limits are the most moves that earn two stars and three. Three is never above Two.
type Limits struct{ Two, Three int }

// LimitsFor returns the limits of a board that the method solves in methodLength
// moves, and whose shortest known solution has par moves. A par of 0 means
// that none is known, and then two thirds of the method's moves earn three stars.
func LimitsFor(methodLength, par int) Limits {
	// The 4 forgives two slips on the shortest board: a slip and its undo are two moves.
	two := methodLength + max(4, methodLength/10)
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
		return 2
	}
	return 1
}
