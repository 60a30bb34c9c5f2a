package app_test

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game/method"
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/pictures"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/screen/send"
)

// This file holds what the tour and the test of random input share.

var (
	packageClause = regexp.MustCompile(`(?m)^package (\w+)`)
	viewMethod    = regexp.MustCompile(`(?m)^func \(\w+ \*?(\w+)\) View\(\w+ (?:screen\.)?Page\)`)
	// lastingPart is a part of a control's ID that is a word or an early index, and no name of a picture or a game.
	lastingPart = regexp.MustCompile(`^([a-z_]+|[0-4])$`)
)

// allScreens names every type that has a screen's View method, so that a new screen cannot be left out.
func allScreens(t *testing.T) []string {
	t.Helper()
	sources := os.DirFS("../screen")
	var names []string
	err := fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(sources, name)
		for _, match := range viewMethod.FindAllSubmatch(source, -1) {
			typeName := fmt.Sprintf("%s.%s", packageClause.FindSubmatch(source)[1], match[1])
			if typeName != "screen.Notices" { // which lie over any screen
				names = append(names, typeName)
			}
		}
		return err
	})
	screentest.Must(t, err)
	return names
}

func nameOf(s screen.Screen) string {
	return strings.TrimPrefix(fmt.Sprintf("%T", s), "*")
}

// kindOf is a control's ID without the parts that tell one picture, game or row from another.
func kindOf(id string) string {
	var parts []string
	for i, part := range strings.Split(id, ":") {
		if i == 0 || lastingPart.MatchString(part) {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, ":")
}

// pressControl works a control as a screen reader does, which needs no scrolling.
func pressControl(p *screentest.Driver, id string) {
	p.Handle(input.Event{Kind: input.PressNode, Target: id})
}

// comeToRest lets background work and motion end, except for the long search for a large board's par.
func comeToRest(p *screentest.Driver) {
	const mostCellsSolvedAtOnce = 9
	p.Flush()
	g := p.Games.Current()
	isQuick := g == nil || g.Setup().Board.Size().Cells() <= mostCellsSolvedAtOnce
	if isQuick || app.IsOpen[*send.Screen](p.App) { // which saves nothing until its picture has been read
		p.Disk.Loop.Settle()
	}
	p.Wait(2 * time.Second)
}

// winGame finishes the game in front by the method, if there is one and it is short.
func winGame(p *screentest.Driver) {
	const mostMoves, humanPace = 200, 100 * time.Millisecond
	holder, inGame := p.Front().(screen.GameHolder)
	if !inGame || holder.CurrentGame().Paused() {
		return
	}
	g := holder.CurrentGame()
	moves := method.Solve(g.Board(), g.Grading().Goal)
	if len(moves) > mostMoves {
		return
	}
	for _, move := range moves {
		p.Advance(humanPace)
		g.Slide(move)
	}
	p.NextPage()
}

// leaveStrangeFolder closes the file browser once it has left the test's own folders, before anything there is opened.
func leaveStrangeFolder(p *screentest.Driver) {
	if app.IsOpen[*pictures.Browser](p.App) && !strings.HasPrefix(p.Top().(*pictures.Browser).Dir(), testHome) {
		p.CloseTop()
		p.NextPage()
	}
}
