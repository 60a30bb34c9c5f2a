package send_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/picture"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/screen/send"
)

// sender is a player on the Send screen, with an empty Desktop and Documents.
type sender struct {
	*screentest.Driver
	screen    *send.Screen
	desktop   string
	documents string
}

func sending(t *testing.T, system filedialog.SaveFunc) *sender {
	t.Helper()
	s := &sender{Driver: screentest.New(t), desktop: t.TempDir(), documents: t.TempDir()}

	usual := xdg.UserDirs
	t.Cleanup(func() { xdg.UserDirs = usual })
	xdg.UserDirs.Desktop = s.desktop
	xdg.UserDirs.Documents = s.documents

	s.SaveDialog = system
	s.open()
	return s
}

func (s *sender) open() {
	s.ShowSend("dog", picture.Frame{})
	s.screen = s.Top().(*send.Screen)
	s.Await("the picture", s.screen.Idle)
	s.NextPage()
}

// clickAndWait presses a button, and waits for what comes of it.
func (s *sender) clickAndWait(ids ...string) {
	s.T.Helper()
	for _, id := range ids {
		s.Wait(time.Second) // so that no click is half of a double one
		s.Click(id)
		s.Await("the end of "+id, s.screen.Idle)
	}
}

func expectInFile(t *testing.T, path string, texts ...string) {
	t.Helper()
	data, err := os.ReadFile(path)
	screentest.Must(t, err)
	for _, text := range texts {
		if !strings.Contains(string(data), text) {
			t.Errorf("%s lacks %q", filepath.Base(path), text)
		}
	}
}

func TestTheGiftSavedIsTheOnePreviewed(t *testing.T) {
	s := sending(t, nil)
	s.clickAndWait("size:2", "difficulty:2")
	s.Retype("message", "Happy <b>birthday")
	s.Press(input.Enter)
	s.Handle(input.Event{Kind: input.Typed, Text: "Gran"})
	s.Retype("from", "Ada")
	s.Expect("A puzzle from Ada", "22 of 500")
	s.CheckLayout("send")

	s.clickAndWait("picture")
	s.CheckLayout("the choice of picture")
	s.clickAndWait("picture:balloons")
	deal := s.screen.Previewed()
	if deal.Size().Cols != 4 || deal.IsNearlySolved() {
		t.Errorf("a hard 4x4 is %v", deal)
	}

	s.clickAndWait("save")
	s.Retype("file_name", "For Gran")
	s.clickAndWait("send.documents")
	s.CheckLayout("the form for saving")
	s.clickAndWait("ok")
	s.CheckLayout("the saved gift")

	path := filepath.Join(s.documents, "For Gran.html")
	expectInFile(t, path, deal.String(), "Happy &lt;b&gt;birthday\nGran", "<bdi>Ada</bdi>", "[picture balloons]")
	s.Click("copy")
	s.ExpectCopied(path)

	s.GoHome()
	s.open()
	s.Expect("Happy <b>birthday")
}

func TestASavedGiftCanBeTriedAndFound(t *testing.T) {
	s := sending(t, nil)
	opened := make(chan string, 1)
	s.OpenFile = func(path string) error {
		opened <- path
		return nil
	}
	s.ShowInFolder = func(string) error { return errors.New("no file manager") }

	s.clickAndWait("save", "ok", "try")
	if path := <-opened; path != filepath.Join(s.desktop, "Puzzle.html") {
		t.Errorf("Try it opened %s", path)
	}
	s.clickAndWait("show")
	s.AwaitText("It could not be opened")
}

func TestASecondGiftGetsANameOfItsOwn(t *testing.T) {
	s := sending(t, nil)
	first := screentest.WriteFile(t, filepath.Join(s.desktop, "Puzzle.html"), "precious")
	s.clickAndWait("save", "ok")

	expectInFile(t, first, "precious")
	expectInFile(t, filepath.Join(s.desktop, "Puzzle 2.html"), "<!DOCTYPE html>")
}

