package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"slidepuzzle/game"
	"slidepuzzle/game/solver"
	"slidepuzzle/game/work"
	"slidepuzzle/ui/terminal"
)

const (
	fastTimeout      = 100 * time.Millisecond
	progressInterval = 500 * time.Millisecond
)

type solveOptions struct {
	fast    bool
	timeout string
}

func (r *runner) solveCommand() *cobra.Command {
	var options solveOptions

	cmd := &cobra.Command{
		Use:   "solve [--fast] [--timeout D] [BOARD]",
		Short: "Solve a board, or each line of standard input",
		Long: `It prints the number of moves, "optimal" if that is proven or else "found", and
the moves: U, D, L or R, the way the tile slides. Write a board as rows, with 0
for the gap: '1 2 3/4 5 6/0 7 8'. Ctrl+C prints the best so far and stops.`,
		RunE: func(_ *cobra.Command, args []string) error {
			return r.solve(options, args)
		},
	}
	cmd.Flags().BoolVar(&options.fast, "fast", false, "give the best answer of about 100 ms")
	cmd.Flags().StringVar(&options.timeout, "timeout", "10s", "stop improving a board's answer after `D`")
	return cmd
}

func (r *runner) solve(options solveOptions, args []string) error {
	timeout, err := parseTimeout(options.timeout)
	if err != nil {
		return err
	}
	if options.fast {
		timeout = min(timeout, fastTimeout)
	}

	// The shell splits a board that is given without quotes.
	text := strings.Join(args, " ")
	if len(args) == 0 || text == "-" {
		return r.solveInput(timeout)
	}

	board, err := game.ParseBoard(text)
	if err != nil {
		return err
	}
	return r.solveBoard(board, timeout)
}

// parseTimeout takes a bare number for seconds.
func parseTimeout(text string) (time.Duration, error) {
	withUnit := text
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		withUnit += "s"
	}

	timeout, err := time.ParseDuration(withUnit)
	if err != nil || timeout < 0 {
		return 0, fmt.Errorf("--timeout is a time such as 500ms, 10s or 2m, not %q", text)
	}
	return timeout, nil
}

func (r *runner) solveInput(timeout time.Duration) error {
	text := transform.NewReader(r.In, unicode.BOMOverride(transform.Nop))
	lines, readError := work.Lines(text)

	for number := 1; ; number++ {
		select {
		case <-r.ctx.Done():
			return errInterrupted
		case line, more := <-lines:
			if !more {
				return readError()
			}
			if err := r.solveLine(number, line, timeout); err != nil {
				return err
			}
		}
	}
}

// solveLine returns an error only if the batch cannot go on.
func (r *runner) solveLine(number int, line string, timeout time.Duration) error {
	text, _, _ := strings.Cut(line, "#")
	// A spreadsheet saves an empty row as separators alone.
	if strings.Trim(text, " \t,;") == "" {
		return nil
	}

	board, err := game.ParseBoard(text)
	if err != nil {
		r.fail(fmt.Errorf("line %d: %w", number, err))
		return nil
	}
	return r.solveBoard(board, timeout)
}

func (r *runner) solveBoard(board game.Board, timeout time.Duration) error {
	ctx, cancel := context.WithTimeout(r.ctx, timeout)
	defer cancel()

	var solution solver.Solution
	if terminal.IsTerminal(r.Err) {
		solution = r.solveWithProgress(ctx, board)
	} else {
		solution = solver.Solve(ctx, board, solver.Options{})
	}

	if err := r.printLine(formatSolution(solution)); err != nil {
		return err
	}
	return r.interruption()
}

// solveWithProgress shows nothing for a board that is solved within the first interval.
func (r *runner) solveWithProgress(ctx context.Context, board game.Board) solver.Solution {
	var latest atomic.Pointer[solver.Progress]
	options := solver.Options{
		Progress: func(report solver.Progress) { latest.Store(&report) },
	}
	solved := make(chan solver.Solution)
	go func() { solved <- solver.Solve(ctx, board, options) }()

	progress := r.newProgress(unknownTotal)
	defer progress.erase()
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()

	for {
		select {
		case solution := <-solved:
			return solution
		case <-ticker.C:
			if report := latest.Load(); report != nil {
				progress.showText(fmt.Sprintf("best so far %d moves; at least %d needed", report.Best, report.AtLeast))
			}
		}
	}
}

func formatSolution(solution solver.Solution) string {
	quality := "found"
	if solution.Optimal {
		quality = "optimal"
	}

	line := fmt.Sprintf("%d %s %s", len(solution.Moves), quality, game.FormatMoves(solution.Moves))
	return strings.TrimSpace(line)
}
