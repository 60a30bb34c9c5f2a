package send

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/scores"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/gift"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

const longestFileName = 200

var errBadFileName = errors.New("not a file's name")

// saveForm asks where a gift should go, in builds that have no system dialog
// and whenever saving has failed.
type saveForm struct {
	parent *Screen
	name   *widget.Editor
	folder string
	usual  []usualFolder

	// refusal is why refusedPath could not be saved. It shows only while the form names that path.
	refusal     error
	refusedPath string
}

// usualFolder is a folder that most computers have, and the key of its name.
type usualFolder struct {
	key  string
	path string
}

func newSaveForm(parent *Screen, path string, refusal error) *saveForm {
	return &saveForm{
		parent:      parent,
		name:        widget.NewEditor(filepath.Base(path), longestFileName),
		folder:      filepath.Dir(path),
		usual:       usualFolders(),
		refusal:     refusal,
		refusedPath: path,
	}
}

func usualFolders() []usualFolder {
	candidates := []usualFolder{
		{key: "send.desktop", path: xdg.UserDirs.Desktop},
		{key: "send.documents", path: xdg.UserDirs.Documents},
		{key: "send.downloads", path: xdg.UserDirs.Download},
	}

	var found []usualFolder
	for _, candidate := range candidates {
		if folder.Exists(candidate.path) {
			found = append(found, candidate)
		}
	}
	return found
}

func (f *saveForm) fileName() string {
	return strings.TrimSpace(f.name.Text())
}

func (f *saveForm) path() string {
	return filepath.Join(f.folder, withExtension(f.fileName()))
}

func (f *saveForm) currentRefusal() error {
	if f.path() != f.refusedPath {
		return nil
	}
	return f.refusal
}

// isFileName also refuses, on Windows, a device's name and a name with a colon.
// A page that is saved under either would be in no file that the player could find.
func isFileName(name string) bool {
	return name != "" && !strings.ContainsAny(name, `/\`) && filepath.IsLocal(withExtension(name))
}

func (f *saveForm) save() {
	if !isFileName(f.fileName()) {
		f.refusal = errBadFileName
		f.refusedPath = f.path()
		return
	}
	f.parent.save(f.path(), false)
}

func (f *saveForm) replace() {
	f.parent.save(f.path(), true)
}

// browse comes back to the form once a folder is chosen.
func (f *saveForm) browse() {
	request := filedialog.Request{
		Pick:   filedialog.WholeFolder,
		Title:  f.parent.Language.Say("send.choose_folder"),
		Folder: screen.FirstFolder(f.folder),
	}
	f.parent.Files.Ask(request, func(folder string) {
		f.folder = folder
		f.parent.Nav.Ask(f)
	})
}

func (f *saveForm) View(p screen.Page) {
	accept := view.Button("ok", p.Say("send.save_now"), f.save).Primary()
	if errors.Is(f.currentRefusal(), fs.ErrExist) {
		// This is not the primary button: Enter may only be the last press repeated.
		accept = view.Button("replace", p.Say("send.replace"), f.replace)
	}

	view.Dialog{
		Title: p.Say("send.save_title"),
		Body: view.Column(
			view.Text(f.warning(p)).Warning(),
			view.Field("file_name", p.Say("send.file_name"), f.name).OnEnter(f.save).StartFocus(true),
			caption(p.Say("send.folder")),
			view.Text(scores.Printable(f.folder)),
			f.folderButtons(p),
		),
		Buttons: []view.Element{f.parent.CancelButton(), accept},
	}.Show(p.Page)
}

func (f *saveForm) folderButtons(p screen.Page) view.Element {
	var buttons []view.Element
	for _, usual := range f.usual {
		choose := func() { f.folder = usual.path }
		buttons = append(buttons, view.Button(usual.key, p.Say(usual.key), choose).Chosen(usual.path == f.folder))
	}

	other := view.Button("other_folder", p.Say("send.other_folder"), f.browse).Icon(icon.Folder)
	return view.Flow(widget.Left, append(buttons, other)...)
}

func (f *saveForm) warning(p screen.Page) string {
	err := f.currentRefusal()

	switch {
	case err == nil:
		return ""
	case errors.Is(err, errBadFileName):
		return p.Say("send.bad_name")
	case errors.Is(err, fs.ErrExist):
		return p.Say("send.exists", screen.FileName(f.refusedPath))
	case errors.Is(err, fs.ErrNotExist):
		return p.Say("send.no_folder")
	case errors.Is(err, fs.ErrPermission):
		return p.Say("send.read_only")
	case errors.Is(err, gift.ErrNotAFile):
		return p.Say("send.not_a_file")
	default:
		return p.Say("send.failed", p.Explain(err))
	}
}
