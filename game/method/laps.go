package method

import "slidepuzzle/game"

// laps is the one sequence for a stuck corner: the gap's four laps from
// nearCorner. The last stops a move short, as the pair is home by then.
var laps = [...]struct {
	reason Reason
	spots  []spot
}{
	{Lap1, []spot{nearCorner, corner, home, nearHome, farHome, farCorner, nearCorner}},
	{Lap2, []spot{nearCorner, nearHome, home, corner, nearCorner}},
	{Lap3, []spot{nearCorner, farCorner, farHome, nearHome, nearCorner}},
	{Lap4, []spot{nearCorner, corner, home, nearHome}},
}

// untangle leads the gap to the start of the laps, and then round them.
func (p pair) untangle(finished cellSet) leg {
	if rest, ok := p.restOfLap(); ok {
		return rest
	}
	if p.isShutIn() {
		return leg{ShutIn, p.first, p.cells[home], p.route(home, nearHome)}
	}
	isStart := func(cell int) bool { return cell == p.cells[nearCorner] }
	return leg{Swapped, p.first, p.cells[home], gapRoute(p.board, finished.with(p.cells[home], p.cells[corner]), isStart)}
}

// restOfLap replays the laps from the swapped pair until the gap and both
// tiles stand as they do on the board. No position comes twice, so a player
// can be met anywhere on the way.
func (p pair) restOfLap() (leg, bool) {
	first, second := corner, home
	for _, lap := range laps {
		for i, next := range lap.spots[1:] {
			gap := lap.spots[i]
			if p.at(gap) == game.Gap && p.at(first) == p.first && p.at(second) == p.second {
				return leg{lap.reason, p.first, p.cells[home], p.route(lap.spots[i:]...)}, true
			}
			switch next {
			case first:
				first = gap
			case second:
				second = gap
			}
		}
	}
	return leg{}, false
}

// isClockwise tells which way a lap turns on screen. The middle two go against
// the first and last, and a bottom row or left column mirrors a top row.
func isClockwise(lap Reason, inward game.Move) bool {
	mirrored := inward == game.Up || inward == game.Right
	return (lap == Lap2 || lap == Lap3) != mirrored
}
