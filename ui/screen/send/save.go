package send

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/gift"
	"slidepuzzle/ui/screen"
)

const pageExtension = "html"

// askWhereToSave uses the system's dialog where there is one that works, and otherwise our own form.
func (s *Screen) askWhereToSave() {
	if s.busy || !s.art.Ready {
		return
	}

	folder := screen.FirstFolder(s.folder, xdg.UserDirs.Desktop, xdg.UserDirs.Documents)
	name := freeName(folder, s.Language.Say("send.file"))
	if s.saveDialog == nil {
		s.Nav.Ask(newSaveForm(s, filepath.Join(folder, name), nil))
		return
	}

	s.askSystem(filedialog.SaveRequest{
		Title:     s.Language.Say("send.save_title"),
		Kind:      s.Language.Say("send.kind"),
		Extension: pageExtension,
		Folder:    folder,
		Name:      name,
	})
}

// freeName returns the first of "Puzzle.html", "Puzzle 2.html" and so on that is not in a folder.
func freeName(folder, stem string) string {
	name := withExtension(stem)
	for number := 2; exists(filepath.Join(folder, name)); number++ {
		name = withExtension(fmt.Sprintf("%s %d", stem, number))
	}
	return name
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// withExtension makes a file's name one that opens in a browser.
func withExtension(path string) string {
	extension := strings.ToLower(filepath.Ext(path))
	if extension == ".html" || extension == ".htm" {
		return path
	}
	return path + "." + pageExtension
}

func (s *Screen) askSystem(request filedialog.SaveRequest) {
	ask := s.saveDialog
	endWaiting := s.beginWaiting(screen.Line("send.dialog_open"))

	s.Disk.Loop.Go(context.Background(), func() func() {
		path, err := ask(request)
		return func() {
			endWaiting()
			s.takeSystemsAnswer(path, err)
		}
	})
}

// takeSystemsAnswer gets an empty path if the player has cancelled.
func (s *Screen) takeSystemsAnswer(path string, err error) {
	switch {
	case err != nil:
		s.saveDialog = nil
		s.askWhereToSave()
	case path != "":
		// The dialog has asked about replacing a file, but only under the name that it was given.
		mayReplace := withExtension(path) == path
		s.save(withExtension(path), mayReplace)
	}
}

// save writes the page. If that fails, our form says why and offers another try.
func (s *Screen) save(path string, replace bool) {
	if s.busy {
		return
	}
	if !s.art.Ready { // it was changed while the system's dialog was open
		s.Nav.Ask(newSaveForm(s, path, nil))
		return
	}

	puzzle := s.gift()
	s.Gallery.Keep(puzzle.PictureID) // the reply may come after the original has gone
	endWaiting := s.beginWaiting(screen.Line("send.saving"))

	s.Disk.Loop.QueueOn("gift", func() func() { // closing the window waits for a queue
		err := writePage(puzzle, path, replace)
		return func() {
			endWaiting()
			s.reportSaving(path, err)
		}
	})
}

func writePage(puzzle gift.Gift, path string, replace bool) error {
	page, err := puzzle.Page()
	if err != nil {
		return err
	}
	return gift.Save(path, page, replace)
}

func (s *Screen) reportSaving(path string, err error) {
	if err != nil {
		s.Nav.Ask(newSaveForm(s, path, err))
		return
	}
	s.folder = filepath.Dir(path)
	s.Nav.Ask(&savedDialog{Env: s.Env, path: path})
}

// beginWaiting says what the player is waiting for, until end is called.
func (s *Screen) beginWaiting(text screen.Message) (end func()) {
	waiting := &screen.Activity{Text: text}
	s.busy = true
	s.Notices.Begin(waiting)

	return func() {
		s.busy = false
		s.Notices.End(waiting)
	}
}
