package terminal

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/work"
	"slidepuzzle/scores"
)

const plainHelp = `Type U, D, L or R for the way that a tile slides, or a tile's number. 0 is the gap.
Or type: hint, undo, board, pause, restart, new (with a size, if you like), continue, help, quit.`

// plain is the game line by line, with no cursor movement.
type plain struct {
	*table
	out      io.Writer
	complain func(error)
	scripted bool

	writeErr  error
	scriptErr error // the first line of a script that made no sense
}

func (p *plain) say(line string) {
	if _, err := fmt.Fprintln(p.out, line); err != nil {
		p.writeErr = err
	}
}

func (p *plain) run(ctx context.Context, in io.Reader) error {
	lines, readErr := work.Lines(in)
	p.say(plainHelp)
	if waiting := p.describeWaiting(); waiting != "" {
		p.say(waiting + ` Type "continue" to go back to it.`)
	}
	p.sayStart()
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for number := 1; p.writeErr == nil; {
		select {
		case <-ticker.C:
			p.game.Tick()
		case <-ctx.Done():
			return nil
		case <-p.disk.Loop.Ready():
			p.disk.Loop.Apply()
			for _, err := range p.disk.Troubles() {
				p.complain(err)
			}
		case line, more := <-lines:
			if !more {
				return cmp.Or(readErr(), p.scriptErr)
			}
			line = strings.ToLower(strings.Trim(line, " \t\r\uFEFF"))
			if line == "q" || line == "quit" || line == "exit" {
				return p.scriptErr
			}
			if err := p.obey(line); err != nil {
				p.say(fmt.Sprintf(`Not understood: %v. Type "help" for the commands.`, err))
				if p.scripted && p.scriptErr == nil {
					p.scriptErr = fmt.Errorf("line %d: %w", number, err)
				}
			}
			number++
		}
	}
	return p.writeErr
}

func (p *plain) obey(line string) error {
	p.game.SetPaused(false)
	switch command, argument, _ := strings.Cut(line, " "); command {
	case "", "board", "b", "resume":
		p.sayGame()
	case "help", "?":
		p.say(plainHelp)
	case "hint", "hints", "h":
		p.hint(argument)
	case "undo", "z":
		p.report(func() { p.attempt(p.game.Undo, "There is nothing to undo.") })
	case "pause", "p":
		p.game.SetPaused(true)
		p.say("Paused. Press Enter to go on.")
	case "continue", "c":
		if !p.continueWaiting() {
			p.say("There is no other game to continue.")
		}
		p.sayGame()
	case "restart":
		p.startOver(p.game.Mode())
	case "new", "n", "size", "next":
		if argument == "" {
			p.startOver(p.game.Mode().Next(p.profile))
			return nil
		}
		size, err := game.ParseSize(argument)
		if err != nil {
			return err
		}
		p.startOver(p.deal(size))
	default:
		return p.move(line)
	}
	return nil
}

// hint takes "on", "off" or nothing after it.
func (p *plain) hint(argument string) {
	if argument == "on" || argument == "off" {
		p.game.KeepHintsOn(argument == "on")
	}
	switch {
	case argument == "off":
		p.game.HideHint()
	case p.askForHint():
		p.say(cmp.Or(p.describeHint(), "The puzzle is solved."))
	default:
		p.say(p.describeSolution())
	}
}

func (p *plain) startOver(next mode.Mode) {
	p.start(next)
	p.sayStart()
}

func (p *plain) sayStart() {
	if task := p.describeTask(); task != "" {
		p.say(task)
	}
	p.sayGame()
}

// move takes a line of tiles' numbers, or else of move letters.
func (p *plain) move(line string) error {
	var tiles []int
	words := strings.Fields(strings.ReplaceAll(line, ",", " "))
	for _, word := range words {
		if tile, err := strconv.Atoi(word); err == nil {
			tiles = append(tiles, tile)
		}
	}
	var moves []game.Move
	if len(tiles) < len(words) {
		var err error
		if moves, err = game.ParseMoves(line); err != nil {
			return err
		}
		tiles = nil
	}
	p.report(func() {
		for _, m := range moves {
			p.attempt(func() bool { return p.game.Slide(m) }, "No tile can slide "+directions[m]+".")
		}
		for _, tile := range tiles {
			if cell, ok := p.game.Board().CellOf(tile); ok && tile != game.Gap {
				p.attempt(func() bool { return p.game.Push(cell) }, fmt.Sprintf("Tile %d cannot slide from where it is.", tile))
			} else {
				p.say(fmt.Sprintf("There is no tile %d.", tile))
			}
		}
	})
	return nil
}

// attempt says what each tile did, or else the refusal. After the win it does nothing.
func (p *plain) attempt(try func() bool, refusal string) {
	if p.game.Won() {
		return
	}
	board, made := p.game.Board(), p.game.Moves()
	if !try() {
		p.say(refusal)
	}
	for _, step := range p.game.Record().Steps[made:] {
		from, _ := board.Source(step.Move)
		sentence := fmt.Sprintf("Tile %d slid %s", board.Tile(from), directions[step.Move])
		if board.Home(from) == board.GapCell() {
			sentence += ", into its place"
		}
		p.say(sentence + ".")
		board, _ = board.Slide(step.Move)
	}
}

// report makes some moves and then shows the board.
func (p *plain) report(moves func()) {
	if p.game.Won() {
		p.say(`The puzzle is solved. Type "new" for another.`)
		return
	}
	moves()
	p.sayGame()
}

func (p *plain) sayGame() {
	p.say(strings.ReplaceAll(p.game.Board().String(), "/", "\n"))
	if !p.game.Won() {
		p.say(fmt.Sprintf("%s, %s.", p.Count("moves", p.game.Moves()), scores.Clock(p.game.Elapsed())))
		if hint := p.describeHint(); hint != "" {
			p.say(hint)
		}
		return
	}
	p.disk.Loop.Flush() // the score is on the disk before the win is announced
	p.say(p.describeWin())
}
