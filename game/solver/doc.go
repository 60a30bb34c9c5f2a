// Package solver finds short ways to solve a board of any shape, with any home
// of the gap.
//
// [Solve] starts from the taught method's solution and shortens it by beam
// search, more the longer it has. On sizes that [CanProve] accepts, it goes on
// to prove a solution shortest, and [Review] judges each move of a game against
// the shortest way.
//
// Nothing is computed until it is asked for, and nothing is kept on disk.
// docs/developer/solver.md describes the methods and their speed.
package solver
