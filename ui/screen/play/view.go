package play

import (
	"cmp"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// largeText is the text scale above which a panel holds little more than one note.
const largeText = 1.25

// isRoomy reports whether a picture fits beside the board with a note under it.
func isRoomy(p screen.Page) bool {
	const leastHeight = 640
	return p.Wide() && p.TextScale() <= largeText && p.Bounds.H >= leastHeight*p.TextScale()
}

// hasRoomUnderBoard reports whether a tall window has room for the reference too.
func hasRoomUnderBoard(p screen.Page, art *gallery.Art) bool {
	const leastRoom = 450
	return p.Bounds.H-p.Bounds.W/art.Aspect() > leastRoom*p.TextScale()
}

// View is part of [screen.Screen].
func (s *Screen) View(p screen.Page) {
	description := s.Game.Mode().Describe(p.Language)
	title := cmp.Or(description.Title, titleOf(s.Env, s.Art))
	stage := view.Stage{
		Title:  title + ", " + description.Kind,
		Aspect: s.Art.Aspect(),
		Board:  func(_ *widget.Page, room layout.Rect) { s.drawBoard(p, room) },
	}

	pause := s.actionButton(p, settings.Pause, icon.Pause, view.IconButton)
	switch {
	case s.Game.Display().Wordless:
		stage.Back = exitButton(p, s.Nav, view.IconButton)
		stage.Body = view.Middle(s.reference(p).ShrinksTo(theme.ToolSide))
	case p.TextScale() > largeText: // the head may be scrolled out of view
		stage.Back = pause
		stage.Head = titles(title, description.Kind)
		stage.Body = s.style.body(p)
	default:
		stage.Head = view.Row(view.Grow(titles(title, description.Kind)), s.style.headFigures(p), pause).NoStack()
		stage.Body = s.style.body(p)
	}
	stage.Tools = evenRow(append(s.style.tools(p), s.peekTool(p)))
	stage.Show(p.Page)

	if s.Game.Paused() && s.Nav.Front() == screen.Screen(s) {
		s.viewPause(p, description)
	}
}

func titleOf(env *screen.Env, art *gallery.Art) string {
	id := art.ID
	if art.Err != nil {
		id = gallery.Numbers
	}
	return env.Gallery.Title(env.Language, id)
}

func titles(title, kind string) view.Element {
	const mostLines = 2 // the name of a photo or an album can be of any length
	return view.Column(view.Heading(title).MaxLines(mostLines), view.Detail(kind).MaxLines(mostLines)).Gap(0)
}

func evenRow(buttons []*view.Pressable) view.Element {
	const fullRow = 3
	elements := make([]view.Element, len(buttons))
	for i, button := range buttons {
		elements[i] = button
	}
	if len(buttons) < fullRow {
		return view.Centred(view.Even(elements...).Gap(theme.Section))
	}
	return view.Even(elements...)
}

func (s *Screen) drawBoard(p screen.Page, room layout.Rect) {
	v := board.Fit(p.Page, room, s.Motion.Board.Size(), s.Art)
	v.LargeNumbers = s.Profile.On(settings.LargeNumbers)
	v.Tray(p.Page)
	s.boardRoom = room

	switch {
	case s.Game.Paused(): // the tray stays empty
	case s.isPeeking():
		// The tiles are drawn and then rubbed out, so that their controls stay as they are.
		marks := len(p.Marks)
		s.style.drawTiles(p, v)
		p.Marks = p.Marks[:marks]
		s.style.drawWhole(p, v)
		if p.Now.Before(s.peek.until) {
			p.ChangesAt(s.peek.until)
		}
	default:
		s.style.drawTiles(p, v)
	}
}

// reference is the whole picture in small. Pressing it peeks.
func (s *Screen) reference(p screen.Page) *view.Drawing {
	picture := view.Canvas(func(_ *widget.Page, r layout.Rect) { s.drawReference(p, r) })
	return picture.Aspect(max(1, s.Art.Aspect()))
}

func (s *Screen) drawReference(p screen.Page, r layout.Rect) {
	const unknownShare = 0.42
	if s.Game.Setup().Surprise {
		p.Glass(r, theme.Radius, p.Raised)
		p.Icon(r.Middle(r.W*unknownShare, r.H*unknownShare), icon.Help, p.Muted)
		return
	}
	if min(r.W, r.H) >= theme.MinTarget {
		p.Control(widget.Control{ID: "reference", Rect: r, PointerOnly: true, Pointer: s.holdPeek})
	}

	v := board.View{
		Grid: board.FitGrid(r, s.Motion.Board.Size(), s.Art.Aspect(), p.Scale),
		Art:  s.Art,
	}
	if s.Art.Image != nil {
		p.Shadow(v.Grid.Area(), theme.Radius, theme.ButtonBlur, theme.LightShadow)
	}
	s.style.drawWhole(p, v)
}

// buttonKind makes a button that has a name and an icon, as [view.Tool] and [view.IconButton] do.
type buttonKind func(id, name string, symbol icon.Icon, press func()) *view.Pressable

// labelled is the buttonKind of a usual button.
func labelled(id, name string, symbol icon.Icon, press func()) *view.Pressable {
	return view.Button(id, name, press).Icon(symbol)
}

// toolKind is the kind of button under the board: one with no words, for a player who cannot read.
func (s *Screen) toolKind() buttonKind {
	if s.Game.Display().Wordless {
		return largeIconButton
	}
	return view.Tool
}

func largeIconButton(id, name string, symbol icon.Icon, press func()) *view.Pressable {
	return view.IconButton(id, name, symbol, press).Large().Pill()
}

// actionButton is the button that does what the key of an action does.
func (s *Screen) actionButton(
	p screen.Page, action settings.Action, symbol icon.Icon, kind buttonKind,
) *view.Pressable {
	return s.namedActionButton(p, action, p.Say("action."+string(action)), symbol, kind)
}

func (s *Screen) namedActionButton(
	p screen.Page, action settings.Action, name string, symbol icon.Icon, kind buttonKind,
) *view.Pressable {
	return kind(string(action), name, symbol, func() { s.do(action) }).Shortcut(p.KeyLabel(action))
}

func (s *Screen) peekTool(p screen.Page) *view.Pressable {
	tool := s.actionButton(p, settings.Peek, icon.Picture, s.toolKind())
	return tool.Repeats().OnPointer(s.holdPeek).Enabled(!s.Game.Setup().Surprise)
}

// exitButton leaves a game for home, or for the screen that it was chosen from.
func exitButton(p screen.Page, nav screen.Nav, kind buttonKind) *view.Pressable {
	name := p.Say("common.home")
	symbol := icon.Home
	chooser := nav.GameChooser()
	if chooser != nil {
		name = chooser.Title(p.Language)
		symbol = icon.Tiles
	}
	return kind("menu", name, symbol, nav.CloseGame)
}