func TestAnyFolderCanBeChosenWithoutTyping(t *testing.T) {
	s := sending(t, nil)
	elsewhere := t.TempDir()
	s.Files.System = func(filedialog.Request) (string, error) { return elsewhere, nil }

	s.clickAndWait("save", "other_folder")
	s.Await("the folder", func() bool { return !s.Files.Waiting })
	s.clickAndWait("ok")
	expectInFile(t, filepath.Join(elsewhere, "Puzzle.html"), "<!DOCTYPE html>")
}

func TestOurFormExplainsARefusalAndAsksBeforeReplacing(t *testing.T) {
	s := sending(t, nil)
	path := screentest.WriteFile(t, filepath.Join(s.desktop, "Old.html"), "precious")
	s.clickAndWait("save")

	s.Retype("file_name", "../up")
	s.clickAndWait("ok")
	s.Expect("with no / or")

	s.Retype("file_name", "Old")
	s.clickAndWait("send.documents")
	screentest.Must(t, os.Remove(s.documents))
	s.clickAndWait("ok")
	s.Expect("no longer there")

	s.clickAndWait("send.desktop", "ok")
	s.Expect("already a file named Old.html")
	s.CheckLayout("a refusal to save")
	s.Press(input.Enter)
	s.Await("the refusal", s.screen.Idle)
	expectInFile(t, path, "precious")

	s.clickAndWait("replace")
	expectInFile(t, path, "<!DOCTYPE html>")
}

func TestTheSystemsDialogIsTrustedOnlyForTheNameThatItGave(t *testing.T) {
	var answer string
	var failure error
	s := sending(t, func(filedialog.SaveRequest) (string, error) { return answer, failure })
	path := screentest.WriteFile(t, filepath.Join(s.desktop, "old.html"), "precious")

	s.clickAndWait("save") // which is cancelled
	if s.Dialog != nil {
		t.Fatalf("cancelling led to %s", s.Text())
	}

	answer = filepath.Join(s.desktop, "old")
	s.clickAndWait("save")
	s.Expect("already a file named old.html")
	expectInFile(t, path, "precious")

	answer = path
	s.clickAndWait("cancel", "save")
	expectInFile(t, path, "<!DOCTYPE html>")

	failure = errors.New("no GTK")
	s.clickAndWait("ok", "save")
	s.Expect("Save the puzzle", "Folder")
}

func TestAReplyIsReplayedOnThePictureThatWasSent(t *testing.T) {
	const reply = "I solved your puzzle! [slidepuzzle 1 2 3/4 5 6/0 7 8 L2 4.2s] "

	for named, want := range map[string]string{"balloons": "balloons", "0123456789abcdef": gallery.Numbers} {
		p := screentest.New(t)
		p.PasteText(reply + "[picture " + named + "]")
		if got := p.Top().(screen.Pictured).Picture(); got != want {
			t.Errorf("a reply that names %s is replayed on %s", named, got)
		}
	}
}

func TestAPhotoFromAFileTakesThePicturesPlace(t *testing.T) {
	s := sending(t, nil)
	photo := screentest.WritePicture(t, filepath.Join(t.TempDir(), "Rome.png"), 300, 300)
	s.Files.System = func(filedialog.Request) (string, error) { return photo, nil }

	s.clickAndWait("picture", "open")
	s.Await("the photo", func() bool { return s.screen.Picture() != "dog" && s.screen.Idle() })
	id := s.screen.Picture()

	s.clickAndWait("picture", "picture:dog", "picture", "picture:"+id, "save", "ok")
	expectInFile(t, filepath.Join(s.desktop, "Puzzle.html"), "[picture "+id+"]")
}

func TestTheGamesOwnBrowserLeadsBackToTheForm(t *testing.T) {
	s := sending(t, nil)
	s.clickAndWait("save")
	s.Retype("file_name", "For Gran")
	s.clickAndWait("send.documents", "other_folder")
	s.Expect("Choose a folder for the puzzle")
	s.Await("the folder to be read", func() bool { return s.Page.Find("add") != nil })

	s.clickAndWait("add", "ok")
	expectInFile(t, filepath.Join(s.documents, "For Gran.html"), "<!DOCTYPE html>")
}
