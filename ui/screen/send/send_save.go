package send

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"slidepuzzle/scores"
	"slidepuzzle/ui/gift"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

var errBadFileName = errors.New("not a file's name")

// SaveForm asks where a gift should go, in builds that have no system dialog
// and whenever saving has failed.
type SaveForm struct {
	sender *Screen

	gift         gift.Gift
	name, Folder *widget.Editor
	places       []usualFolder

	// refusal holds only for as long as the fields name refused.
	refusal error
	refused string
}

// usualFolder is a place to save in, and the key of its name.
type usualFolder struct{ key, dir string }

func newSaveForm(sender *Screen, g gift.Gift, path string, refusal error) *SaveForm {
	const longestFileName, longestPath = 200, 1000
	places := slices.DeleteFunc([]usualFolder{
		{"browser.home", xdg.Home}, {"browser.desktop", xdg.UserDirs.Desktop},
		{"send.documents", xdg.UserDirs.Documents}, {"browser.downloads", xdg.UserDirs.Download},
	}, func(at usualFolder) bool { return !screen.IsFolder(at.dir) })
	return &SaveForm{
		sender: sender, gift: g, places: places, refusal: refusal, refused: path,
		name: widget.NewEditor(filepath.Base(path), longestFileName), Folder: widget.NewEditor(filepath.Dir(path), longestPath),
	}
}

func (s *SaveForm) path() string {
	folder := strings.TrimSpace(s.Folder.Text())
	if !filepath.IsAbs(folder) { // a window has no working directory that its player knows of
		folder = filepath.Join(xdg.Home, strings.TrimPrefix(folder, "~"))
	}
	return filepath.Join(folder, asPage(strings.TrimSpace(s.name.Text())))
}

func (s *SaveForm) trouble() error {
	if s.path() != s.refused {
		return nil
	}
	return s.refusal
}

func (s *SaveForm) save(replace bool) {
	if name := strings.TrimSpace(s.name.Text()); name == "" || strings.ContainsAny(name, `/\`) {
		s.refusal, s.refused = errBadFileName, s.path()
	} else if !s.sender.Busy {
		s.sender.save(s.gift, s.path(), replace)
	}
}

func (s *SaveForm) View(p screen.Page) {
	body, buttons := screen.ViewDialog(p, p.Say("send.save_title"), 246)
	// Enter never replaces a file, as it may only be the last press repeated.
	keep := func() { s.save(false) }
	p.Label(body.CutTop(24, 0), p.Say("send.file_name"), theme.Caption, p.Muted, widget.Left)
	p.Field(body.CutTop(theme.ButtonHeight, 6), widget.Field{ID: "file_name", Editor: s.name, Enter: keep})
	p.Label(body.CutTop(24, 0), p.Say("send.folder"), theme.Caption, p.Muted, widget.Left)
	p.Field(body.CutTop(theme.ButtonHeight, 8), widget.Field{ID: "folder", Editor: s.Folder, Enter: keep, ShowEnd: true})
	var places []widget.Button
	for _, at := range s.places {
		places = append(places, widget.Button{ID: at.key, Label: p.Say(at.key), On: at.dir == s.Folder.Text(), Press: func() { s.Folder.Set(at.dir) }})
	}
	p.Buttons(body.CutTop(36, theme.Gap), max(1, len(places)), 6, places...)
	p.Paragraph(body, s.warning(p), theme.Small, p.Warning, widget.Left)

	accept := widget.Button{ID: "ok", Label: p.Say("send.save_now"), Look: widget.Primary, Press: keep}
	if errors.Is(s.trouble(), fs.ErrExist) {
		accept = widget.Button{ID: "replace", Label: p.Say("send.replace"), Press: func() { s.save(true) }}
		p.Primary = "file_name"
	}
	p.Buttons(buttons, 2, theme.Gap, widget.Button{ID: "cancel", Label: p.Say("common.cancel"), Press: s.sender.Nav.Back}, accept)
}

func (s *SaveForm) warning(p screen.Page) string {
	switch err := s.trouble(); {
	case err == nil:
		return ""
	case errors.Is(err, errBadFileName):
		return p.Say("send.bad_name")
	case errors.Is(err, fs.ErrExist):
		return p.Say("send.exists", screen.FileName(s.refused))
	case errors.Is(err, fs.ErrNotExist):
		return p.Say("send.no_folder")
	case errors.Is(err, fs.ErrPermission):
		return p.Say("send.read_only")
	case errors.Is(err, gift.ErrNotAFile):
		return p.Say("send.not_a_file")
	default:
		return screen.Failure("send.failed", err)(p.Language)
	}
}

// giftSaved says where a gift is, and what to do with it.
type giftSaved struct {
	*screen.Env

	path string
}

func (s *giftSaved) CopyToClipboard() { s.CopyText(s.path, screen.Line("send.path_copied")) }

func (s *giftSaved) View(p screen.Page) {
	const mostPathHeight = 160
	path, next := scores.Printable(s.path), p.Say("send.saved")
	pathHeight := min(mostPathHeight, p.HeightOf(path, theme.Strong, screen.DialogWidth-2*theme.Pad)) + 2*theme.Gap
	body, buttons := screen.ViewDialog(p, p.Say("send.saved_title"), pathHeight+theme.Gap+p.HeightOf(next, theme.Body, screen.DialogWidth))
	box := body.CutTop(pathHeight, theme.Gap)
	p.Fill(box, theme.Radius, p.Ground)
	p.Paragraph(box.Inset(theme.Pad, theme.Gap), path, theme.Strong, p.Text, widget.Centre)
	p.Paragraph(body, next, theme.Body, p.Muted, widget.Left)
	p.Buttons(buttons, 2, theme.Gap,
		s.CopyButton(p.Say("send.copy_path"), s),
		widget.Button{ID: "ok", Label: p.Say("common.ok"), Look: widget.Primary, Press: s.Nav.Back},
	)
}
