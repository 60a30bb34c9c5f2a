package e2e

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"slidepuzzle/game"
)

type level struct {
	ID    string
	Board string
	Stars int
}

func levelsOf(t *testing.T, dir, player string) (levels []level) {
	t.Helper()
	got := run(t, dir, "", "journey", "--json", "--player", player)
	err := json.Unmarshal([]byte(got.out), &levels)
	if err != nil || got.err != "" {
		t.Fatalf("%v: %+v", err, got)
	}
	return levels
}

var announcedWin = regexp.MustCompile(`Solved in \d+ move`)

// A sitting is one player in a process of their own, who plays a level and then free games.
type sitting struct {
	player    string
	level     level
	killAfter time.Duration
	announced int // the wins that were printed before the end
}

func (s *sitting) play(t *testing.T, dir string) {
	const freeGame = "new 2\nuldruldruldruldr\n" // going round solves any 2x2
	board, err := game.ParseBoard(s.level.Board)
	if err != nil {
		t.Error(err)
		return
	}
	cmd := exec.Command(program, "terminal", "--level", s.level.ID, "--player", s.player, "--data-dir", dir)
	cmd.Stdin = strings.NewReader(game.FormatMoves(shortest(board)) + "\n" + strings.Repeat(freeGame, 6))
	var out strings.Builder
	cmd.Stdout = &out
	if err := cmd.Start(); err != nil {
		t.Error(err)
		return
	}
	kill := time.AfterFunc(s.killAfter, func() { _ = cmd.Process.Kill() })
	defer kill.Stop()
	_ = cmd.Wait() // it may report the kill
	s.announced = len(announcedWin.FindAllString(out.String(), -1))
}

func countFilesWith(t *testing.T, pattern, text string) int {
	paths, err := filepath.Glob(pattern)
	must(t, err)
	count := 0
	for _, path := range paths {
		content, err := os.ReadFile(path)
		must(t, err)
		if strings.Contains(string(content), text) {
			count++
		}
	}
	return count
}

func TestKillsAndCopiesAtOnceLoseNoPlayerLevelScoreOrShelvedGame(t *testing.T) {
	const rounds, firstLevels = 12, 9
	dir := t.TempDir()
	players := []string{"Ada", "Bo", "李雷"}
	for _, player := range players {
		run(t, dir, "DRUL DRUL DRUL\n", "terminal", "--seed", "1", "--player", player) // this game is left unfinished
	}
	levels := levelsOf(t, dir, "Ada")
	random := rand.New(rand.NewPCG(1, 2))

	var sittings []*sitting
	for round := range rounds {
		var copies sync.WaitGroup
		for i, player := range append(players, "ada ") {
			s := &sitting{
				player:    player,
				level:     levels[(round+i)%firstLevels],
				killAfter: time.Duration(20+random.IntN(250)) * time.Millisecond,
			}
			sittings = append(sittings, s)
			copies.Go(func() { s.play(t, dir) })
		}
		copies.Wait()
	}

	freeWins := 0
	for _, s := range sittings {
		if s.announced == 0 {
			continue
		}
		freeWins += s.announced - 1
		for _, now := range levelsOf(t, dir, s.player) {
			if now.ID == s.level.ID && now.Stars != 3 {
				t.Errorf("%q has %d stars in %s", s.player, now.Stars, now.ID)
			}
		}
	}
	scores := run(t, dir, "", "scores", "--all", "--csv")
	keptWins := strings.Count(scores.out, "\n") - 1
	if freeWins == 0 || keptWins < freeWins || scores.err != "" {
		t.Errorf("%d of %d wins are kept: %s", keptWins, freeWins, scores.err)
	}
	shelved := countFilesWith(t, filepath.Join(dir, "games", "*.txt"), "board = 5 4 7")
	folders, err := os.ReadDir(filepath.Join(dir, "players"))
	must(t, err)
	if shelved != len(players) || len(folders) != len(players) {
		t.Errorf("%d shelved games and %d players are kept", shelved, len(folders))
	}
}

func TestAPipedSolutionIsPractice(t *testing.T) {
	dir := t.TempDir()
	size := game.Square(3)
	moves := game.FormatMoves(shortest(game.NewDealer(1).Shuffle(size, size.LastCell())))
	piped := run(t, dir, moves+"\n", "terminal", "--seed", "1", "--player", "Ada")
	if !strings.Contains(piped.out, "faster than any hand") {
		t.Errorf("got %+v", piped)
	}
	again := run(t, dir, "", "terminal", "--seed", "1")
	if !strings.Contains(again.out, "You have met this deal before") {
		t.Errorf("got %+v", again)
	}
	listed := run(t, dir, "", "scores", "--all", "--player", "ADA")
	if !strings.Contains(listed.out, "Ada") {
		t.Errorf("Ada's games are %+v", listed)
	}
}
