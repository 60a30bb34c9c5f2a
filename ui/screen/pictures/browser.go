package pictures

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/picture"
	"slidepuzzle/scores"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Browser picks files or a folder, where the system has no dialog that can.
type Browser struct {
	*screen.Env

	request filedialog.Request
	chosen  func(paths []string)
	places  []place

	Dir      string
	listing  *listing // nil while the folder is being read
	ticked   []string // paths, from any folder
	scroller widget.Scroller
	cancel   context.CancelFunc
}

// NewBrowser asks for files, and calls chosen with them.
func NewBrowser(env *screen.Env, request filedialog.Request, chosen func(paths []string)) *Browser {
	s := &Browser{Env: env, request: request, chosen: chosen}
	s.begin()
	return s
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

func (s *Browser) begin() {
	s.cancel = func() {}
	s.places = slices.DeleteFunc([]place{
		{"browser.home", xdg.Home}, {"pictures.title", xdg.UserDirs.Pictures},
		{"browser.downloads", xdg.UserDirs.Download}, {"browser.desktop", xdg.UserDirs.Desktop},
	}, func(at place) bool { return !screen.IsFolder(at.dir) })
	s.Enter(s.request.Folder)
}

func (s *Browser) Leave() {
	s.cancel()
	s.Gallery.StopBrowsing()
}

func (s *Browser) choose(paths ...string) {
	s.Nav.Back()
	s.chosen(paths)
}

func (s *Browser) tick(path string) {
	if i := slices.Index(s.ticked, path); i >= 0 {
		s.ticked = slices.Delete(s.ticked, i, i+1)
	} else {
		s.ticked = append(s.ticked, path)
	}
}

func (s *Browser) Enter(dir string) {
	s.Leave()
	ctx, cancel := context.WithCancel(context.Background())
	s.Dir, s.listing, s.cancel = dir, nil, cancel
	s.scroller.JumpTo(0)
	s.Disk.Loop.Go(ctx, func() func() {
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
			it.folder = screen.IsFolder(filepath.Join(dir, it.name))
		}
		switch {
		case gallery.IsClutter(it.name):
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

func (s *Browser) goUp() { s.Enter(filepath.Dir(s.Dir)) }

func (s *Browser) Handle(e input.Event) bool {
	up := e.Kind == input.KeyDown && e.Key == input.Backspace
	if up {
		s.goUp()
	}
	return up
}

func (s *Browser) View(p screen.Page) {
	_, body := screen.ViewHeader(p, s.request.Title, 1100, s.Nav.Back)
	s.viewPlaces(p, body.CutTop(38, 6))
	path := []rune(scores.Printable(s.Dir))
	line := body.CutTop(26, 8)
	for len(path) > 2 && p.Ruler.Width(string(path), theme.Small) > line.W { // the end of a path says the most
		path = append([]rune{'…'}, path[min(5, len(path)-1):]...)
	}
	p.Label(line, string(path), theme.Small, p.Muted, widget.Left)
	if s.request.Pick != filedialog.OneFile {
		s.viewFoot(p, body.CutBottom(theme.ButtonHeight, theme.Gap))
	}
	switch {
	case s.listing == nil:
		p.Busy(body.Centre())
	case s.listing.err != nil:
		p.Placeholder(p.Surface(body), icon.Folder, p.Say("browser.unreadable"), p.Say("browser.elsewhere"), nil)
	case len(s.listing.items) == 0:
		p.Placeholder(p.Surface(body), icon.Folder, p.Say("browser.empty"), p.Say("browser.elsewhere"), nil)
	default:
		screen.ViewCards(p, body, &s.scroller, len(s.listing.items), pictureWidth, 26, func(i int, r layout.Rect) { s.viewItem(p, r, s.listing.items[i]) })
		p.Primary = cmp.Or(p.Primary, "file:"+s.listing.items[0].name)
	}
}

// viewFoot offers to add the pictures that are ticked, or else the whole folder.
func (s *Browser) viewFoot(p screen.Page, r layout.Rect) {
	add := widget.Button{ID: "add", Label: p.Say("browser.add_folder"), Icon: icon.AddFolder}
	if s.listing != nil && len(s.listing.items) > 0 {
		add.Press = func() { s.choose(s.Dir) }
	}
	if s.request.Pick == filedialog.WholeFolder {
		add.Look = widget.Primary
	}
	if len(s.ticked) == 0 {
		p.Button(r.CutRight(200, theme.Gap), add)
		p.Paragraph(r.Middle(r.W, p.HeightOf(p.Say("browser.how"), theme.Small, r.W)), p.Say("browser.how"), theme.Small, p.Muted, widget.Left)
		return
	}
	add.Label, add.Icon, add.Look = p.Say("browser.add", p.Count("pictures", len(s.ticked))), icon.Album, widget.Primary
	add.Press = func() { s.choose(s.ticked...) }
	p.Button(r.CutRight(200, theme.Gap), add)
	p.Button(r.CutLeft(130, 0), widget.Button{ID: "untick", Label: p.Say("browser.untick"), Look: widget.Link, Press: func() { s.ticked = nil }})
}

func (s *Browser) viewPlaces(p screen.Page, r layout.Rect) {
	buttons := []widget.Button{{ID: "up", Label: p.Say("browser.up"), Icon: icon.Up, Repeats: true}}
	if filepath.Dir(s.Dir) != s.Dir {
		buttons[0].Press = s.goUp
	}
	for _, at := range s.places {
		buttons = append(buttons, widget.Button{ID: at.key, Label: p.Say(at.key), On: at.dir == s.Dir, Press: func() { s.Enter(at.dir) }})
	}
	p.Buttons(r, len(buttons), 6, buttons...)
}

func (s *Browser) viewItem(p screen.Page, r layout.Rect, it item) {
	path := filepath.Join(s.Dir, it.name)
	tickable, ticked := !it.folder && s.request.Pick != filedialog.OneFile, slices.Contains(s.ticked, path)
	control := widget.Control{ID: "file:" + it.name, Rect: r, Group: "files", Press: func() { s.choose(path) }}
	switch {
	case it.folder:
		control.Press = func() { s.Enter(path) }
	case len(s.ticked) > 0:
		control.Press = func() { s.tick(path) }
	}
	control.Key = func(e input.Event) bool {
		ticks := tickable && e.Kind == input.KeyDown && e.Key == input.Space
		if ticks && !e.Repeat {
			s.tick(path)
		}
		return ticks
	}
	p.Tile(control, ticked)
	inside := r.Inset(6, 6)
	thumb := inside.CutTop(inside.W, 4)
	p.Label(inside, scores.Printable(it.name), theme.Small, p.Text, widget.Centre)
	if it.folder {
		p.Icon(thumb.Inset(thumb.W*0.16, thumb.W*0.16), icon.Folder, p.Star)
		return
	}
	if s.viewFile(p, thumb, path); tickable {
		viewTickBox(p, thumb, widget.Control{ID: "tick:" + it.name, PointerOnly: true, Repeats: true, Press: func() { s.tick(path) }}, ticked)
	}
}

// viewFile shows a file's thumbnail, or its extension while there is none.
func (s *Browser) viewFile(p screen.Page, r layout.Rect, path string) {
	if picture.HasPictureName(path) && !r.Intersect(p.Clip).Empty() {
		if img := s.Gallery.FileThumbnail(path); img != nil {
			p.Picture(r, theme.Radius-3, img)
			return
		}
	}
	p.Fill(r, theme.Radius-3, p.Raised)
	p.Label(r, strings.ToUpper(strings.TrimPrefix(filepath.Ext(path), ".")), theme.Heading, p.Muted, widget.Centre)
}

// viewTickBox puts a box to tick in the top left corner of a picture.
func viewTickBox(p screen.Page, picture layout.Rect, c widget.Control, ticked bool) {
	c.Rect = layout.Rect{X: picture.X, Y: picture.Y, W: 40, H: 40}
	p.Control(c)
	disc := c.Rect.Inset(7, 7)
	if ticked {
		p.Fill(disc, disc.W, theme.Accent)
		p.Icon(disc.Inset(3, 3), icon.Check, theme.OnAccent)
		return
	}
	p.Fill(disc, disc.W, theme.Fade(theme.Badge, 0.6))
	p.Outline(disc, disc.W, 1.5, theme.White)
}
