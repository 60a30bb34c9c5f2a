package play

import (
	"strconv"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/record"
	"slidepuzzle/game/session"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
)

// ghost is a replay that plays beside a game, on that game's clock.
type ghost struct {
	record *record.Record
	made   int
	motion board.Motion
}

// follow makes the moves that are due, and returns how long it is until the next: 0 if there is none.
func (g *ghost) follow(game *session.Game, now time.Time, slide time.Duration) time.Duration {
	tiles, steps := g.motion.Board, g.record.Steps
	for ; game.Started() && g.made < len(steps) && steps[g.made].At <= game.Elapsed(); g.made++ {
		tiles, _ = tiles.Slide(steps[g.made].Move)
	}
	if tiles != g.motion.Board {
		g.motion.Follow(tiles, now, slide)
	}
	if g.made == len(steps) || !game.Started() || game.Paused() {
		return 0
	}
	return steps[g.made].At - game.Elapsed()
}

// viewBoard shows the ghost in the place of the reference picture.
func (g *ghost) viewBoard(p screen.Page, room layout.Rect, art *gallery.Art) {
	v := board.Fit(p.Page, room, g.motion.Board.Size(), art)
	v.Numbers = board.NoTiles
	v.Tray(p.Page)
	v.Tiles(p.Page, &g.motion)
}

// note says who is ahead: whoever's tiles have the fewer steps to go.
func (g *ghost) note(p screen.Page, game *session.Game) screen.Note {
	own, its := game.Board().Distance(), g.motion.Board.Distance()
	n := screen.Note{Icon: icon.Race, Title: p.Say("race.level"), Text: p.Say("race.steps_to_go", strconv.Itoa(own), strconv.Itoa(its))}
	switch {
	case !game.Started():
		n.Title, n.Text = p.Say("race.title"), p.Say("race.ready", scores.Stopwatch(g.record.Elapsed))
	case its == 0:
		n.Title, n.Text = p.Say("race.finished"), p.Say("race.ghost_took", p.Count("moves", len(g.record.Steps)), scores.Stopwatch(g.record.Elapsed))
	case own < its:
		n.Title = p.Say("race.ahead")
	case own > its:
		n.Title = p.Say("race.behind")
	}
	return n
}
