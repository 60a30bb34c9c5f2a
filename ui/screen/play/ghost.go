package play

import (
	"strconv"
	"time"

	"slidepuzzle/game/record"
	"slidepuzzle/game/session"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// ghost is a replay that plays beside a game, on that game's clock.
type ghost struct {
	replay *record.Record
	made   int // how many of its moves have been shown
	motion board.Motion
}

func newGhost(replay *record.Record) *ghost {
	return &ghost{replay: replay, motion: board.Still(replay.Start)}
}

// follow makes the moves that are due, and returns when the next is: the zero time if none is coming.
func (g *ghost) follow(race *session.Game, now time.Time, slideTime time.Duration) time.Time {
	if !race.Started() {
		return time.Time{}
	}
	steps := g.replay.Steps
	tiles := g.motion.Board
	for g.made < len(steps) && steps[g.made].At <= race.Elapsed() {
		tiles = tiles.After(steps[g.made].Move)
		g.made++
	}
	if tiles != g.motion.Board {
		g.motion.Follow(tiles, now, slideTime)
	}

	if g.made == len(steps) || race.Paused() {
		return time.Time{}
	}
	return now.Add(steps[g.made].At - race.Elapsed())
}

// note says who is ahead: whoever's tiles have the fewer steps to go.
func (g *ghost) note(p screen.Page, race *session.Game) view.Element {
	own := race.Board().Distance()
	rival := g.motion.Board.Distance()
	took := scores.Stopwatch(g.replay.Elapsed)

	title := p.Say("ghost.level")
	text := p.Say("ghost.steps_to_go", strconv.Itoa(own), strconv.Itoa(rival))
	switch {
	case !race.Started():
		title = p.Say("ghost.title")
		text = p.Say("ghost.ready", took)
	case rival == 0:
		title = p.Say("ghost.finished")
		text = p.Count("ghost_took", len(g.replay.Steps), took)
	case own < rival:
		title = p.Say("ghost.behind")
	case own > rival:
		title = p.Say("ghost.ahead")
	}
	return card(p, view.Heading(title), view.Text(text))
}
