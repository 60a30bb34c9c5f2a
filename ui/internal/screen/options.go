package screen

import (
	"slices"
	"strconv"

	"github.com/adrg/xdg"

	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/host/filedialog"
	"slidepuzzle/ui/internal/host/sound"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

var optionPages = []settings.Page{settings.Game, settings.Look, settings.Sound, settings.Keys}

// options is the settings screen. Its rows come from package settings.
type options struct {
	*App
	tab       int
	scroller  widget.Scroller
	rebinding *settings.Binding
}

func newOptions(a *App) *options { return &options{App: a} }

func (s *options) handle(e input.Event) bool {
	if s.rebinding == nil || e.Kind != input.KeyDown {
		return false
	}
	switch {
	case e.Key == input.Escape:
		s.rebinding = nil
	case e.Key == "" || e.Repeat || e.Ctrl:
	case !settings.CanBind(e.Key):
		s.notifyNow(s.Say("settings.fixed_key"))
	default:
		// A key that is taken is swapped, so no action is left without one.
		for _, other := range settings.Bindings {
			if other.Action == s.actionOf(e) {
				s.profile.Set(other.Key.To(s.rebinding.Key.In(s.profile.Settings)))
				break
			}
		}
		s.profile.Set(s.rebinding.Key.To(e.Key))
		s.rebinding = nil
	}
	return true
}

func (s *options) view(p *widget.Page) {
	const rowHeight, keysHeight = 64, 6*48 + 52
	_, body := s.viewHeader(p, s.Say("settings.title"), 720)
	labels := make([]string, len(optionPages))
	for i, page := range optionPages {
		labels[i] = s.Say("settings." + string(page))
	}
	p.Tabs(body.CutTop(40, theme.Pad), "page", labels, s.tab, func(i int) { *s = options{App: s.App, tab: i} })
	p.Primary = "page:" + strconv.Itoa(s.tab)

	page := optionPages[s.tab]
	extra := map[settings.Page]float64{settings.Sound: rowHeight, settings.Keys: keysHeight}[page]
	p.Scroll(body, "options", &s.scroller, float64(len(page.Rows()))*(rowHeight+8)+extra, func(r layout.Rect) {
		for _, row := range page.Rows() {
			s.viewRow(p, r.CutTop(rowHeight, 8), row)
		}
		switch page {
		case settings.Sound:
			s.viewMusic(p, r)
		case settings.Keys:
			s.viewKeys(p, r)
		default:
		}
	})
}

// viewCaption writes a setting's name, and what it does if that needs saying.
func viewCaption(p *widget.Page, r layout.Rect, name, detail string) {
	r = r.Middle(r.W, 44)
	if detail != "" {
		p.Label(r.CutBottom(20, 0), detail, theme.Small, p.Muted, widget.Left)
	}
	p.Label(r, name, theme.Strong, p.Text, widget.Left)
}

func (s *options) viewRow(p *widget.Page, r layout.Rect, row settings.Row) {
	values, inside := s.profile.Settings, r.Inset(theme.Pad, 0)
	name := s.Say("setting." + row.Key)
	if row.Toggle != nil {
		p.Card(widget.Control{ID: row.Key, Rect: r, Press: func() { s.flip(*row.Toggle) }}, false)
		p.Switch(inside.CutRight(50, theme.Gap), s.on(*row.Toggle))
		viewCaption(p, inside, name, s.Say("about."+row.Key))
		return
	}
	p.Fill(r, theme.Radius, p.Panel)
	control := inside.CutRight(inside.W*0.66, theme.Gap).Middle(r.W, 40)
	viewCaption(p, inside, name, "")
	if row.Percent != nil {
		p.Label(control.CutRight(52, 0), strconv.Itoa(row.Percent.In(values))+"%", theme.Body, p.Muted, widget.Right)
		p.Slider(control, widget.Slider{ID: row.Key, Value: row.Percent.In(values), Max: 100, Step: 5, Set: func(v int) {
			if v != row.Percent.In(values) {
				s.profile.Set(row.Percent.To(v))
				s.host.Play(sound.Slide)
			}
		}})
		return
	}
	labels := make([]string, len(row.Choices))
	for i, choice := range row.Choices {
		labels[i] = s.Say("choice." + choice)
	}
	p.Tabs(control, row.Key, labels, slices.Index(row.Choices, row.Choice.In(values)), func(i int) { s.profile.Set(row.Choice.To(row.Choices[i])) })
}

func (s *options) viewMusic(p *widget.Page, r layout.Rect) {
	p.Fill(r, theme.Radius, p.Panel)
	inside, tune := r.Inset(theme.Pad, 0), s.Say("settings.our_music")
	ours := widget.Button{ID: "our_music", Label: s.Say("settings.use_ours")}
	if path := settings.Music.In(s.profile.Settings); path != "" {
		tune, ours.Press = fileName(path), func() { s.profile.Set(settings.Music.To("")) }
	}
	p.Buttons(inside.CutRight(inside.W*0.6, theme.Gap).Middle(r.W, 40), 2, 6, ours,
		widget.Button{ID: "own_music", Label: s.Say("settings.choose_music"), Press: s.askForMusic})
	viewCaption(p, inside, s.Say("settings.music"), tune)
}

func (s *options) askForMusic() {
	s.askForFile(filedialog.Request{
		Title: s.Say("settings.music_title"), Kind: "MP3, Ogg", Extensions: []string{"mp3", "ogg", "oga"}, Folder: firstFolder(xdg.UserDirs.Music),
	}, func(path string) { s.profile.Set(settings.Music.To(path)) })
}

func (s *options) viewKeys(p *widget.Page, r layout.Rect) {
	buttons := make([]widget.Button, len(settings.Bindings))
	for i := range settings.Bindings {
		b := &settings.Bindings[i]
		buttons[i] = widget.Button{ID: b.Key.Key, Label: s.Say("action." + string(b.Action)), Note: s.keyLabel(b.Action), Press: func() { s.rebinding = b }}
		if s.rebinding == b {
			buttons[i].Note, buttons[i].On = s.Say("settings.press_key"), true
		}
	}
	reset := r.CutBottom(theme.ButtonHeight, theme.Pad)
	p.Buttons(r, 2, 8, buttons...)
	p.Button(reset, widget.Button{ID: "reset_keys", Label: s.Say("settings.reset_keys"), Look: widget.Link, Press: func() {
		for _, b := range settings.Bindings {
			s.profile.Set(b.Key.To(b.Key.Default))
		}
	}})
}
