package journey

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/solver"
)

// Saved progress names levels by ID, so an ID must always mean the same puzzle.
func TestIDsAndBoardsAreFrozen(t *testing.T) {
	const frozen = "9020f43f7dad7a1c"
	sum := sha256.New()
	for _, l := range Levels() {
		sum.Write(fmt.Appendln(nil, l.ID, l.Board, l.Goal.Tiles(l.Board)))
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != frozen {
		t.Errorf("the levels' checksum is %s", got)
	}
}

func TestEightChaptersOfNineLevelsGiveLessAndLessHelp(t *testing.T) {
	var pictures []string
	seen := map[game.Board]bool{}
	for _, c := range Chapters() {
		pictures = append(pictures, c.Picture)
		if len(c.Levels) != 9 {
			t.Fatalf("chapter %d has %d levels", c.Number, len(c.Levels))
		}

		helpFalls := slices.IsSortedFunc(c.Levels, func(a, b Level) int { return int(a.Help - b.Help) })
		if !helpFalls || c.Levels[0].Help == Unaided || c.Levels[8].Help != Unaided {
			t.Errorf("chapter %d does not go from help to a test", c.Number)
		}
		if c.Levels[0].LatestLesson().Level != c.Levels[0] {
			t.Errorf("chapter %d does not begin with a lesson", c.Number)
		}

		for _, l := range c.Levels {
			if l.ID != fmt.Sprintf("%d-%d", l.Chapter, l.Number) || seen[l.Board] {
				t.Errorf("%s is misnamed, or has been seen before", l.ID)
			}
			seen[l.Board] = true
		}
	}

	if got := strings.Join(pictures, " "); got != "kitten treehouse owls train market castle savanna rocket" {
		t.Error(got)
	}
}

func TestFindAndNext(t *testing.T) {
	var walked []Level
	for l, ok := Find("1-1"); ok; l, ok = Next(l.ID) {
		walked = append(walked, l)
	}
	if !slices.Equal(walked, Levels()) {
		t.Errorf("Next leads through %d levels", len(walked))
	}
	_, found := Find("9-1")
	if _, hasNext := Next("9-1"); found || hasNext {
		t.Error("there is a level 9-1")
	}
}

// earned plays a level, and returns 0 unless the last move is the one that wins it.
func earned(l Level, moves []game.Move) int {
	b := l.Board
	for _, m := range moves {
		if l.Goal.Reached(b) {
			return 0
		}
		next, canSlide := b.Slide(m)
		if !canSlide {
			return 0
		}
		b = next
	}
	if !l.Goal.Reached(b) {
		return 0
	}
	return l.Limits.Earned(len(moves))
}

func TestEachStarCanBeHad(t *testing.T) {
	for _, l := range Levels() {
		moves := l.Best()
		for want := rating.MostStars; want > 0; want-- {
			for earned(l, moves) > want {
				moves = slices.Insert(moves, 0, moves[0], moves[0].Opposite())
			}
			if got := earned(l, moves); got != want {
				t.Errorf("%s: %d moves earn %d stars, want %d", l.ID, len(moves), got, want)
			}
		}
	}
}

func TestShowMeEarnsThreeStarsAndIsTheMethodBeforeTheLastChapter(t *testing.T) {
	for _, l := range Levels() {
		var shown []game.Move
		for _, step := range l.Walkthrough().Steps {
			for _, advice := range step.Advice {
				shown = append(shown, advice.Move)
			}
		}

		if stars := earned(l, shown); stars != rating.MostStars {
			t.Errorf("%s: what is shown earns %d stars", l.ID, stars)
		}
		if l.Chapter != FewestMovesChapter && !slices.Equal(shown, method.Solve(l.Board, l.Goal)) {
			t.Errorf("%s: what is shown is not the method", l.ID)
		}
	}
}

func TestOnlyTheShortestSolutionEarnsTheMark(t *testing.T) {
	l, _ := Find("6-7")
	if !l.EarnsFewestMark(22) || l.EarnsFewestMark(24) {
		t.Error("6-7 takes 22 moves at the fewest")
	}
}

func TestWholeBoardsAreThoseWithNoRowFinished(t *testing.T) {
	for id, want := range map[string]bool{"1-7": false, "6-1": true, "7-2": false, "7-3": true, "8-9": false} {
		l, _ := Find(id)
		if l.IsWholeBoard() != want {
			t.Errorf("%s is a whole board: %v", id, !want)
		}
	}
}

// fewestForTiles searches breadth first, and heeds only the gap and the goal's tiles.
func fewestForTiles(start game.Board, goal method.Goal) int {
	tiles := goal.Tiles(start)
	key := func(b game.Board) int {
		key := b.GapCell()
		for _, tile := range tiles {
			cell, _ := b.CellOf(tile)
			key = key*b.Size().Cells() + cell
		}
		return key
	}
	seen := map[int]bool{key(start): true}
	layer := []game.Board{start}
	for depth := 1; len(layer) > 0; depth++ {
		var deeper []game.Board
		for _, b := range layer {
			for _, m := range game.AllMoves() {
				next := b.After(m)
				if goal.Reached(next) {
					return depth
				}
				if !seen[key(next)] {
					seen[key(next)] = true
					deeper = append(deeper, next)
				}
			}
		}
		layer = deeper
	}
	return 0
}

func TestTheStatedFewestIsRight(t *testing.T) {
	for _, l := range Levels() {
		if l.Chapter == FewestMovesChapter && l.Limits.Three != l.Fewest {
			t.Errorf("%s: three stars is not the proven fewest", l.ID)
		}
		fewest := 0
		switch {
		case l.Fewest == 0:
			continue
		case !l.Goal.IsWhole():
			fewest = fewestForTiles(l.Board, l.Goal)
		default:
			if s := solver.Solve(t.Context(), l.Board, solver.Options{}); s.Optimal {
				fewest = len(s.Moves)
			}
		}
		if l.Fewest != fewest || len(l.Best()) != fewest {
			t.Errorf("%s: the fewest is %d, not %d", l.ID, fewest, l.Fewest)
		}
	}
}

func TestABadLineIsNamed(t *testing.T) {
	const chapter = "chapter | owls\n"
	for _, text := range []string{
		"\n1-1 | guided | 1 | 1 | 5 | all | 1 2/0 3 | L",
		chapter + "1-1 | guided | 1 | 1 | 5 | all | 1 2/0 3",
		chapter + "1-1 | lots | 1 | 1 | 5 | all | 1 2/0 3 | L",
		chapter + "1-1 | guided | x | 1 | 5 | all | 1 2/0 3 | L",
		chapter + "1-1 | guided | 1 | 1 | 5 | 0 | 1 2/0 3 | L",
		chapter + "1-1 | guided | 1 | 1 | 5 | all | 2 1/0 3 | L",
		chapter + "1-1 | guided | 1 | 1 | 5 | all | 1 2/0 3 | X",
	} {
		_, err := parseChapters(text)
		if err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestALessonMustMakeTheMethodsMoves(t *testing.T) {
	_, err := parseLessons("lesson | slide | 1-1 | all\nplay | fill | 1 2 3/0 5 6/4 7 8 | L")
	if err == nil || !strings.Contains(err.Error(), "line 2: move 1") {
		t.Error(err)
	}
}

func TestAMistypedKindOfStepIsRefused(t *testing.T) {
	_, err := parseLessons("lesson | slide | 1-1 | all\npaly | fill | 1 2 3/0 5 6/4 7 8 | U")
	if err == nil || !strings.Contains(err.Error(), `line 2: "paly"`) {
		t.Error(err)
	}
}
