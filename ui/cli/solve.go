package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"slidepuzzle/game"
	"slidepuzzle/game/solver"
	"slidepuzzle/game/work"
)

var solveCommand = command{
	name: "solve", arguments: "[--fast] [--timeout D] [BOARD]", summary: "Solve a board, or each line of standard input",
	details: `It prints the number of moves, "optimal" if that is proven or else "found", and
the moves: U, D, L or R, the way the tile slides. Write a board as rows, with 0
for the gap: '1 2 3/4 5 6/0 7 8'. Ctrl+C prints the best so far and stops.`,
	mostArguments: -1,
	define: func(flags *pflag.FlagSet) func(*call) error {
		fast := flags.Bool("fast", false, "give the best answer of about 100 ms")
		timeout := flags.String("timeout", "10s", "stop improving a board's answer after `D`")
		return func(c *call) error {
			limit, err := parseTimeout(*timeout)
			if err != nil {
				return err
			}
			if *fast {
				limit = min(limit, 100*time.Millisecond)
			}
			if len(c.args) == 0 || len(c.args) == 1 && c.args[0] == "-" {
				return c.solveLines(limit)
			}
			// The shell splits a board that is given without quotes.
			return c.solve("", strings.Join(c.args, " "), limit)
		}
	},
}

func parseTimeout(text string) (time.Duration, error) {
	withUnit := text
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		withUnit += "s"
	}
	limit, err := time.ParseDuration(withUnit)
	if err != nil || limit < 0 {
		return 0, fmt.Errorf("--timeout is a time such as 500ms, 10s or 2m, not %q", text)
	}
	return limit, nil
}

func (c *call) solveLines(limit time.Duration) error {
	lines, readErr := work.Lines(transform.NewReader(c.In, unicode.BOMOverride(transform.Nop)))
	for number := 1; c.ctx.Err() == nil; number++ {
		select {
		case <-c.ctx.Done():
		case line, more := <-lines:
			if !more {
				return readErr()
			}
			line, _, _ = strings.Cut(line, "#")
			if strings.Trim(line, " \t,;") == "" {
				continue
			}
			if err := c.solve(fmt.Sprintf("line %d: ", number), line, limit); err != nil {
				return err
			}
		}
	}
	return c.interruption()
}

// solve returns an error only if the batch cannot go on.
func (c *call) solve(where, text string, limit time.Duration) error {
	board, err := game.ParseBoard(text)
	if err != nil {
		c.fail(fmt.Errorf("%s%w", where, err))
		return nil
	}
	ctx, cancel := context.WithTimeout(c.ctx, limit)
	defer cancel()
	var options solver.Options
	line := &progressLine{out: c.Err}
	if isTerminal(c.Err) {
		options.Progress = line.start()
	}
	solution := solver.Solve(ctx, board, options)
	line.stop()
	quality := "found"
	if solution.Optimal {
		quality = "optimal"
	}
	if err := c.print(strings.TrimSpace(fmt.Sprint(len(solution.Moves), " ", quality, " ", game.FormatMoves(solution.Moves)))); err != nil {
		return err
	}
	return c.interruption()
}
