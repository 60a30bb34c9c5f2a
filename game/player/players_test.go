package player

import (
	"errors"
	"os"
	"strings"
	"testing"

	"slidepuzzle/game/settings"
)

func TestEachNameOnAnOldLeaderboardIsOnePlayer(t *testing.T) {
	p := start(t, folderWith(t, map[string]string{
		"settings.txt": "name = Bo\n",
		"scores.txt":   "3 30 9 name=\"Ada L\"\n3 31 9 name=\"ada  l\u200B\"\n3 32 9 name=BO\n3 33 9\n",
	}))
	p.expectPlayers("Ada L,Bo")
	p.expectWinners("Ada L,Ada L,Bo,Bo")

	playAs(p.Profile, "ADA L")
	p = p.restart()
	if p.Player().Name() != "Ada L" || len(p.Own()) != 2 {
		t.Errorf("%s has %d games", p.Player().Name(), len(p.Own()))
	}
}

func TestNamesInAnotherEncodingStayApart(t *testing.T) {
	p := start(t, folderWith(t, map[string]string{"scores.txt": "3 30 9 \xC0\xEE\n3 31 9 name=\"\xC0\xD7\"\n"}))
	p.expectPlayers(",\uFFFD,\uFFFD")
}

func TestANameMustBeVisibleAndFree(t *testing.T) {
	p := start(t, t.TempDir())
	ada := p.Enrol("Ada")
	for name, want := range map[string]error{
		"\u200B":        ErrNoName,
		"\u2060 \u3164": ErrNoName,
		"Ada\u200B":     ErrNameTaken,
		"A\u00ADda":     ErrNameTaken,
		"ａｄａ":           ErrNameTaken,
		"Adam":          nil,
	} {
		if err := p.CheckName(nil, name); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", name, err, want)
		}
	}
	if p.Enrol("\uFEFFada\u200D") != ada {
		t.Error("invisible marks made a second player")
	}
}

func TestAHouseholdThatBeginsWithANameHasNoNamelessPlayer(t *testing.T) {
	p := start(t, t.TempDir())
	playAs(p.Profile, "Ada")
	p.restart().expectPlayers("Ada")
}

func TestAWayOfPlayingIsPersonalAndTheSoundIsShared(t *testing.T) {
	p := start(t, t.TempDir())
	p.Set(settings.HideClock.To(true))
	playAs(p.Profile, "Ada")
	p.Set(settings.Mute.To(true))

	p = p.restart()
	if p.On(settings.HideClock) {
		t.Errorf("Ada's settings are %v", p.Settings)
	}
	p.Switch(p.Players()[0])
	if !p.On(settings.HideClock) || !p.On(settings.Mute) {
		t.Errorf("the first player's settings are %v", p.Settings)
	}
}

func TestAPlayersThemeStartsFromTheHouseholdsAndIsThenTheirOwn(t *testing.T) {
	p := start(t, folderWith(t, map[string]string{"settings.txt": "name = Gran\ntheme = light\n"}))
	playAs(p.Profile, "Ada")
	p.Set(settings.Theme.To(settings.Dark))
	playAs(p.Profile, "Bo")
	playAs(p.Profile, "Gran")
	p.Set(settings.Theme.To(settings.Contrast))

	p = p.restart()
	for name, want := range map[string]string{"Ada": settings.Dark, "Bo": settings.Light, "Gran": settings.Contrast} {
		playAs(p.Profile, name)
		if got := settings.Theme.In(p.Settings); got != want {
			t.Errorf("%s has the theme %s, want %s", name, got, want)
		}
	}
}

func TestOldResultsStayWithTheirPlayerThroughAnyRenaming(t *testing.T) {
	const results = "3 30 9 name=Ada\n3 31 9 name=ada mood=good\n3 32 9 name=Bo\n"
	p := start(t, folderWith(t, map[string]string{"settings.txt": "name = Bo\n", "scores.txt": results}))
	must(t, os.Chmod(p.path("scores.txt"), 0o444))
	ada, bo := p.Named("Ada"), p.Named("Bo")

	p.Rename(ada, "李雷 \"=1\" # x")
	p.Rename(bo, "Ada")
	p.Rename(ada, "Bo")
	p.expectWinners("Bo,Bo,Ada")

	p = p.restart()
	p.expectPlayers("Ada,Bo")
	p.expectWinners("Bo,Bo,Ada")
	if p.Entries()[0].Name != "Bo" || p.contents("scores.txt") != results {
		t.Errorf("the results are %v", p.Entries())
	}
}

