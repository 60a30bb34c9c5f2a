package words

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/method"
)

// lessonScene is a step of a lesson, with its first and last board.
type lessonScene struct {
	journey.Step
	start, end game.Board
}

// keeps reports whether the step never moves some tiles.
func (s lessonScene) keeps(tiles ...int) bool {
	return !slices.ContainsFunc(s.Advice, func(a method.Advice) bool { return slices.Contains(tiles, a.Mover) })
}

// onlyGains reports whether each of the step's slides takes a tile nearer to its place.
func (s lessonScene) onlyGains() bool { return s.start.Distance()-s.end.Distance() == len(s.Advice) }

func (s lessonScene) turnsIn(first, second int) bool {
	last := s.Advice[len(s.Advice)-2:]
	return last[0].Mover == first && last[1].Mover == second && isHome(s.end, first, second)
}

// gapCanReach reports whether the gap can get to a cell while some tiles stay where they are.
func gapCanReach(b game.Board, target int, fixed ...int) bool {
	reached := []int{b.GapCell()}
	for i := 0; i < len(reached); i++ {
		for _, direction := range game.AllMoves() {
			cell, isOnBoard := b.Size().Neighbour(reached[i], direction)
			if isOnBoard && !slices.Contains(reached, cell) && !slices.Contains(fixed, b.Tile(cell)) {
				reached = append(reached, cell)
			}
		}
	}
	return slices.Contains(reached, target)
}

// aboutClaims has a predicate, of its first board, for each line under a lesson's title that speaks of that board.
var aboutClaims = map[string]func(b game.Board) bool{
	"Bring 2 home, and leave 1 alone.": func(b game.Board) bool {
		return isHome(b, 1) && !isHome(b, 2)
	},
	"2 and 3 end the top row.": func(b game.Board) bool {
		return b.Size().Cols == 3
	},
	"When 2 and 3 are in each other's places": func(b game.Board) bool {
		return inPlaceOf(b, 2, 3) && inPlaceOf(b, 3, 2)
	},
	"When 4 and 7 are in each other's places": func(b game.Board) bool {
		return inPlaceOf(b, 4, 7) && inPlaceOf(b, 7, 4)
	},
	"When only one square is left": isLastSquare,
	"When 2 is parked, but 3 cannot get below it": func(b game.Board) bool {
		return inPlaceOf(b, 2, 3) && isShutIn(b, 2, 3, game.Down)
	},
}

