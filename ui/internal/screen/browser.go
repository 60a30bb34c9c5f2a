package screen

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/picture"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/work"
	"slidepuzzle/ui/internal/host/filedialog"
	"slidepuzzle/ui/internal/kit/icon"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// browser picks a file in builds that have no system dialog.
type browser struct {
	nav     *navigator
	gallery *gallery.Gallery
	loop    *work.Loop

	request filedialog.Request
	chosen  func(path string)
	places  []place

	dir      string
	listing  *listing // nil while the folder is being read
	scroller widget.Scroller
	cancel   context.CancelFunc
}

// place is one of the usual folders, and the key of its name.
type place struct{ key, dir string }

type listing struct {
	items []item
	err   error
}

type item struct {
	name, sortName string
	folder         bool
}

func (s *browser) begin() {
	s.cancel = func() {}
	s.places = slices.DeleteFunc([]place{
		{"browser.home", xdg.Home}, {"pictures.title", xdg.UserDirs.Pictures},
		{"browser.downloads", xdg.UserDirs.Download}, {"browser.desktop", xdg.UserDirs.Desktop},
	}, func(at place) bool { return !isFolder(at.dir) })
	s.enter(s.request.Folder)
}

func (s *browser) leave() { s.cancel() }

func (s *browser) enter(dir string) {
	s.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	s.dir, s.listing, s.cancel = dir, nil, cancel
	s.scroller.JumpTo(0)
	s.loop.Go(ctx, func() func() {
		read := list(dir, s.request.Extensions)
		return func() { s.listing = read }
	})
}

// list reads a folder's folders, then its files with one of the extensions.
func list(dir string, extensions []string) *listing {
	entries, err := os.ReadDir(dir)
	var folders, files []item
	for _, entry := range entries {
		it := item{entry.Name(), strings.ToLower(entry.Name()), entry.IsDir()}
		if entry.Type()&fs.ModeSymlink != 0 {
			it.folder = isFolder(filepath.Join(dir, it.name))
		}
		switch {
		case strings.HasPrefix(it.name, "."):
		case it.folder:
			folders = append(folders, it)
		case slices.Contains(extensions, strings.TrimPrefix(filepath.Ext(it.sortName), ".")):
			files = append(files, it)
		}
	}
	byName := func(a, b item) int { return cmp.Compare(a.sortName, b.sortName) }
	slices.SortStableFunc(folders, byName)
	slices.SortStableFunc(files, byName)
	return &listing{append(folders, files...), err}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (s *browser) goUp() { s.enter(filepath.Dir(s.dir)) }

func (s *browser) handle(e input.Event) bool {
	up := e.Kind == input.KeyDown && e.Key == input.Backspace
	if up {
		s.goUp()
	}
	return up
}

func (s *browser) view(p page) {
	_, body := viewHeader(p, s.request.Title, 1100, s.nav.back)
	s.viewPlaces(p, body.CutTop(38, 6))
	path := []rune(scores.Printable(s.dir))
	line := body.CutTop(26, 8)
	for len(path) > 2 && p.Ruler.Width(string(path), theme.Small) > line.W { // the end of a path says the most
		path = append([]rune{'…'}, path[min(5, len(path)-1):]...)
	}
	p.Label(line, string(path), theme.Small, p.Muted, widget.Left)
	switch {
	case s.listing == nil:
		p.Busy(body.Centre())
	case s.listing.err != nil:
		p.Placeholder(p.Surface(body), icon.Folder, p.Say("browser.unreadable"), p.Say("browser.elsewhere"), nil)
	case len(s.listing.items) == 0:
		p.Placeholder(p.Surface(body), icon.Folder, p.Say("browser.empty"), p.Say("browser.elsewhere"), nil)
	default:
		viewCards(p, body, &s.scroller, len(s.listing.items), pictureWidth, 26, func(i int, r layout.Rect) { s.viewItem(p, r, s.listing.items[i]) })
		p.Primary = "file:" + s.listing.items[0].name
	}
}

func (s *browser) viewPlaces(p page, r layout.Rect) {
	buttons := []widget.Button{{ID: "up", Label: p.Say("browser.up"), Icon: icon.Up, Repeats: true}}
	if filepath.Dir(s.dir) != s.dir {
		buttons[0].Press = s.goUp
	}
	for _, at := range s.places {
		buttons = append(buttons, widget.Button{ID: at.key, Label: p.Say(at.key), On: at.dir == s.dir, Press: func() { s.enter(at.dir) }})
	}
	p.Buttons(r, len(buttons), 6, buttons...)
}

func (s *browser) viewItem(p page, r layout.Rect, it item) {
	path := filepath.Join(s.dir, it.name)
	p.Tile(widget.Control{ID: "file:" + it.name, Rect: r, Group: "files", Press: func() {
		if it.folder {
			s.enter(path)
			return
		}
		s.nav.back()
		s.chosen(path)
	}}, false)
	inside := r.Inset(6, 6)
	thumb := inside.CutTop(inside.W, 4)
	p.Label(inside, scores.Printable(it.name), theme.Small, p.Text, widget.Centre)
	if it.folder {
		p.Icon(thumb.Inset(thumb.W*0.16, thumb.W*0.16), icon.Folder, p.Star)
		return
	}
	if picture.HasPictureName(it.name) && !r.Intersect(p.Clip).Empty() {
		if img := s.gallery.FileThumbnail(path); img != nil {
			p.Picture(thumb, theme.Radius-3, img)
			return
		}
	}
	p.Fill(thumb, theme.Radius-3, p.Raised)
	p.Label(thumb, strings.ToUpper(strings.TrimPrefix(filepath.Ext(it.name), ".")), theme.Heading, p.Muted, widget.Centre)
}
