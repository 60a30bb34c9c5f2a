package terminal

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/words"
	"slidepuzzle/game/work"
	"slidepuzzle/scores"
)

// lineGame is the game line by line, with no cursor movement, for screen readers and scripts.
type lineGame struct {
	*state
	out  io.Writer
	warn func(error)
	// scripted is set if the input is not typed. A line that makes no sense is then a failure.
	scripted bool

	linesRead int
	quit      bool
	writeErr  error
	scriptErr error // for the first line of a script that made no sense
}

func (g *lineGame) run(ctx context.Context, in io.Reader) error {
	lines, readErr := work.Lines(in)
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()

	g.printHelp()
	if shelved := g.describeShelved(); shelved != "" {
		g.print(paragraph(shelved, g.say("terminal.type_continue")))
	}
	g.printStart()

	for g.writeErr == nil && !g.quit {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
			g.game.Tick()
		case <-g.disk.Loop.Ready():
			g.update()
		case line, more := <-lines:
			if !more {
				return cmp.Or(readErr(), g.scriptErr)
			}
			g.readLine(line)
		}
	}
	return cmp.Or(g.writeErr, g.scriptErr)
}

// update takes in what has happened in the background.
func (g *lineGame) update() {
	g.disk.Loop.Apply()
	for _, trouble := range g.disk.Troubles() {
		g.warn(trouble)
	}
}

func (g *lineGame) readLine(line string) {
	const byteOrderMark = "\uFEFF"

	g.linesRead++
	err := g.obey(strings.ToLower(strings.Trim(line, " \t\r"+byteOrderMark)))
	if err == nil {
		return
	}

	if g.language.Code() == words.English().Code() {
		g.print(fmt.Sprintf(`Not understood: %v. Type "help" for the commands.`, err))
	} else {
		g.print(g.say("terminal.not_understood")) // the rules give their reasons only in English
	}
	if g.scripted && g.scriptErr == nil {
		g.scriptErr = fmt.Errorf("line %d: %w", g.linesRead, err)
	}
}

func (g *lineGame) obey(line string) error {
	g.game.SetPaused(false)

	command, argument, _ := strings.Cut(line, " ")
	argument = strings.TrimSpace(argument)
	switch command {
	case "", "board", "b", "resume":
		g.printGame()
	case "help", "?":
		g.printHelp()
	case "hint", "hints", "h":
		return g.hint(argument)
	case "undo", "z":
		g.makeMoves(g.undo)
	case "pause", "p":
		g.stopClock()
		g.print(g.say("terminal.paused_plain"))
	case "continue", "c":
		g.continueGame()
	case "restart":
		g.restart()
		g.printStart()
	case "new", "n", "size", "next":
		return g.newGame(argument)
	case "quit", "q", "exit":
		g.stopClock()
		g.quit = true
	default:
		return g.move(line)
	}
	return nil
}

// hint takes "on", "off" or nothing after it.
// Any other word is refused, since a hint that was not meant would cost the game its rank.
func (g *lineGame) hint(argument string) error {
	switch argument {
	case "":
		g.printHint()
	case "on":
		g.game.KeepHintsOn(true)
		g.printHint()
	case "off":
		g.game.KeepHintsOn(false)
		g.game.HideHint()
	default:
		return fmt.Errorf(`hints are "on" or "off", not %.20q`, argument)
	}
	return nil
}

func (g *lineGame) printHint() {
	given := g.askForHint()
	if given {
		g.print(cmp.Or(g.describeHint(), g.say("terminal.is_solved")))
	} else {
		g.print(g.revealSolution())
	}
}

// stopClock makes the game practice, since its board stays in view, and tells a person so.
func (g *lineGame) stopClock() {
	practiceBefore := g.describePractice()
	g.game.SetPaused(true)

	practice := g.describePractice()
	if practice != practiceBefore && !g.scripted {
		g.print(practice)
	}
}

func (g *lineGame) continueGame() {
	continued := g.continueShelved()
	if !continued {
		g.print(g.say("terminal.nothing_to_continue"))
	}

	practice := g.describePractice()
	if continued && practice != "" && !g.scripted {
		g.print(practice)
	}
	g.printGame()
}

// newGame takes a size, or "" for the next game like this one.
func (g *lineGame) newGame(sizeText string) error {
	if sizeText == "" {
		g.startNext()
		g.printStart()
		return nil
	}

	size, err := game.ParseSize(sizeText)
	if err != nil {
		return err
	}
	g.startSize(size)
	g.printStart()
	return nil
}

func (g *lineGame) print(line string) {
	if _, err := fmt.Fprintln(g.out, line); err != nil {
		g.writeErr = err
	}
}

func (g *lineGame) printHelp() {
	g.print(g.say("terminal.help_moves"))
	g.print(g.say("terminal.help_commands"))
}

func (g *lineGame) printStart() {
	introduction := paragraph(g.describeLevel(), g.describeIdea(), g.describePractice())
	if introduction != "" {
		g.print(introduction)
	}
	g.printGame()
}

func (g *lineGame) printGame() {
	g.print(strings.ReplaceAll(g.game.Board().String(), "/", "\n"))

	if g.game.Won() {
		g.disk.Loop.Flush() // the result is on the disk before the win is announced
		g.print(g.describeWin())
		return
	}

	g.print(g.language.Count("terminal_so_far", g.game.Moves(), scores.Clock(g.game.Elapsed())))
	if hint := g.describeHint(); hint != "" {
		g.print(hint)
	}
	if notice := g.describeNotice(); notice != "" && !g.scripted {
		g.print(notice)
		g.game.DismissNotice()
	}
}