// stepClaims has a predicate for the English text of each step of the lessons.
var stepClaims = map[string]func(s lessonScene) bool{
	"The gap is in 4's place. Slide 4 in, and it is home.": func(s lessonScene) bool {
		return inPlaceOf(s.start, game.Gap, 4) && isHome(s.end, 4)
	},
	"Now the gap is in 7's place.": func(s lessonScene) bool {
		return inPlaceOf(s.start, game.Gap, 7)
	},
	"Only 8 is left.": func(s lessonScene) bool {
		return slices.Equal(tilesAstray(s.start), []int{8}) && s.end.IsSolved()
	},
	"Tiles only slide into the gap. So bring the gap to where 1 should go.": func(s lessonScene) bool {
		return s.start.Size().Steps(at(s.end, 1), 0) < s.start.Size().Steps(at(s.start, 1), 0)
	},
	"The gap is behind 1 now. Take it round to the top, without moving 1.": func(s lessonScene) bool {
		beforeSlide := s.BoardAfter(len(s.Advice) - 1)
		isAbove := isBeside(beforeSlide, game.Gap, game.Up, 1) && at(beforeSlide, 1) == at(s.start, 1)
		return isBeside(s.start, game.Gap, game.Right, 1) && isAbove
	},
	"Put the gap in front, and slide. That takes any tile anywhere.": func(s lessonScene) bool {
		return isHome(s.end, 1)
	},
	"1 is home, so 2 comes next.": func(s lessonScene) bool {
		return isHome(s.start, 1) && s.Advice[0].Tile == 2 && s.keeps(1)
	},
	"On the left, the gap would push 1 out of its place. So go right.": func(s lessonScene) bool {
		roundTheLeft := s.start.After(game.Right, game.Down, game.Down)
		gapGoesRight := s.Advice[0].Move == game.Left
		return !isHome(roundTheLeft, 1) && gapGoesRight && s.keeps(1) && isHome(s.end, 2)
	},
	"The gap cannot get above 3 without moving 2. So both go in together.": func(s lessonScene) bool {
		const placeOf3 = 2
		return isHome(s.start, 1, 2) && !gapCanReach(s.start, placeOf3, 2, 3)
	},
	"2 waits in the corner for a moment. Never mind where 3 goes.": func(s lessonScene) bool {
		return inPlaceOf(s.end, 2, 3)
	},
	"Leave 2 parked in the corner.": func(s lessonScene) bool {
		return inPlaceOf(s.start, 2, 3) && s.keeps(2) && isBeside(s.end, 3, game.Down, 2)
	},
	"Take the gap to 2's place. 2 slides home, and 3 follows.": func(s lessonScene) bool {
		return s.turnsIn(2, 3)
	},
	"Two rows down, it cannot slip back in. Never mind where 2 goes.": func(s lessonScene) bool {
		_, row := s.end.Size().ColRow(at(s.end, 3))
		return row == 2
	},
	"Put 2 in the corner, as always. Leave 3 where it is.": func(s lessonScene) bool {
		return inPlaceOf(s.end, 2, 3) && s.keeps(3)
	},
	"Sliding 3 up would only swap the pair. The cure is the same as before.": func(s lessonScene) bool {
		after := s.start.After(game.Up)
		return inPlaceOf(after, 2, 3) && inPlaceOf(after, 3, 2)
	},
	"Three tiles in a square can only go round it. Either way will do.": func(s lessonScene) bool {
		otherWay := s.start.After(game.Left, game.Up, game.Right, game.Down, game.Left, game.Up)
		return isLastSquare(s.start) && otherWay.IsSolved()
	},
	"Go on the same way, and all three come home.": func(s lessonScene) bool {
		return s.end.IsSolved()
	},
	"In one last row, tiles cannot pass each other. So fill the last two rows together.": func(s lessonScene) bool {
		return slices.Equal(tilesAstray(s.start), []int{9, 10, 11}) && s.start.Size().Cells() == 12
	},
	"A column is a pair on its side. The upper tile waits in the corner.": func(s lessonScene) bool {
		return inPlaceOf(s.end, 5, 9)
	},
	"9 waits to the right of 5. Leave 5 parked.": func(s lessonScene) bool {
		return isBeside(s.end, 9, game.Right, 5) && s.keeps(5)
	},
	"Take the gap to 5's place. 5 slides home, and 9 follows.": func(s lessonScene) bool {
		return s.turnsIn(5, 9)
	},
	"Two columns along, it cannot slip back in. Never mind where 4 goes.": func(s lessonScene) bool {
		col, _ := s.end.Size().ColRow(at(s.end, 7))
		return col == 2
	},
	"Put 4 in 7's place, as always. Leave 7 where it is.": func(s lessonScene) bool {
		return inPlaceOf(s.end, 4, 7) && s.keeps(7)
	},
	"7 waits to the right of 4. Leave 4 parked.": func(s lessonScene) bool {
		return isBeside(s.end, 7, game.Right, 4) && s.keeps(4)
	},
	"Take the gap to 4's place. 4 slides home, and 7 follows.": func(s lessonScene) bool {
		return s.turnsIn(4, 7)
	},
	"Bring 1 home.": func(s lessonScene) bool {
		return !isHome(s.start, 1) && isHome(s.end, 1)
	},
	"2 and 3 are a pair. Park 2, bring 3 below it, and turn them in.": func(s lessonScene) bool {
		return s.turnsIn(2, 3)
	},
	"Two rows are left, so 4 and 7 are the next pair. Leave the top row alone.": func(s lessonScene) bool {
		return isHome(s.start, 1, 2, 3) && s.keeps(1, 2, 3) && s.turnsIn(4, 7)
	},
	"They go round their square until they are home.": func(s lessonScene) bool {
		return isLastSquare(s.start) && s.end.IsSolved()
	},
	"Left and up in turn, each step takes three moves. Straight on, it takes five.": func(s lessonScene) bool {
		for i, a := range s.Advice {
			if (a.Mover == 1) != (i%3 == 0) {
				return false
			}
		}
		afterFirst := s.BoardAfter(1)
		straightOn := afterFirst.After(game.Down, game.Right, game.Right, game.Up, game.Left)
		return at(straightOn, 1) == at(afterFirst, 1)-1
	},
	"Each finished row leaves a smaller puzzle, which you solve in the same way.": func(s lessonScene) bool {
		return isHome(s.start, s.LookAt...)
	},
	"Check each tile beside the gap. Only 2 would get nearer to its place.": func(s lessonScene) bool {
		return slices.Equal(tilesThatGain(s.start), []int{2})
	},
	"Both 5 and 8 would get nearer. After 8, no slide helps. So choose 5.": func(s lessonScene) bool {
		isDeadEnd := len(tilesThatGain(slideTile(s.start, 8))) == 0
		return slices.Equal(tilesThatGain(s.start), []int{5, 8}) && isDeadEnd && s.Advice[0].Mover == 5
	},
	"Now each slide helps. That makes 8 moves, where the method takes 46.": func(s lessonScene) bool {
		lessonStart := s.start.After(game.Left, game.Down)
		countsAreRight := len(s.Advice)+2 == 8 && method.Length(lessonStart, method.Goal{}) == 46
		return s.onlyGains() && s.end.IsSolved() && countsAreRight
	},
	"6 and 8 are home, but one must step aside. Moving 8 frees 5.": func(s lessonScene) bool {
		isDeadEnd := len(tilesThatGain(s.start)) == 0
		return isHome(s.start, 6, 8) && isDeadEnd && slices.Contains(tilesThatGain(s.end), 5)
	},
	"Now each slide takes a tile nearer to its place.": func(s lessonScene) bool {
		return s.onlyGains()
	},
	"8 returns to its place. Stepping aside cost just two moves.": func(s lessonScene) bool {
		return s.Advice[0].Mover == 8 && s.end.IsSolved()
	},
}
