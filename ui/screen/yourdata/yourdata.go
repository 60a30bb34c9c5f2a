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

// Page is the page "Your data".
type Page struct {
	*screen.Env

	bin    []datadir.Removed // latest first
	isRead bool
}

// New starts to read the bin.
func New(env *screen.Env) *Page {
	s := &Page{Env: env}
	s.readBin()
	return s
}

// Body is what the settings show under the page's tab.
func (s *Page) Body(p screen.Page) view.Element {
	return view.Column(s.folderPanel(p), view.Grow(s.binPanel(p))).Gap(view.SectionGap(p.Page))
}

func (s *Page) folderPanel(p screen.Page) view.Element {
	return view.Panel(view.Row(
		view.Grow(view.Column(
			view.Titled(p.Say("data.folder"), p.Say("data.about_folder")),
			view.Detail(scores.Printable(s.Disk.Store.Dir())),
		)),
		view.Button("open_folder", p.Say("data.open_folder"), s.openFolder).Icon(icon.OpenFolder),
	))
}

func (s *Page) openFolder() {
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
