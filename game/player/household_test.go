package player

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
)

func open(t *testing.T, dir string) *Profile {
	t.Helper()
	s, err := datadir.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	p := Open(disk.New(s))
	p.LoadScores()
	p.disk.Loop.Settle()
	t.Cleanup(p.disk.Loop.Settle)
	return p
}

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func (p *Profile) reopen(t *testing.T) *Profile {
	t.Helper()
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	return open(t, p.disk.Store.Dir())
}

func (p *Profile) names() string {
	var names []string
	for _, player := range p.Players() {
		names = append(names, player.Name())
	}
	return strings.Join(names, ",")
}

func TestEachNameOnAnOldLeaderboardIsOnePlayer(t *testing.T) {
	p := open(t, folderWith(t, map[string]string{
		"settings.txt": "name = Bo\nnumbers = no\n",
		"scores.txt":   "3 30 9 name=\"Ada L\"\n3 31 9 name=\"ada  l\"\n3 32 9 name=BO\n3 33 9\n",
	}))
	if p.names() != "Ada L,Bo" || p.Player().Name() != "Bo" || len(p.Own()) != 2 || p.On(settings.Numbers) {
		t.Fatalf("the players are %s, and %s has %d games", p.names(), p.Player().Name(), len(p.Own()))
	}
	p.Switch(p.Enrol("ADA L"))
	if p = p.reopen(t); p.Player().Name() != "Ada L" || len(p.Own()) != 2 {
		t.Errorf("%s has %d games", p.Player().Name(), len(p.Own()))
	}
}

func TestAWayOfPlayingIsPersonalAndTheSoundIsShared(t *testing.T) {
	p := open(t, t.TempDir())
	p.Set(settings.HideClock.To(true))
	p.Switch(p.Enrol("Ada"))
	p.Set(settings.Mute.To(true))
	p.Set(settings.Bindings[0].Key.To("I"))
	if p = p.reopen(t); p.On(settings.HideClock) || settings.Bindings[0].Key.In(p.Settings) != "I" {
		t.Errorf("Ada's settings are %v", p.Settings)
	}
	p.Switch(p.Players()[0])
	if !p.On(settings.HideClock) || !p.On(settings.Mute) || settings.Bindings[0].Key.In(p.Settings) != "W" {
		t.Errorf("the first player's settings are %v", p.Settings)
	}
}

func TestAHouseholdThatBeginsWithANameHasNoNamelessPlayer(t *testing.T) {
	p := open(t, t.TempDir())
	p.Switch(p.Enrol("Ada"))
	if names := p.reopen(t).names(); names != "Ada" {
		t.Errorf("the players are %q", names)
	}
}

func TestRenamingTakesTheResultsAlongAndLosesNothingOnTheirLines(t *testing.T) {
	const name = "李雷 \"=1\" # x"
	p := open(t, folderWith(t, map[string]string{"scores.txt": "3x3 30 9.000 name=Ada\n3 31 9 name=ada mood=good\nnonsense 1 2\n3x3 32 9.000 name=Bo\n"}))
	ada := p.Named("ada")
	if err := p.CheckName(ada, " b O"); !errors.Is(err, ErrNameTaken) {
		t.Errorf("taking Bo's name gives %v", err)
	}
	p.Rename(ada, name)
	p.Enrol("Ada")
	p = p.reopen(t)
	p.Switch(p.Named(name))
	text, _ := os.ReadFile(scores.File(p.disk.Store).Path())
	if p.names() != "Ada,Bo,"+name || len(p.Own()) != 2 || !strings.Contains(string(text), "mood=good\nnonsense 1 2\n") {
		t.Errorf("the players are %s, and the file holds:\n%s", p.names(), text)
	}
}

func TestAFileFromANewerVersionIsLeftAlone(t *testing.T) {
	const newer = "slidepuzzle journey 2\nlevel_1_1 = 9\n"
	p := open(t, folderWith(t, map[string]string{"players/first/journey.txt": newer}))
	p.AddStars("1-2", 3, func() { t.Error("the stars are said to be kept") })
	p.disk.Loop.Flush()
	text, _ := os.ReadFile(journeyFile(p.disk.Store, "first").Path())
	if e, ok := errors.AsType[*datadir.Error](errors.Join(p.disk.Troubles()...)); !ok || e.Fault != datadir.TooNew || string(text) != newer {
		t.Errorf("told %v, and the file holds %q", e, text)
	}
}

func TestAChaptersPictureJoinsTheGalleryWithItsLastLevel(t *testing.T) {
	p, chapter := open(t, t.TempDir()), journey.Chapters()[1]
	for _, level := range chapter.Levels {
		if p.Uncovered() != nil {
			t.Fatalf("%v is uncovered before %s", p.Uncovered(), level.ID)
		}
		p.AddStars(level.ID, 1, func() {})
	}
	p = p.reopen(t)
	if next, _ := p.Player().NextLevel(); !slices.Equal(p.Uncovered(), []string{chapter.Picture}) || next.ID != "3-1" {
		t.Errorf("%v is uncovered, and %s is next", p.Uncovered(), next.ID)
	}
}