func TestAWinFollowsAPlayerWhomAnotherCopyHasRenamed(t *testing.T) {
	terminal := start(t, t.TempDir())
	ada := playAs(terminal.Profile, "Ada")
	window := terminal.another()
	window.Rename(window.Named("Ada"), "Bea")
	window.disk.Loop.Flush()

	win(terminal.Profile, 30)
	earnStars(terminal.Profile, "1-1", 3)
	if line := terminal.contents("scores.txt"); !strings.Contains(line, "name=Ada player="+ada.ID) {
		t.Errorf("wrote %s", line)
	}
	for _, p := range []program{terminal, window} {
		p.look()
		p.expectPlayers("Bea")
		p.expectWinners("Bea")
	}
}

func TestTwoCopiesCannotGiveOneNameToTwoPlayers(t *testing.T) {
	first := start(t, folderWith(t, map[string]string{"settings.txt": "name = Ada\n", "scores.txt": "3 30 9 Bo\n"}))
	second := first.another()
	first.Rename(first.Named("Ada"), "Cy")
	first.disk.Loop.Flush()

	second.Rename(second.Named("Bo"), "Cy")
	if err := second.troubles(); !errors.Is(err, ErrNameTaken) {
		t.Errorf("the second copy is told %v", err)
	}
	second.expectPlayers("Bo,Cy")
}

func TestAPlayerWhoseFileIsLostKeepsTheirNameAndStars(t *testing.T) {
	cases := map[string]func(p program) program{
		"the ID spells the name": func(p program) program {
			playAs(p.Profile, "Ada")
			return p
		},
		"a result has the name": func(p program) program {
			p.Rename(playAs(p.Profile, "李雷"), "Ada")
			win(p.Profile, 30)
			return p
		},
	}
	for name, prepare := range cases {
		t.Run(name, func(t *testing.T) {
			p := prepare(start(t, t.TempDir()))
			earnStars(p.Profile, "1-1", 3)
			must(t, p.Close())
			must(t, playerFile(p.disk.Store, p.Player().ID).Remove())

			p = p.another()
			p.expectPlayers("Ada")
			if stars := p.Enrol("Ada").LevelStars("1-1"); stars != 3 {
				t.Errorf("Ada has %d stars", stars)
			}
		})
	}
}

func TestANamelessFolderIsTakenOverByItsPlayerOrElseNotListed(t *testing.T) {
	p := start(t, folderWith(t, map[string]string{
		"settings.txt": "name = Gran\n",
		"players/" + idOf("李雷") + "/journey.txt": "level_1_1 = 2\n",
		"players/" + idOf("Bo") + "/.DS_Store":   "",
	}))
	p.expectPlayers(",Gran")

	p.Enrol("李雷")
	p = p.restart()
	p.expectPlayers("Gran,李雷")
	if stars := p.Named("李雷").LevelStars("1-1"); stars != 2 {
		t.Errorf("they have %d stars", stars)
	}
}

func TestAPlayerThatVersion11SplitCanBeMerged(t *testing.T) {
	p := start(t, folderWith(t, map[string]string{
		"settings.txt":               "player = ada-1x\n",
		"scores.txt":                 "3 30 9 name=Ada\n",
		"players/ada-1/player.txt":   "name = Ada\n",
		"players/ada-1/journey.txt":  "level_1_1 = 3\nlevel_1_2 = 1\n",
		"players/ada-1/speed.txt":    "3 30 9 date=2026-12-02\n",
		"players/ada-1x/player.txt":  "name = Ada\n",
		"players/ada-1x/journey.txt": "level_1_2 = 2\n",
		"players/ada-1x/speed.txt":   "3 31 9 date=2026-12-03\n",
	}))
	p.expectPlayers("Ada,Ada")
	p.Merge(p.WithID("ada-1"), p.Player())
	p.Rename(p.Player(), "Bea")

	p = p.restart()
	p.expectPlayers("Bea")
	p.expectWinners("Bea")
	bea := p.Player()
	solves, err := p.ReadSolves(bea)
	if bea.LevelStars("1-1") != 3 || bea.LevelStars("1-2") != 2 || len(solves) != 2 || solves[0].Moves != 30 {
		t.Errorf("Bea has the stars %v and the solves %v: %v", bea.stars, solves, err)
	}
}

func TestPlayersWhoWereEditedIntoACircleAreBothListed(t *testing.T) {
	p := start(t, folderWith(t, map[string]string{
		"settings.txt":         "name = Ada\nmerged_into = b\n",
		"players/b/player.txt": "name = Bo\nmerged_into = first\n",
	}))
	p.expectPlayers("Ada,Bo")
}
