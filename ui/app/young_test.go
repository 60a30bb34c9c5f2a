package app_test

import (
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/screentest"
)

// childsScreens are all that a young player may come to on their own.
var childsScreens = []string{"home.Screen", "play.Screen", "play.Win", "screen.Question"}

func isGate(p *screentest.Driver) bool {
	return strings.HasPrefix(strings.ToLower(nameOf(p.Front())), "household.gate")
}

func TestNoKeyPasteOrDropLeadsAYoungPlayerOut(t *testing.T) {
	p := youngPlayer(t)
	photo := filepath.Join(testPhotos, "a.png")
	tryEveryRoute := func() {
		t.Helper()
		front := p.Front()
		p.Press(input.Help, input.Question)
		p.Ctrl("O")
		p.PasteText(photo)
		p.PasteText(screentest.FullDeal)
		p.Ctrl("C")
		p.ExpectCopied(screentest.FullDeal)
		p.Drop(photo, testPhotos)
		p.Expect("Pictures cannot be added")
		p.Disk.Loop.Settle()
		p.Wait(screen.NoticeTime)
		if p.Front() != front {
			t.Fatalf("%s has given way to %s", nameOf(front), nameOf(p.Front()))
		}
	}

	tryEveryRoute()
	p.Click("play")
	tryEveryRoute()
	if len(p.Disk.Store.List("albums")) != 1 || len(p.Disk.Store.List("pictures")) != 4 {
		t.Error("something has been added to the household's pictures")
	}
}

func TestEveryDestinationButTheJourneyAsksAYoungPlayerForAGrownUp(t *testing.T) {
	open := []string{"Play", "Restart", "Resume", "ShowJourney", "ShowLesson", "ShowMilestone"}
	p := youngPlayer(t)
	for destination := range reflect.TypeFor[screen.Destinations]().Methods() {
		if slices.Contains(open, destination.Name) {
			continue
		}
		var zeroes []reflect.Value
		for parameter := range destination.Type.Ins() {
			zeroes = append(zeroes, reflect.Zero(parameter))
		}
		reflect.ValueOf(p.App).MethodByName(destination.Name).Call(zeroes)
		if !isGate(p) || len(p.Screens) != 1 {
			t.Errorf("%s opens %s", destination.Name, nameOf(p.Front()))
		}
		p.GoHome()
	}
}

func TestAGrownUpSetsAChildsTextSizeAndTheGateClosesAgain(t *testing.T) {
	p := youngPlayer(t)
	p.Click("settings")
	p.PassGate()
	p.Wait(time.Second)
	p.Click("text_size:1", "back")
	p.Wait(time.Second)
	p.Click("settings")
	if !isGate(p) || p.Page.TextSize != 125 {
		t.Errorf("%s is in front, with text at %d%%", nameOf(p.Front()), p.Page.TextSize)
	}
}

func TestAYoungPlayerIsNotShownAPhotoThatWasChosenButNotShared(t *testing.T) {
	const private = "274050f73a34be00"
	p := household(t, "mia-a6ae07", private)
	p.Disk.Loop.Settle()
	p.NextPage()
	p.Click("play")
	if picture := p.Games.Current().Setup().Picture; picture == private {
		t.Errorf("Mia plays %s", picture)
	}
}

func TestAnImportEndsWhenAChildTakesOver(t *testing.T) {
	p := screentest.New(t)
	p.Importer.Open(filepath.Join(testPhotos, "a.png"))
	child := p.Profile.Enrol("Mia")
	p.Profile.Describe(child, 0, true)
	p.Games.SwitchPlayer(child)
	p.NextPage()
	p.Disk.Loop.Settle()
	p.NextPage()
	if p.Front() != p.Screens[0] {
		t.Errorf("%s is in front", nameOf(p.Front()))
	}
}

func TestRandomInputKeepsAYoungPlayerInTheirWorld(t *testing.T) {
	const inputs = 1500
	m := monkey{Driver: youngPlayer(t), random: rand.New(rand.NewPCG(3, 4))}
	for range inputs {
		m.act()
		if !isGate(m.Driver) && !slices.Contains(childsScreens, nameOf(m.Front())) {
			t.Fatalf("Mia has come to %s", nameOf(m.Front()))
		}
	}
}
