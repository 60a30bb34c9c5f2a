package send_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/ui/app"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/screen/send"
)

// sending wins a game, and opens the Send screen with an empty folder to save in.
func sending(t *testing.T, system filedialog.SaveFunc) (p *screentest.Driver, folder string) {
	t.Helper()
	p = screentest.Playing(t, "1 2 3/4 5 6/0 7 8")
	p.SaveDialog = system
	p.ByHand("LL")
	p.Wait(time.Minute)
	p.Click("send")
	p.Await("the picture", func() bool { return p.Top().(*send.Screen).Art.Ready })
	p.Draft.Folder = t.TempDir()
	return p, p.Draft.Folder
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
	p, folder := sending(t, nil)
	p.Click("size:2", "difficulty:2")
	p.Retype("message", "Happy <b>birthday")
	p.Retype("from", "Ada")
	p.Expect("A puzzle from Ada", "Happy <b>birthday", "17/500")
	deal := p.Top().(*send.Screen).Deal.Board
	if deal.Size().Cols != 4 || deal.IsNearlySolved() {
		t.Errorf("a hard 4x4 is %v", deal)
	}
	p.SaveGift("save")
	p.Retype("file_name", "For Gran")
	p.SaveGift("ok")
	path := filepath.Join(folder, "For Gran.html")
	expectInFile(t, path, deal.String(), "Happy &lt;b&gt;birthday", "<bdi>Ada</bdi>", "data:image/jpeg")
	p.Click("copy")
	p.ExpectCopied(path)

	p.Press(input.Escape, input.Escape)
	p.Click("send")
	p.Expect("Happy <b>birthday")
}

func TestOurFormExplainsARefusalAndAsksBeforeReplacing(t *testing.T) {
	p, folder := sending(t, nil)
	path := screentest.WriteFile(t, filepath.Join(folder, "Puzzle.html"), "precious")
	p.SaveGift("save")
	for _, c := range []struct{ name, folder, says string }{
		{"../up", folder, "with no / or"},
		{"Puzzle", filepath.Join(folder, "gone"), "no such folder"},
		{"Puzzle", folder, "already a file named Puzzle.html"},
	} {
		p.Retype("file_name", c.name)
		p.Retype("folder", c.folder)
		p.SaveGift("ok")
		p.Expect(c.says)
	}
	p.Press(input.Enter)
	p.Await("the gift", func() bool { return !p.Top().(*send.Screen).Busy })
	expectInFile(t, path, "precious")
	p.SaveGift("replace")
	expectInFile(t, path, "<!DOCTYPE html>")
}

func TestTheSystemsDialogIsTrustedOnlyForTheNameThatItGave(t *testing.T) {
	var answer string
	var failed error
	p, folder := sending(t, func(filedialog.SaveRequest) (string, error) { return answer, failed })
	path := screentest.WriteFile(t, filepath.Join(folder, "old.html"), "precious")

	p.SaveGift("save") // cancelled
	if p.Dialog != nil {
		t.Fatalf("cancelling led to %s", p.Text())
	}
	answer = filepath.Join(folder, "old")
	p.SaveGift("save")
	p.Expect("already a file named old.html")
	expectInFile(t, path, "precious")

	p.Press(input.Escape)
	answer = path
	p.SaveGift("save")
	expectInFile(t, path, "<!DOCTYPE html>")

	p.Press(input.Escape)
	failed = errors.New("no GTK")
	p.SaveGift("save")
	p.Expect("Save the puzzle", "Folder")
}

func TestAnyPictureOfTheGalleryCanBeSent(t *testing.T) {
	p := screentest.New(t)
	p.Click("pictures")
	p.Pointer(input.PointerMove, p.Rect("picture:balloons").Centre())
	p.Click("send:balloons")
	if sent := p.Top().(*send.Screen).Picture(); sent != "balloons" {
		t.Errorf("the balloons' button sends %s", sent)
	}
	p.Press(input.Escape)
	for tabs := 0; tabs < 20 && !strings.HasPrefix(p.Router.Focused(), "picture:"); tabs++ {
		p.Press(input.Tab)
	}
	focused := p.Router.Focused()
	if p.Press("S"); !app.IsOpen[*send.Screen](p.App) || "picture:"+p.Top().(*send.Screen).Picture() != focused {
		t.Errorf("S on %s led to %s", focused, p.Text())
	}
}
