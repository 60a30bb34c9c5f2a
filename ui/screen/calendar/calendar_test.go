package calendar_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen/screentest"
)

func openCalendar(p *screentest.Driver) {
	p.GoHome()
	p.Disk.Loop.Settle()
	p.Wait(time.Second)
	p.Click("calendar")
	p.Disk.Loop.Settle()
	p.Wait(time.Second)
}

func TestTheCalendarFillsWithPicturesCountsThemAndMarksAFullMonth(t *testing.T) {
	lines := []string{"4x4 90 60 late_daily=2026-12-01 picture=koi", "4x4 90 60 daily=2026-12-24 picture=reef"}
	for day := 1; day <= 30; day++ {
		lines = append(lines, fmt.Sprintf("4x4 90 60 daily=2026-11-%02d picture=dog", day))
	}
	dir := t.TempDir()
	screentest.WriteFile(t, filepath.Join(dir, "scores.txt"), strings.Join(lines, "\n"))
	p := screentest.Open(t, dir)
	openCalendar(p)
	p.Expect("December 2026", "2 of 31 pictures collected")
	p.CheckLayout("a month")
	p.Await("the day's picture", func() bool {
		for _, m := range p.Page.Marks {
			if m.Kind == paint.Picture && p.Rect("day:2026-12-01").Contains(m.Rect.Centre()) {
				return m.Image == p.Gallery.Thumbnail("koi")
			}
		}
		return false
	})
	if p.Page.Find("day:2026-12-26") != nil || p.Page.Find("not_this_one") != nil {
		t.Error("tomorrow can be played, or a built-in picture swapped")
	}

	p.Click("month:less")
	p.Expect("November 2026", "A full month! You collected all 30 pictures.")
	p.CheckLayout("a full month")
}

func TestTodayPlaysAnOwnPhotoThatCanBeSwapped(t *testing.T) {
	p := screentest.New(t)
	dir := t.TempDir()
	screentest.WritePicture(t, filepath.Join(dir, "IMG_20211225_100000.png"), 420, 300)
	screentest.WritePicture(t, filepath.Join(dir, "snow.png"), 430, 300)
	p.Drop(dir)
	openCalendar(p)
	p.CheckLayout("a month with a photo")
	playToday := func() string {
		p.Click("day:2026-12-25")
		p.AwaitArt()
		return p.Gallery.Title(p.Language, p.PlayScreen().Art.ID)
	}
	first := playToday()
	p.Press(input.Escape)
	openCalendar(p)
	p.Click("not_this_one")
	second := playToday()
	if first != "25 December 2021" || second != "snow" {
		t.Errorf("today had %q, and then %q", first, second)
	}
}
