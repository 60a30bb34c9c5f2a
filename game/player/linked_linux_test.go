package player

import (
	"os"
	"path/filepath"
	"testing"
)

func TestHouseholdsThatLinkToOneLeaderboardKeepTheirFirstPlayersApart(t *testing.T) {
	shared := filepath.Join(folderWith(t, map[string]string{"scores.txt": ""}), "scores.txt")
	householdOf := func(name string) program {
		dir := folderWith(t, map[string]string{"settings.txt": "name = " + name + "\n"})
		must(t, os.Symlink(shared, filepath.Join(dir, "scores.txt")))
		p := start(t, dir)
		win(p.Profile, 30)
		return p.restart()
	}
	grans := householdOf("Gran")
	adas := householdOf("Ada")

	grans.Rename(grans.Player(), "Nan")
	grans = grans.restart()
	grans.expectWinners("Nan,Ada")

	grans.DeleteForGood(grans.Remove(grans.Player()))
	must(t, grans.Close())
	adas.look()
	adas.expectWinners("Ada")
}
