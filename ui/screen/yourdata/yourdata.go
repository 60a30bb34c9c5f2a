// Package yourdata is the page of the settings that holds the bin, and leads to the data folder.
package yourdata

import (
	"context"

	"slidepuzzle/game/datadir"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// Screen is the page "Your data".
type Screen struct {
	*screen.Env

	bin    []datadir.Removed // latest first
	isRead bool
}

// New starts to read the bin.
func New(env *screen.Env) *Screen {
	s := &Screen{Env: env}
	s.readBin()
	return s
}

// View is part of screen.Screen.
func (s *Screen) View(p screen.Page) {
	view.Screen{
		Title: p.Say("data.title"),
		Back:  s.BackButton().StartFocus(true),
		Body:  view.Column(s.folderPanel(p), view.Grow(s.binPanel(p))).Gap(view.SectionGap(p.Page)),
	}.Show(p.Page)
}

func (s *Screen) folderPanel(p screen.Page) view.Element {
	return view.Panel(view.Row(
		view.Grow(view.Column(
			view.Titled(p.Say("data.folder"), p.Say("data.about_folder")),
			view.Detail(scores.Printable(s.Disk.Store.Dir())),
		)),
		view.Button("open_folder", p.Say("data.open_folder"), s.openFolder).Icon(icon.OpenFolder),
	))
}

func (s *Screen) openFolder() {
	store := s.Disk.Store
	s.Disk.Loop.Go(context.Background(), func() func() {
		err := store.Create()
		if err == nil {
			err = s.OpenFile(store.Dir())
		}
		if err == nil {
			return nil
		}
		return func() { s.Notices.Answer(screen.Line("data.cannot_open")) }
	})
}
