package datadir

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const writerVariable = "SLIDEPUZZLE_TEST_WRITER"

// TestMain doubles as the writer that the tests below start and kill.
func TestMain(m *testing.M) {
	if dir := os.Getenv(writerVariable); dir != "" {
		first, _ := strconv.Atoi(os.Args[1])
		count, _ := strconv.Atoi(os.Args[2])
		if err := runWriter(dir, first, count); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		return
	}
	os.Exit(m.Run())
}

// runWriter writes as a game does, and prints each score once it is acknowledged.
func runWriter(dir string, first, count int) error {
	const nobody = 65534
	if len(os.Args) > 3 && os.Getuid() == 0 { // nothing is read-only to root
		if err := syscall.Setuid(nobody); err != nil {
			return err
		}
	}
	s, err := Open(dir)
	if err != nil {
		return err
	}
	slot := s.NewSlot()
	for moves := first; moves < first+count; moves++ {
		if err := s.AddScore(score(moves)); err != nil {
			return err
		}
		fmt.Println(moves)
		if err := s.SetSetting(fmt.Sprint("writer", first), strconv.Itoa(moves)); err != nil {
			return err
		}
		if err := slot.Save(sampleRecord()); err != nil {
			return err
		}
	}
	return nil
}

func writer(s *Store, first, count int) *exec.Cmd {
	cmd := exec.Command(os.Args[0], strconv.Itoa(first), strconv.Itoa(count))
	cmd.Env = append(os.Environ(), writerVariable+"="+s.Dir())
	return cmd
}

func storedMoves(t *testing.T, s *Store) map[string]bool {
	t.Helper()
	entries, bad, err := s.Scores()
	if bad != nil || err != nil {
		t.Fatal(bad, err)
	}
	stored := map[string]bool{}
	for _, e := range entries {
		stored[strconv.Itoa(e.Moves)] = true
	}
	return stored
}

func countSavedGames(t *testing.T, s *Store) int {
	t.Helper()
	for count := 0; ; count++ {
		slot, _, errs := s.ClaimGame()
		if errs != nil {
			t.Fatal(errs)
		}
		if slot == nil {
			return count
		}
		must(t, slot.Discard())
	}
}

func TestKillsLoseNoAcknowledgedScore(t *testing.T) {
	s, random := newStore(t), rand.New(rand.NewPCG(1, 2))
	var acknowledged []string
	for kill := range 200 {
		cmd := writer(s, 1+kill*10_000, 10_000)
		out, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		lines := bufio.NewScanner(out)
		for first := true; lines.Scan(); first = false {
			acknowledged = append(acknowledged, lines.Text())
			if first {
				time.Sleep(time.Duration(random.IntN(8000)) * time.Microsecond)
				must(t, cmd.Process.Kill())
			}
		}
		_ = cmd.Wait() // it reports the kill
	}
	stored := storedMoves(t, s)
	for _, moves := range acknowledged {
		if !stored[moves] {
			t.Errorf("score %s was lost", moves)
		}
	}
	if games := countSavedGames(t, s); len(acknowledged) < 200 {
		t.Errorf("only %d scores and %d games were written", len(acknowledged), games)
	}
}

func TestEightWritersAtOnce(t *testing.T) {
	const writers, each = 8, 25
	s := newStore(t)
	var running []*exec.Cmd
	for i := range writers {
		running = append(running, writer(s, 1+i*each, each))
		must(t, running[i].Start())
	}
	for _, cmd := range running {
		must(t, cmd.Wait())
	}
	scores, settings, games := len(storedMoves(t, s)), strings.Count(string(read(t, s.SettingsPath())), "\n"), countSavedGames(t, s)
	if scores != writers*each || settings != writers || games != writers {
		t.Errorf("kept %d scores, %d settings and %d games", scores, settings, games)
	}
}

func TestFailedWritesSayWhyAndDestroyNothing(t *testing.T) {
	for want, breakStore := range map[string]func(*Store, *exec.Cmd){
		"the disk is full": func(s *Store, _ *exec.Cmd) { must(t, os.Symlink("/dev/full", s.ScoresPath()+".tmp")) },
		"read-only": func(s *Store, cmd *exec.Cmd) {
			cmd.Args = append(cmd.Args, "as an ordinary user")
			must(t, os.Chmod(s.ScoresPath(), 0o444))
			must(t, os.Chmod(s.Dir(), 0o555))
			t.Cleanup(func() { must(t, os.Chmod(s.Dir(), 0o755)) })
		},
	} {
		s := newStore(t)
		must(t, s.AddScore(score(1)))
		cmd := writer(s, 2, 1)
		breakStore(s, cmd)
		if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
			t.Errorf("got %q, want %q", out, want)
		}
		if got := string(read(t, s.ScoresPath())); got != score(1).String()+"\n" {
			t.Errorf("after %q the file holds %q", want, got)
		}
	}
}
