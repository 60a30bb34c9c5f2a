package screentest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/ui/app"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/play"
	"slidepuzzle/ui/theme"
)

// WriteAlbum makes a folder named Rome, of three pictures.
func WriteAlbum(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "Rome")
	for i, name := range []string{"arch", "bridge", "colosseum"} {
		WritePicture(t, filepath.Join(dir, name+".png"), 60+i, 50)
	}
	return dir
}

func (p *Driver) Win() {
	p.T.Helper()
	p.AwaitArt()
	p.Solve()
	p.Wait(time.Minute)
	p.Disk.Loop.Settle()
	p.NextPage()
}

func (p *Driver) Rename(name string) {
	p.Handle(input.Event{Kind: input.KeyDown, Key: "A", Ctrl: true})
	p.Handle(input.Event{Kind: input.Typed, Text: name})
	p.Press(input.Enter)
}

func (p *Driver) AddPlayer(name string, young bool) {
	p.T.Helper()
	p.Click("players", "add")
	p.Handle(input.Event{Kind: input.Typed, Text: name})
	if young {
		p.Click("young")
	}
	p.Press(input.Enter)
	p.Wait(time.Second)
}

func (p *Driver) Drop(paths ...string) {
	p.Handle(input.Event{Kind: input.Drop, Paths: paths})
	p.Await("the import", func() bool { return p.Importer.Running == nil })
}

func (p *Driver) AwaitPlay() {
	p.T.Helper()
	p.Await("the game", func() bool { return app.IsOpen[*play.Screen](p.App) })
}

func (p *Driver) AwaitArt() {
	p.T.Helper()
	p.Await("the picture", func() bool { return p.PlayScreen().Art.Ready })
}

func (p *Driver) NumbersOnBoard() (numbers string) {
	for _, m := range p.Page.Marks {
		if m.Kind == paint.Text && p.Rect(screen.BoardID).Contains(m.Rect.Centre()) {
			numbers += m.Text
		}
	}
	return numbers
}

const (
	TwoAway  = "1 2 3/4 5 6/0 7 8"
	FullDeal = "5 4 7/8 3 1/6 2 0"
	// roundTrip is twelve moves that bring the gap in the last cell, and every tile, back.
	RoundTrip = "DRUL DRUL DRUL"
)

func (p *Driver) Retype(field, text string) {
	p.T.Helper()
	p.Click(field)
	p.Ctrl("A")
	p.Press(input.Backspace)
	p.Handle(input.Event{Kind: input.Typed, Text: text})
}

func (p *Driver) ResizeWindow(width, height float64) {
	zoom := layout.Zoom(width, height)
	p.Resize(layout.Point{X: width / zoom, Y: height / zoom}, zoom)
	p.NextPage()
}

func (p *Driver) LayoutFaults() (faults []string) {
	page := p.Page
	if page.Shortened != nil || strings.Contains(p.Text(), "⟦") {
		faults = append(faults, fmt.Sprintf("cut or missing: %q in %s", page.Shortened, p.Text()))
	}
	var texts []paint.Mark
	for _, m := range page.Marks {
		if m.Kind == paint.Fill && m.Rect == page.Bounds {
			texts = nil // a dialog covers them
		}
		if m.Kind != paint.Text {
			continue
		}
		ink := m.Rect.Inset(0, m.Rect.H*0.2).Intersect(m.Clip)
		if m.Clip == page.Bounds && ink.W*ink.H < m.Rect.W*m.Rect.H*0.59 {
			faults = append(faults, m.Text+" is off the page")
		}
		for _, other := range texts {
			if !other.Rect.Intersect(ink).Empty() {
				faults = append(faults, m.Text+" overlaps "+other.Text)
			}
		}
		m.Rect = ink
		texts = append(texts, m)
	}
	return faults
}

func (p *Driver) HasFocusRing(around layout.Rect) bool {
	for _, m := range p.Page.Marks {
		if m.Kind == paint.Outline && (m.Color == p.Page.Text || m.Color == theme.Dark.Text) && m.Thickness == 2 && around.Contains(m.Rect.Centre()) {
			return true
		}
	}
	return false
}

const ShortestWay = "RDDLUURRDDLURDLLUURRDDLLUU"
