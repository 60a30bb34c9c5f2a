// Package solver finds ways to solve a board of any shape, with any home of
// the gap, at three strengths:
//
//   - [Teach] solves it as people do, in named steps, and a [Guide] hands those
//     out as hints.
//   - [Solve] finds short solutions by beam search, shorter the longer it has.
//   - On sizes that [CanProve] accepts, Solve goes on to prove a solution
//     shortest, and [Review] judges each move of a game against the shortest way.
//
// Nothing is computed until it is asked for, and nothing is kept on disk.
// docs/solver.md describes the methods and their speed.
package solver
