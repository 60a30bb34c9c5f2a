package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/words"
)

const (
	twoAway = "1 2 3/4 5 6/0 7 8"

	green           = "\x1b[32m"
	leaveFullScreen = "\x1b[?1049l"
)

func TestTheTerminalGameToTheLeaderboard(t *testing.T) {
	dir := t.TempDir()
	term := inTerminal(t, dir, nil, "terminal", "--seed", "1")
	term.play("", "Par 26")
	term.play("S", "Moves 1 ")
	term.play("", "Time 0:02") // or the win would be too quick to rank
	term.play("p", "Paused")
	term.play("pz", "Moves 2 ")
	term.exchange("q", leaveFullScreen)
	must(t, term.process.Wait())

	// With no display, the bare command plays in the terminal.
	term = inTerminal(t, dir, nil)
	term.exchange("", "playing in the terminal")
	term.play("", "Press C to continue")

	keyOfMove := map[game.Move]string{game.Up: "\x1b[A", game.Down: "\x1bOB", game.Left: "a", game.Right: "D"}
	keys := "c"
	for _, move := range shortest(game.NewDealer(1).Shuffle(game.Square(3), 8)) {
		keys += keyOfMove[move]
	}
	term.play(keys, "Rank 1 of 1")
	term.play("4", "Slide Puzzle 4 × 4")
	term.play("h", "Hint: slide")

	if !strings.Contains(term.written(), green) {
		t.Error("no tile in its place was green")
	}
	if got := run(t, dir, "", "scores").out; !strings.Contains(got, "\n1     28 ") {
		t.Errorf("the leaderboard is %s", got)
	}
}

func TestTheTerminalGameFollowsAResizeAndNoColor(t *testing.T) {
	term := inTerminal(t, t.TempDir(), []string{"NO_COLOR=1"}, "terminal", "--board", twoAway)
	term.play("", "│  1✓ │")
	term.resize(40, 10)
	term.play("", " 1✓  2✓  3✓")
	term.resize(40, 4)
	term.play("", "too small")

	if strings.Contains(term.written(), green) {
		t.Error("colour was used")
	}
}

func TestAKeyGivesTheTerminalBack(t *testing.T) {
	for name, key := range map[string]string{"Esc": "\x1b", "Q": "Q", "Ctrl+C": "\x03"} {
		t.Run(name, func(t *testing.T) {
			term := inTerminal(t, t.TempDir(), nil, "terminal")
			term.play("", "Moves 0")
			term.press(key)
			term.expectGivenBack()
		})
	}
}

func TestASignalGivesTheTerminalBack(t *testing.T) {
	for _, signal := range []os.Signal{syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGINT} {
		t.Run(signal.String(), func(t *testing.T) {
			term := inTerminal(t, t.TempDir(), nil, "terminal")
			term.play("", "Moves 0")
			must(t, term.process.Process.Signal(signal))
			term.expectGivenBack()
		})
	}
}

func (term *terminal) expectGivenBack() {
	term.t.Helper()
	term.exchange("", leaveFullScreen)
	must(term.t, term.process.Wait())
	if term.modes() != term.modesBefore {
		term.t.Errorf("the terminal is left with the modes %v", term.modes())
	}
}

func TestAnUnknownTerminalPlaysLineByLine(t *testing.T) {
	term := inTerminal(t, t.TempDir(), []string{"TERM=unheard-of"}, "terminal", "--board", twoAway)
	term.exchange("", "playing line by line")
	term.exchange("ll\n", "Solved in 2 moves")
}

func TestThePlainGameSaysWhatHappens(t *testing.T) {
	term := inTerminal(t, t.TempDir(), nil, "terminal", "--plain", "--board", twoAway)
	term.exchange("", "4 5 6\r\n0 7 8\r\n0 moves")
	term.exchange("u\n", "No tile can slide up.")
	term.exchange("3\n", "Tile 3 cannot slide")
	term.exchange("9\n", "There is no tile 9.")
	term.exchange("xyzzy\n", "Not understood")
	term.exchange("4\n", "Tile 4 slid down.")
	term.exchange("undo\n", "Tile 4 slid up, into its place.")
	term.exchange("hint\n", "Hint: slide")
	term.exchange("8\n", "Solved in 4 moves")
	term.exchange("new 2\n", "0 moves")
	term.press("quit\n")

	must(t, term.process.Wait())
	if strings.Contains(term.written(), "\x1b") {
		t.Errorf("it wrote an escape sequence: %q", term.written())
	}
}

func TestAPersonGetsTheirLanguageAndAScriptGetsEnglish(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "settings.txt"), []byte("language = zh\n"), 0o644))

	inTerminal(t, dir, nil, "terminal", "--board", twoAway).play("", "步数 0")
	inTerminal(t, dir, nil, "terminal", "--plain", "--board", twoAway).exchange("4\n", "方块 4 向下滑动。")

	if got := run(t, dir, "4\n", "terminal", "--board", twoAway); !strings.Contains(got.out, "Tile 4 slid down.") {
		t.Errorf("a pipe got %+v", got)
	}
}

func TestAPipeWinsAndRecordsTheGame(t *testing.T) {
	dir := t.TempDir()
	got := run(t, dir, "LL\n", "terminal", "--board", twoAway)
	if got.status != 0 || !strings.Contains(got.out, "Solved in 2 moves") {
		t.Errorf("got %+v", got)
	}

	line, err := os.ReadFile(filepath.Join(dir, "scores.txt"))
	must(t, err)
	if !strings.HasPrefix(string(line), "3x3 2 ") || !strings.Contains(string(line), " practice=yes") {
		t.Errorf("recorded %q", line)
	}
}

