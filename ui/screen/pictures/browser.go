package pictures

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/assets/picture"
	"slidepuzzle/scores"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// Browser picks files or a folder, where the system has no dialog that can.
type Browser struct {
	*screen.Env

	request filedialog.Request
	chosen  func(paths []string)
	places  []place

	dir         string
	listing     *listing // nil while the folder is being read
	ticked      []string // paths, from any folder
	stopListing context.CancelFunc
}

// place is one of the usual folders, and the key of its name.
type place struct {
	key string
	dir string
}

// NewBrowser opens the request's folder. It calls chosen with at least one path, or not at all.
func NewBrowser(env *screen.Env, request filedialog.Request, chosen func(paths []string)) *Browser {
	places := []place{
		{key: "browser.home", dir: xdg.Home},
		{key: "browser.pictures", dir: xdg.UserDirs.Pictures},
		{key: "browser.downloads", dir: xdg.UserDirs.Download},
		{key: "browser.desktop", dir: xdg.UserDirs.Desktop},
	}
	s := &Browser{
		Env:         env,
		request:     request,
		chosen:      chosen,
		places:      slices.DeleteFunc(places, func(at place) bool { return !folder.Exists(at.dir) }),
		stopListing: func() {},
	}
	s.enter(request.Folder)
	return s
}

// Dir is the folder that shows.
func (s *Browser) Dir() string { return s.dir }

// Leave is part of [screen.Leaver].
func (s *Browser) Leave() {
	s.stopListing()
	s.Gallery.StopBrowsing()
}

func (s *Browser) enter(dir string) {
	s.Leave()
	ctx, stop := context.WithCancel(context.Background())
	s.dir = dir
	s.listing = nil
	s.stopListing = stop
	s.Disk.Loop.Go(ctx, func() func() {
		read := list(dir, s.request.Extensions)
		return func() { s.listing = read }
	})
}

func (s *Browser) goUp() { s.enter(filepath.Dir(s.dir)) }

func (s *Browser) choose(paths ...string) {
	s.Nav.Back()
	s.chosen(paths)
}

func (s *Browser) tick(path string) {
	at := slices.Index(s.ticked, path)
	if at >= 0 {
		s.ticked = slices.Delete(s.ticked, at, at+1)
	} else {
		s.ticked = append(s.ticked, path)
	}
}

// Handle is part of [screen.Handler]. Backspace goes up.
func (s *Browser) Handle(e input.Event) bool {
	isUp := e.Kind == input.KeyDown && e.Key == input.Backspace
	if isUp {
		s.goUp()
	}
	return isUp
}

// View is part of [screen.Screen].
func (s *Browser) View(p screen.Page) {
	view.Screen{
		Title: s.request.Title,
		Back:  s.BackButton(),
		// The end of a path says the most.
		Subtitle: lastFolders(s.dir),
		Actions:  s.placeButtons(p),
		Body:     s.contents(p),
		Foot:     s.foot(p),
	}.Show(p.Page)
}

func lastFolders(dir string) string {
	const mostLetters = 48
	letters := []rune(scores.Printable(dir))
	if len(letters) <= mostLetters {
		return string(letters)
	}
	return "…" + string(letters[len(letters)-mostLetters:])
}

func (s *Browser) placeButtons(p screen.Page) []view.Element {
	up := view.Button("up", p.Say("browser.up"), s.goUp).Icon(icon.Up).Pill().Repeats()
	buttons := []view.Element{up.Enabled(filepath.Dir(s.dir) != s.dir)}
	for _, at := range s.places {
		buttons = append(buttons, view.Button(at.key, p.Say(at.key), func() { s.enter(at.dir) }).Pill())
	}
	return buttons
}

func (s *Browser) contents(p screen.Page) view.Element {
	const itemWidth = 140
	switch {
	case s.listing == nil:
		return view.Centred(view.Busy(p.Say("browser.reading")))
	case s.listing.err != nil:
		return view.Placeholder(icon.Folder, p.Say("browser.unreadable"), p.Say("browser.elsewhere"), nil)
	case len(s.listing.items) == 0:
		return view.Placeholder(icon.Folder, p.Say("browser.empty"), p.Say("browser.elsewhere"), nil)
	}
	card := func(i int) view.Element { return s.itemCard(p, s.listing.items[i]).StartFocus(i == 0) }
	// Each folder has a list of its own, which starts at the top.
	return view.List("files:"+s.dir, screen.FileName(s.dir), len(s.listing.items), card).Grid(itemWidth).Reveal(0)
}

