// Package preferences is the Settings screen.
package preferences

import (
	"slices"
	"strconv"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

var OptionPages = []settings.Page{settings.Game, settings.Look, settings.Keys}

// options is the settings screen. Its rows come from package settings.
type options struct {
	*screen.Env

	art       *gallery.Art
	tab       int
	scroller  widget.Scroller
	rebinding *settings.Binding
}

// New opens on the first page of settings.
func New(env *screen.Env) *options {
	return &options{Env: env}
}

func (s *options) Handle(e input.Event) bool {
	if s.rebinding == nil || e.Kind != input.KeyDown {
		return false
	}
	switch {
	case e.Key == input.Escape:
		s.rebinding = nil
	case e.Key == "" || e.Repeat || e.Ctrl:
	case !settings.CanBind(e.Key):
		s.Notices.Answer(screen.Line("settings.fixed_key"))
	default:
		// A key that is taken is swapped, so no action is left without one.
		for _, other := range settings.Bindings {
			if other.Action == s.Keys.ActionOf(e) {
				s.Profile.Set(other.Key.To(s.Keys.Bound()[s.rebinding.Action]))
				break
			}
		}
		s.Profile.Set(s.rebinding.Key.To(e.Key))
		s.rebinding = nil
	}
	return true
}

func (s *options) Update(screen.Moment) {
	s.art = s.Gallery.Art(settings.Picture.In(s.Profile.Settings), screen.NoFrame, screen.ChosenSize(s.Profile))
}

func (s *options) View(p screen.Page) {
	const rowGap, keysHeight = 6, 6*52 + 56
	_, body := screen.ViewHeader(p, p.Say("settings.title"), 1120, s.Nav.Back)
	if body.W >= 900 {
		s.viewPreview(p, body.CutLeft(body.W*0.36, p.Gap()))
	}
	labels := make([]string, len(OptionPages))
	for i, tab := range OptionPages {
		labels[i] = p.Say("settings." + string(tab))
	}
	p.Tabs(body.CutTop(42, theme.Gap), "page", labels, s.tab, func(i int) { s.tab, s.scroller, s.rebinding = i, widget.Scroller{}, nil })
	p.Primary = "page:" + strconv.Itoa(s.tab)

	tab := OptionPages[s.tab]
	rows, extra := float64(len(tab.Rows())), 0.0
	if tab == settings.Look {
		rows++ // the music
	}
	rowHeight := min(72, max(54, (body.H+rowGap)/rows-rowGap))
	if tab == settings.Keys {
		extra = max(keysHeight, min(body.H, 640)-rowHeight-rowGap) + rowGap
	}
	p.Scroll(body, "options", &s.scroller, rows*(rowHeight+rowGap)-rowGap+extra-0.01, func(r layout.Rect) {
		for _, row := range tab.Rows() {
			s.viewRow(p, r.CutTop(rowHeight, rowGap), row)
		}
		switch tab {
		case settings.Look:
			s.viewMusic(p, r)
		case settings.Keys:
			s.viewKeys(p, p.Surface(r))
		default:
		}
	})
}

// viewPreview shows a board as the settings make it, and whose settings they are.
func (s *options) viewPreview(p screen.Page, r layout.Rect) {
	v := board.Fit(p.Page, r.CutTop(r.W, p.Gap()), screen.ChosenSize(s.Profile), s.art)
	v.Numbers = screen.Numbering(s.Profile)
	v.Cover(p.Page)
	inside := p.Surface(r)
	inside = inside.Middle(inside.W, 150)
	head := inside.CutTop(44, theme.Gap)
	screen.ViewAvatar(p, head.CutLeft(head.H, 12), s.Profile.Player())
	p.Label(head, screen.PlayerName(p.Language, s.Profile.Player().Name()), theme.Heading, p.Text, widget.Left)
	p.Paragraph(inside, p.Say("settings.whose"), theme.Body, p.Muted, widget.Left)
}

// viewCaption writes a setting's name, and what it does if that needs saying.
func viewCaption(p screen.Page, r layout.Rect, name, detail string) {
	r = r.Middle(r.W, 44)
	if detail != "" {
		p.Label(r.CutBottom(20, 0), detail, theme.Small, p.Muted, widget.Left)
	}
	p.Label(r, name, theme.Strong, p.Text, widget.Left)
}

func (s *options) viewRow(p screen.Page, r layout.Rect, row settings.Row) {
	values, inside := s.Profile.Settings, r.Inset(theme.Pad, 0)
	name := p.Say("setting." + row.Key)
	if row.Toggle != nil {
		p.Tile(widget.Control{ID: row.Key, Rect: r, Press: func() { s.Profile.Flip(*row.Toggle) }}, false)
		p.Switch(inside.CutRight(50, theme.Gap), s.Profile.On(*row.Toggle))
		viewCaption(p, inside, name, p.Say("about."+row.Key))
		return
	}
	p.Glass(r, r.H/4, p.Panel)
	control := inside.CutRight(inside.W*0.68, theme.Gap).Middle(r.W, 40)
	viewCaption(p, inside, name, "")
	if row.Percent != nil {
		p.Label(control.CutRight(52, 0), strconv.Itoa(row.Percent.In(values))+"%", theme.Body, p.Muted, widget.Right)
		p.Slider(control, widget.Slider{ID: row.Key, Value: row.Percent.In(values), Max: 100, Step: 5, Set: func(v int) {
			if v != row.Percent.In(values) {
				s.Profile.Set(row.Percent.To(v))
				s.Sound(sound.Slide)
			}
		}})
		return
	}
	labels := make([]string, len(row.Choices))
	for i, choice := range row.Choices {
		if labels[i] = p.Say("choice." + choice); row.Key == settings.Language.Key && i > 0 {
			labels[i] = p.NameOf(choice)
		}
	}
	p.Tabs(control, row.Key, labels, slices.Index(row.Choices, row.Choice.In(values)), func(i int) { s.Profile.Set(row.Choice.To(row.Choices[i])) })
}

func (s *options) viewMusic(p screen.Page, r layout.Rect) {
	p.Glass(r, r.H/4, p.Panel)
	inside, tune := r.Inset(theme.Pad, 0), p.Say("settings.our_music")
	ours := widget.Button{ID: "our_music", Label: p.Say("settings.use_ours")}
	if path := settings.Music.In(s.Profile.Settings); path != "" {
		tune, ours.Press = screen.FileName(path), func() { s.Profile.Set(settings.Music.To("")) }
	}
	p.Buttons(inside.CutRight(inside.W*0.6, theme.Gap).Middle(r.W, 40), 2, 6, ours,
		widget.Button{ID: "own_music", Label: p.Say("settings.choose_music"), Press: func() { s.askForMusic(p) }})
	viewCaption(p, inside, p.Say("settings.music"), tune)
}

func (s *options) askForMusic(p screen.Page) {
	s.Files.Ask(filedialog.Request{
		Title: p.Say("settings.music_title"), Kind: "MP3, Ogg", Extensions: []string{"mp3", "ogg", "oga"}, Folder: screen.FirstFolder(xdg.UserDirs.Music),
	}, func(path string) { s.Profile.Set(settings.Music.To(path)) })
}

func (s *options) viewKeys(p screen.Page, r layout.Rect) {
	buttons := make([]widget.Button, len(settings.Bindings))
	for i := range settings.Bindings {
		b := &settings.Bindings[i]
		buttons[i] = widget.Button{ID: b.Key.Key, Label: p.Say("action." + string(b.Action)), Note: p.KeyLabel(b.Action), Press: func() { s.rebinding = b }}
		if s.rebinding == b {
			buttons[i].Note, buttons[i].On = p.Say("settings.press_key"), true
		}
	}
	reset := r.CutBottom(theme.ButtonHeight, theme.Pad)
	p.Buttons(r, 2, 8, buttons...)
	p.Button(reset, widget.Button{ID: "reset_keys", Label: p.Say("settings.reset_keys"), Look: widget.Link, Press: func() {
		for _, b := range settings.Bindings {
			s.Profile.Set(b.Key.To(b.Key.Default))
		}
	}})
}