func TestALongSolveShowsProgressAndStopsCleanly(t *testing.T) {
	board := game.NewDealer(1).Shuffle(game.Square(7), 48)
	term := inTerminal(t, t.TempDir(), nil, "solve", "--timeout", "5m", board.String())
	term.exchange("", "best so far")
	term.exchange("\x03", " found ")
	term.exchange("", "interrupted")

	_ = term.process.Wait() // its status is checked next
	if term.process.ProcessState.ExitCode() != 1 {
		t.Errorf("ended with %v", term.process.ProcessState)
	}
}

// solutionOfSeed1 is a shortest one for "--size 3 --seed 1".
func solutionOfSeed1() string {
	return game.FormatMoves(shortest(game.NewDealer(1).Shuffle(game.Square(3), 8)))
}

func TestAPauseLineByLineMakesTheGamePractice(t *testing.T) {
	moves := solutionOfSeed1()
	term := inTerminal(t, t.TempDir(), nil, "terminal", "--plain", "--size", "3", "--seed", "1")
	term.exchange(moves[:1]+"\n", "1 move")
	term.exchange("pause\n", "no rank")
	term.exchange(moves[1:]+"\n", words.English().Say("practised.paused"))
}

func TestGoingToAnotherGameAndBackLineByLineCountsAsAPause(t *testing.T) {
	term := inTerminal(t, t.TempDir(), nil, "terminal", "--plain", "--size", "3", "--seed", "1")
	term.exchange(solutionOfSeed1()[:20]+"\n", "20 moves")
	term.exchange("new\n", "0 moves")
	term.exchange("continue\n", words.English().Say("practice.from_the_start"))
}

func TestLeavingLineByLineAndContinuingLaterCountsAsAPause(t *testing.T) {
	waysToLeave := map[string]func(*terminal){
		"quit":   func(term *terminal) { term.exchange("quit\n", words.English().Say("practice.paused")) },
		"signal": func(term *terminal) { must(term.t, term.process.Process.Signal(syscall.SIGTERM)) },
	}
	for name, leave := range waysToLeave {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			term := inTerminal(t, dir, nil, "terminal", "--plain", "--size", "3", "--seed", "1")
			term.exchange(solutionOfSeed1()[:1]+"\n", "1 move")
			leave(term)
			must(t, term.process.Wait())

			term = inTerminal(t, dir, nil, "terminal", "--plain")
			term.exchange("continue\n", words.English().Say("practice.from_the_start"))
		})
	}
}

func TestAMistypedHintsCommandGivesNoHint(t *testing.T) {
	got := run(t, t.TempDir(), "hints  off\nhints of\n", "terminal", "--size", "3", "--seed", "1")
	if strings.Contains(got.out, "Hint:") || strings.Count(got.out, "Not understood") != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestAWinFollowsAPlayerWhoIsRenamedMeanwhile(t *testing.T) {
	dir := t.TempDir()
	term := playingAsAda(t, dir)
	if got := run(t, dir, "", "players", "rename", "Ada", "Bea"); got != (result{}) {
		t.Fatalf("renaming gave %+v", got)
	}
	term.winAndQuit()

	expectOnePlayerWithTheWin(t, dir, "Bea")
}

func TestAWinFollowsAPlayerIntoTheBinAndBack(t *testing.T) {
	dir := t.TempDir()
	run(t, dir, "", "terminal", "--player", "Bo")
	term := playingAsAda(t, dir)
	run(t, dir, "", "players", "remove", "Ada")
	term.winAndQuit()

	var bin []struct{ ID string }
	must(t, json.Unmarshal([]byte(run(t, dir, "", "bin", "--json").out), &bin))
	if len(bin) != 1 {
		t.Fatalf("the bin holds %v", bin)
	}
	run(t, dir, "", "bin", "restore", bin[0].ID)
	run(t, dir, "", "players", "remove", "Bo")
	expectOnePlayerWithTheWin(t, dir, "Ada")
}

// playingAsAda is one move from a win.
func playingAsAda(t *testing.T, dir string) *terminal {
	run(t, dir, "", "terminal", "--player", "Ada")
	term := inTerminal(t, dir, nil, "terminal", "--plain", "--player", "Ada", "--board", twoAway)
	term.exchange("l\n", "1 move")
	return term
}

func (term *terminal) winAndQuit() {
	term.t.Helper()
	term.exchange("l\n", "Solved in 2 moves")
	term.press("quit\n")
	must(term.t, term.process.Wait())
}

func expectOnePlayerWithTheWin(t *testing.T, dir, name string) {
	t.Helper()
	var players []struct{ Name string }
	must(t, json.Unmarshal([]byte(run(t, dir, "", "players", "--json").out), &players))
	if len(players) != 1 || players[0].Name != name {
		t.Errorf("the players are %v", players)
	}
	if got := run(t, dir, "", "scores", "--all", "--player", name); !strings.HasSuffix(got.out, " "+name+"\n") {
		t.Errorf("their results are %+v", got)
	}
}

func TestLeavingWithAWinUnsavedIsAFailure(t *testing.T) {
	inTheWay := filepath.Join(t.TempDir(), "a file")
	must(t, os.WriteFile(inTheWay, nil, 0o644))

	got := run(t, filepath.Join(inTheWay, "data"), "LL\n", "terminal", "--board", twoAway)
	if got.status != 1 || !strings.Contains(got.err, "3x3 2 ") {
		t.Errorf("got %+v", got)
	}
}