// foot offers to add the pictures that are ticked, or else the whole folder.
func (s *Browser) foot(p screen.Page) view.Element {
	isReadable := s.listing != nil && s.listing.err == nil
	chooseFolder := func() { s.choose(s.dir) }
	switch {
	case s.request.Pick == filedialog.OneFile:
		return nil
	case len(s.request.Extensions) == 0:
		choose := view.Button("add", p.Say("browser.choose_folder"), chooseFolder).Icon(icon.Folder)
		return view.Aligned(widget.Right, choose.Look(view.Bright).Enabled(isReadable))
	case len(s.ticked) > 0:
		untick := view.Link("untick", p.Say("browser.untick"), func() { s.ticked = nil })
		add := view.Button("add", p.Count("add_pictures", len(s.ticked)), func() { s.choose(s.ticked...) })
		return view.Flow(widget.Right, untick, add.Icon(icon.Album).Look(view.Bright))
	}

	add := view.Button("add", p.Say("browser.add_folder"), chooseFolder).Icon(icon.AddFolder)
	add.Enabled(isReadable && len(s.listing.items) > 0)
	if s.request.Pick == filedialog.WholeFolder {
		return view.Aligned(widget.Right, add.Look(view.Bright))
	}
	return view.Row(view.Grow(view.Detail(p.Say("browser.how"))), add)
}

func (s *Browser) itemCard(p screen.Page, it item) *view.Pressable {
	const aspect = 1.2
	path := filepath.Join(s.dir, it.name)
	name := scores.Printable(it.name)
	caption := view.Text(name).Style(theme.Small).Centre().MaxLines(mostCaptionLines)
	if it.isFolder {
		symbol := view.Canvas(drawFolder).Aspect(aspect)
		card := view.Card("file:"+it.name, name, func() { s.enter(path) }, symbol, caption)
		return card.Value(p.Say("browser.folder")).Padding(cardMargin, cardMargin)
	}

	press := func() { s.choose(path) }
	if len(s.ticked) > 0 {
		press = func() { s.tick(path) }
	}
	thumbnail := view.Canvas(func(page *widget.Page, r layout.Rect) { s.drawFile(page, r, path) }).Aspect(aspect)
	card := view.Card("file:"+it.name, name, press, view.Corner(thumbnail, s.tickBox(p, it.name)), caption)
	if slices.Contains(s.ticked, path) {
		card.Chosen(true)
	}
	return card.Padding(cardMargin, cardMargin).OnKey(func(e input.Event) bool {
		ticks := s.request.Pick != filedialog.OneFile && e.Kind == input.KeyDown && e.Key == input.Space
		if ticks && !e.Repeat {
			s.tick(path)
		}
		return ticks
	})
}

// tickBox is for the pointer. The keyboard ticks with Space, and so need not step over each box.
func (s *Browser) tickBox(p screen.Page, name string) view.Element {
	const margin, opacity = 8, 0.6
	if s.request.Pick == filedialog.OneFile {
		return nil
	}
	path := filepath.Join(s.dir, name)
	return view.Canvas(func(page *widget.Page, r layout.Rect) {
		tick := func() { s.tick(path) }
		page.Control(widget.Control{ID: "tick:" + name, Rect: r, PointerOnly: true, Repeats: true, Press: tick})
		disc := r.Inset(margin, margin)
		if slices.Contains(s.ticked, path) {
			page.Fill(disc, disc.W, p.Accent)
			page.Icon(disc.Inset(theme.Tight, theme.Tight), icon.Check, theme.OnAccent)
			return
		}
		page.Fill(disc, disc.W, theme.Fade(theme.Badge, opacity))
		page.Outline(disc, disc.W, theme.Border, theme.White)
	}).Size(theme.MinTarget, theme.MinTarget)
}

func drawFolder(p *widget.Page, r layout.Rect) {
	margin := r.H / 8
	p.Icon(r.Inset(margin, margin), icon.Folder, p.Star)
}

// drawFile shows a file's thumbnail, or its extension while there is none.
func (s *Browser) drawFile(p *widget.Page, r layout.Rect, path string) {
	const longestExtension = 4
	if picture.HasPictureName(path) && isInView(p, r) {
		thumbnail := s.Gallery.FileThumbnail(path)
		if thumbnail != nil {
			p.Picture(r, pictureRadius, thumbnail)
			return
		}
	}
	p.Fill(r, pictureRadius, p.Raised)
	extension := strings.ToUpper(strings.TrimPrefix(filepath.Ext(path), "."))
	if len(extension) <= longestExtension {
		p.Write(r, extension, theme.Heading, p.Muted, widget.Centre)
	}
}
