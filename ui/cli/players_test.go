package cli

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// withTwoPlayers has results as version 1.1 wrote them, with only a name.
func withTwoPlayers(t *testing.T) *shell {
	s := newShell(t)
	put(t, "data/settings.txt", "name = Ada\n")
	put(t, "data/scores.txt", "3x3 30 20 name=Ada\n3x3 26 40 name=Bo\n")
	return s
}

func (s *shell) playerNames() []string {
	var names []string
	for _, who := range listed[playerJSON](s, "players") {
		names = append(names, who.Name)
	}
	return names
}

func TestAnEmptyHouseholdListsNothingAndMakesNoFolder(t *testing.T) {
	s := newShell(t)
	for _, command := range []string{"players", "bin"} {
		if got := s.output(command, "--json"); got != "[]\n" {
			t.Errorf("%s printed %s", command, got)
		}
	}
	if _, err := os.Stat("data"); err == nil {
		t.Error("listing made a data folder")
	}
}

func TestARenamedPlayerKeepsTheirIDAndResults(t *testing.T) {
	s := withTwoPlayers(t)
	before := listed[playerJSON](s, "players")
	s.output("players", "rename", "bo", "李雷")

	want := []playerJSON{before[0], {ID: before[1].ID, Name: "李雷"}}
	if got := listed[playerJSON](s, "players"); !slices.Equal(got, want) {
		t.Errorf("the players are %v, want %v", got, want)
	}
	if got := s.output("scores", "--player", "李雷"); !strings.Contains(got, " 26 ") || strings.Contains(got, "Bo") {
		t.Errorf("their results are\n%s", got)
	}
}

func TestARemovedPlayerComesBackFromTheBinWithTheirResults(t *testing.T) {
	s := withTwoPlayers(t)
	leaderboard := s.output("scores")

	told := s.output("players", "remove", "Bo")
	if names := s.playerNames(); !slices.Equal(names, []string{"Ada"}) || strings.Contains(s.output("scores"), "Bo") {
		t.Errorf("the players are %q, and the leaderboard is\n%s", names, s.output("scores"))
	}

	bin := listed[removedJSON](s, "bin")
	if len(bin) != 1 || bin[0].Kind != "player" || bin[0].Name != "Bo" || !strings.Contains(told, bin[0].ID) {
		t.Fatalf("after %q the bin holds %v", told, bin)
	}
	_, err := time.Parse(time.RFC3339, bin[0].Removed)
	must(t, err)

	s.output("bin", "restore", bin[0].ID)
	if got := s.output("scores"); got != leaderboard {
		t.Errorf("the leaderboard is now\n%s", got)
	}
	s.expectRefusal(exitFailure, "the bin holds nothing", "bin", "restore", bin[0].ID)
}

func TestListingForAStrangerFailsAndMakesNoPlayer(t *testing.T) {
	const says = `there is no player "Adda": the players are "Ada", "Bo"`

	s := withTwoPlayers(t)
	s.expectRefusal(exitFailure, says, "scores", "--player", "Adda")
	s.expectRefusal(exitFailure, says, "scores", "--speed", "--player", "Adda")
	s.expectRefusal(exitFailure, says, "journey", "--player", "Adda")
	if names := s.playerNames(); len(names) != 2 {
		t.Errorf("the players are %q", names)
	}
}

func TestMistakesAboutPlayersChangeNothing(t *testing.T) {
	s := withTwoPlayers(t)
	s.expectRefusal(exitFailure, "another player has that name", "players", "rename", "Bo", "ada")
	s.expectRefusal(exitFailure, "needs a name", "players", "rename", "Bo", "\u200b")
	s.expectRefusal(exitFailure, "there is no player", "players", "rename", "Cy", "Di")
	s.expectRefusal(exitFailure, "there is no player", "players", "remove", "")
	s.expectRefusal(exitFailure, "the bin holds nothing", "bin", "restore", "../scores.txt")
	s.expectRefusal(exitUsage, "NEW is missing", "players", "rename", "Bo")
	s.expectRefusal(exitUsage, `unexpected argument "delete"`, "players", "delete", "Bo")

	if names := s.playerNames(); !slices.Equal(names, []string{"Ada", "Bo"}) {
		t.Errorf("the players are %q", names)
	}
}

func TestAChangeThatCannotBeSavedIsAFailure(t *testing.T) {
	s := withTwoPlayers(t)
	put(t, "data/bin", "a file where the folder should be")

	got := s.run("players", "remove", "Bo")
	if got.status != exitFailure || got.out != "" || !strings.Contains(got.err, "the removal of the player Bo") {
		t.Errorf("got %+v", got)
	}
	if leaderboard := s.run("scores").out; !strings.Contains(leaderboard, "Bo") {
		t.Errorf("the leaderboard is\n%s", leaderboard)
	}
}
