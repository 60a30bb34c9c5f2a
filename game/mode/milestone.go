package mode

import (
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/player"
	"slidepuzzle/scores"
)

// countWholeBoards counts the shuffled boards of a size that the player has solved, in the Journey or out of it.
func countWholeBoards(p *player.Profile, size game.Size) int {
	count := 0
	for _, level := range journey.Levels() {
		if level.Board.Size() == size && level.IsWholeBoard() && p.Player().LevelStars(level.ID) > 0 {
			count++
		}
	}
	for _, entry := range p.Own() {
		if entry.Size == size && isWholeBoard(*entry) {
			count++
		}
	}
	return count
}

// isWholeBoard leaves out a practice game, which may have been a few moves from solved, and one that had help.
func isWholeBoard(entry scores.Entry) bool { return !entry.Practice && !entry.Assisted }

// isFirstWhole reports whether a result that has been kept is the player's first whole 3x3, 4x4 or 5x5.
func isFirstWhole(p *player.Profile, entry scores.Entry) bool {
	return isWholeBoard(entry) && journey.IsMilestoneSize(entry.Size) && countWholeBoards(p, entry.Size) == 1
}
