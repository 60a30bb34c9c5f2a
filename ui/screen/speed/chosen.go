package speed

import (
	"context"
	"strings"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/screen"
)

const (
	pausesMarked = 3
	timeToProve  = 30 * time.Second
)

// analysis is a solve, and what has been worked out from its replays.
type analysis struct {
	solve    speed.Solve
	replays  []record.Record // one for each board, as far as they have been read
	noReplay bool            // the first replay could not be read

	// These are only for a solve of one board.
	splits []speed.Split
	pauses []speed.Pause
	par    scores.Par

	cancel context.CancelFunc
}

// showSolve chooses a solve at the player's wish, and brings its splits into view.
func (s *Screen) showSolve(solve speed.Solve) {
	s.choose(solve)
	s.chosenByPlayer = true
	s.tab = splitsPanel
}

// choose starts to analyse a solve.
func (s *Screen) choose(solve speed.Solve) {
	s.forgetChosen()
	ctx, cancel := context.WithTimeout(context.Background(), timeToProve)
	s.chosen = &analysis{solve: solve, cancel: cancel}
	s.readNextReplay(ctx, s.chosen)
}

func (s *Screen) forgetChosen() {
	if s.chosen != nil {
		s.chosen.cancel()
	}
	s.chosen = nil
	s.chosenByPlayer = false
}

// readNextReplay reads a solve's replays in turn. A series that was given up has fewer than it has boards.
func (s *Screen) readNextReplay(ctx context.Context, a *analysis) {
	ids := a.solve.Replays()
	if len(a.replays) == len(ids) {
		a.noReplay = len(ids) == 0
		return
	}
	s.Profile.LoadReplay(ids[len(a.replays)], func(replay record.Record, err error) {
		if err != nil || ctx.Err() != nil {
			a.noReplay = len(a.replays) == 0
			return
		}
		replay.Mode = mode.SpeedName // a replay of version 1.1 does not say so itself
		a.replays = append(a.replays, replay)
		if a.solve.IsSeries() {
			s.readNextReplay(ctx, a)
		} else {
			s.analyseBoard(ctx, a, replay)
		}
	})
}

func (s *Screen) analyseBoard(ctx context.Context, a *analysis, replay record.Record) {
	a.splits = speed.Splits(replay.Start, replay.Steps)
	a.pauses = speed.LongestPauses(replay.Steps, pausesMarked)
	if !solver.CanProve(replay.Start.Size()) {
		return
	}
	s.Disk.Loop.Go(ctx, func() func() {
		best := solver.Par(ctx, replay.Start)
		return func() { a.par = scores.Par{Moves: len(best.Moves), Proven: best.Optimal} }
	})
}

// watch plays one of the chosen solve's boards back.
func (s *Screen) watch(index int) {
	s.Nav.ShowReplay(s.chosen.replays[index], true)
}

// race deals the chosen solve's board again, with that solve as the ghost.
func (s *Screen) race() {
	s.Nav.Restart(mode.Race(s.chosen.replays[0]))
}

func (s *Screen) removeChosen() {
	binID := s.Profile.RemoveSolve(s.chosen.solve)
	s.forgetChosen()
	s.listSolves()
	s.tab = solvesPanel
	s.Notices.OfferUndo(screen.Line("speed.in_bin"), func() {
		s.Profile.Restore(binID, nil)
	})
}

// CopyToClipboard is part of [screen.Copier]. It copies the solve that has just
// been chosen or finished, and otherwise the deal on the screen.
func (s *Screen) CopyToClipboard() {
	_, justWon := s.justWon()
	hasReplay := s.chosen != nil && s.chosen.replays != nil
	if hasReplay && (s.chosenByPlayer || justWon) {
		s.copyChosen()
		return
	}
	s.copyDeal()
}

func (s *Screen) copyDeal() {
	s.CopyDeal(s.game.Setup().Board)
}

// copyChosen copies each board of the chosen solve with its moves, one to a line.
func (s *Screen) copyChosen() {
	var lines []string
	for _, replay := range s.chosen.replays {
		solution := record.Snippet{Board: replay.Start, Moves: game.MovesOf(replay.Steps)}
		lines = append(lines, solution.String())
	}
	s.CopyText(strings.Join(lines, "\n"), screen.Line("copy.solution_done"))
}
