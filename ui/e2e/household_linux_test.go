package e2e

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"slidepuzzle/game"
)

type level struct {
	ID, Board string
	Goal      []int
	Stars     int
}

func levelsOf(t *testing.T, dir, player string) (levels []level) {
	t.Helper()
	got := run(t, dir, "", "journey", "--json", "--player", player)
	if err := json.Unmarshal([]byte(got.out), &levels); err != nil || got.err != "" {
		t.Fatalf("%v: %+v", err, got)
	}
	return levels
}

// sit plays as one player in a process of its own: a level, and then free
// games. It returns the wins that were announced before it ended or was killed.
func sit(t *testing.T, dir, player string, level level, killAfter time.Duration) (levelWon bool, wins int) {
	board, err := game.ParseBoard(level.Board)
	must(t, err)
	script := game.FormatMoves(shortest(board)) + "\n" + strings.Repeat("new 2\n"+strings.Repeat("uldr", 4)+"\n", 6) // going round solves any 2x2
	cmd := exec.Command(program, "terminal", "--level", level.ID, "--player", player, "--data-dir", dir)
	cmd.Stdin = strings.NewReader(script)
	var out strings.Builder
	cmd.Stdout = &out
	must(t, cmd.Start())
	defer time.AfterFunc(killAfter, func() { _ = cmd.Process.Kill() }).Stop()
	_ = cmd.Wait() // it may report the kill
	wins = strings.Count(out.String(), "Solved in")
	return wins > 0, max(0, wins-1)
}

func TestKillsAndCopiesAtOnceLoseNoPlayerLevelScoreOrShelvedGame(t *testing.T) {
	const rounds = 12
	dir, random, players := t.TempDir(), rand.New(rand.NewPCG(1, 2)), []string{"Ada", "Bo", "李雷", "ada "}
	for _, player := range players[:3] {
		run(t, dir, "DRUL DRUL DRUL\n", "terminal", "--seed", "1", "--player", player)
	}
	levels, won, wins := levelsOf(t, dir, "Ada"), map[[2]string]bool{}, 0
	var mu sync.Mutex
	for round := range rounds {
		var copies sync.WaitGroup
		for i, player := range players {
			level, killAfter := levels[(round+i)%9], time.Duration(20+random.IntN(250))*time.Millisecond
			copies.Go(func() {
				levelWon, more := sit(t, dir, player, level, killAfter)
				mu.Lock()
				defer mu.Unlock()
				won[[2]string{player, level.ID}], wins = won[[2]string{player, level.ID}] || levelWon, wins+more
			})
		}
		copies.Wait()
	}
	for _, player := range players {
		for _, level := range levelsOf(t, dir, player) {
			if won[[2]string{player, level.ID}] && level.Stars != 3 {
				t.Errorf("%q has %d stars in %s", player, level.Stars, level.ID)
			}
		}
	}
	shelved := 0
	paths, _ := filepath.Glob(filepath.Join(dir, "games", "*.txt"))
	for _, path := range paths {
		if text, _ := os.ReadFile(path); strings.Contains(string(text), "board = 5 4 7") {
			shelved++
		}
	}
	folders, _ := os.ReadDir(filepath.Join(dir, "players"))
	scores := run(t, dir, "", "scores", "--all", "--csv")
	if kept := strings.Count(scores.out, "\n") - 1; kept < wins || wins == 0 || scores.err != "" || shelved != 3 || len(folders) != 3 {
		t.Errorf("%d of %d wins, %d shelved games and %d players are kept: %s", kept, wins, shelved, len(folders), scores.err)
	}
}

func TestAPipedSolutionIsPractice(t *testing.T) {
	dir := t.TempDir()
	moves := game.FormatMoves(shortest(game.NewDealer(1).Shuffle(game.Square(3), 8)))
	if got := run(t, dir, moves+"\n", "terminal", "--seed", "1", "--player", "Ada"); !strings.Contains(got.out, "Practice: faster than any hand") {
		t.Errorf("got %+v", got)
	}
	if got := run(t, dir, "", "terminal", "--seed", "1"); !strings.Contains(got.out, "You have met this deal before") {
		t.Errorf("got %+v", got)
	}
	if own, other := run(t, dir, "", "scores", "--all", "--player", "ADA"), run(t, dir, "", "scores", "--all", "--player", "Bo"); !strings.Contains(own.out, "Ada") || strings.Contains(other.out, "Ada") {
		t.Errorf("Ada's games are %s, and Bo's %s", own.out, other.out)
	}
}
