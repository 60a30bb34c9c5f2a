package screen

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"slidepuzzle/scores"
	"slidepuzzle/ui/gift"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

var errBadFileName = errors.New("not a file's name")

// saveForm asks where a gift should go, in builds that have no system dialog
// and whenever saving has failed.
type saveForm struct {
	sender *send

	gift         gift.Gift
	name, folder *widget.Editor
	places       []usualFolder

	// refusal holds only for as long as the fields name refused.
	refusal error
	refused string
}

// usualFolder is a place to save in, and the key of its name.
type usualFolder struct{ key, dir string }

func newSaveForm(sender *send, g gift.Gift, path string, refusal error) *saveForm {
	const longestFileName, longestPath = 200, 1000
	places := slices.DeleteFunc([]usualFolder{
		{"browser.home", xdg.Home}, {"browser.desktop", xdg.UserDirs.Desktop},
		{"send.documents", xdg.UserDirs.Documents}, {"browser.downloads", xdg.UserDirs.Download},
	}, func(at usualFolder) bool { return !isFolder(at.dir) })
	return &saveForm{
		sender: sender, gift: g, places: places, refusal: refusal, refused: path,
		name: widget.NewEditor(filepath.Base(path), longestFileName), folder: widget.NewEditor(filepath.Dir(path), longestPath),
	}
}

func (s *saveForm) path() string {
	folder := strings.TrimSpace(s.folder.Text())
	if !filepath.IsAbs(folder) { // a window has no working directory that its player knows of
		folder = filepath.Join(xdg.Home, strings.TrimPrefix(folder, "~"))
	}
	return filepath.Join(folder, asPage(strings.TrimSpace(s.name.Text())))
}

func (s *saveForm) trouble() error {
	if s.path() != s.refused {
		return nil
	}
	return s.refusal
}

func (s *saveForm) save(replace bool) {
	if name := strings.TrimSpace(s.name.Text()); name == "" || strings.ContainsAny(name, `/\`) {
		s.refusal, s.refused = errBadFileName, s.path()
	} else if !s.sender.busy {
		s.sender.save(s.gift, s.path(), replace)
	}
}

func (s *saveForm) view(p page) {
	body, buttons := viewDialog(p, p.Say("send.save_title"), 246)
	// Enter never replaces a file, as it may only be the last press repeated.
	keep := func() { s.save(false) }
	p.Label(body.CutTop(24, 0), p.Say("send.file_name"), theme.Caption, p.Muted, widget.Left)
	p.Field(body.CutTop(theme.ButtonHeight, 6), widget.Field{ID: "file_name", Editor: s.name, Enter: keep})
	p.Label(body.CutTop(24, 0), p.Say("send.folder"), theme.Caption, p.Muted, widget.Left)
	p.Field(body.CutTop(theme.ButtonHeight, 8), widget.Field{ID: "folder", Editor: s.folder, Enter: keep, ShowEnd: true})
	var places []widget.Button
	for _, at := range s.places {
		places = append(places, widget.Button{ID: at.key, Label: p.Say(at.key), On: at.dir == s.folder.Text(), Press: func() { s.folder.Set(at.dir) }})
	}
	p.Buttons(body.CutTop(36, theme.Gap), max(1, len(places)), 6, places...)
	p.Paragraph(body, s.warning(p), theme.Small, p.Warning, widget.Left)

	accept := widget.Button{ID: "ok", Label: p.Say("send.save_now"), Look: widget.Primary, Press: keep}
	if errors.Is(s.trouble(), fs.ErrExist) {
		accept = widget.Button{ID: "replace", Label: p.Say("send.replace"), Press: func() { s.save(true) }}
		p.Primary = "file_name"
	}
	p.Buttons(buttons, 2, theme.Gap, widget.Button{ID: "cancel", Label: p.Say("common.cancel"), Press: s.sender.nav.back}, accept)
}

func (s *saveForm) warning(p page) string {
	switch err := s.trouble(); {
	case err == nil:
		return ""
	case errors.Is(err, errBadFileName):
		return p.Say("send.bad_name")
	case errors.Is(err, fs.ErrExist):
		return p.Say("send.exists", fileName(s.refused))
	case errors.Is(err, fs.ErrNotExist):
		return p.Say("send.no_folder")
	case errors.Is(err, fs.ErrPermission):
		return p.Say("send.read_only")
	case errors.Is(err, gift.ErrNotAFile):
		return p.Say("send.not_a_file")
	default:
		return failure("send.failed", err)(p.Language)
	}
}

// giftSaved says where a gift is, and what to do with it.
type giftSaved struct {
	nav *navigator

	path string
}

func (s *giftSaved) copyToClipboard() { s.nav.copyText(s.path, line("send.path_copied")) }

func (s *giftSaved) view(p page) {
	const mostPathHeight = 160
	path, next := scores.Printable(s.path), p.Say("send.saved")
	pathHeight := min(mostPathHeight, p.HeightOf(path, theme.Strong, dialogWidth-2*theme.Pad)) + 2*theme.Gap
	body, buttons := viewDialog(p, p.Say("send.saved_title"), pathHeight+theme.Gap+p.HeightOf(next, theme.Body, dialogWidth))
	box := body.CutTop(pathHeight, theme.Gap)
	p.Fill(box, theme.Radius, p.Ground)
	p.Paragraph(box.Inset(theme.Pad, theme.Gap), path, theme.Strong, p.Text, widget.Centre)
	p.Paragraph(body, next, theme.Body, p.Muted, widget.Left)
	p.Buttons(buttons, 2, theme.Gap,
		s.nav.copyButton(p.Say("send.copy_path"), s),
		widget.Button{ID: "ok", Label: p.Say("common.ok"), Look: widget.Primary, Press: s.nav.back},
	)
}
