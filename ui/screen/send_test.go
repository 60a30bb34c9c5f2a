package screen

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/input"
)

// sending wins a game, and opens the Send screen with an empty folder to save in.
func sending(t *testing.T, system filedialog.SaveFunc) (p *driver, folder string) {
	t.Helper()
	p = playing(t, "1 2 3/4 5 6/0 7 8")
	p.host.SaveDialog = system
	p.byHand("LL")
	p.wait(time.Minute)
	p.click("send")
	p.await("the picture", func() bool { return p.top().(*send).art.Ready })
	p.draft.folder = t.TempDir()
	return p, p.draft.folder
}

// saveGift presses a button that saves, and waits for what comes of it.
func (p *driver) saveGift(button string) {
	p.t.Helper()
	p.await("the picture", func() bool { return p.top().(*send).art.Ready })
	p.wait(time.Second) // no click is half of a double one
	p.click(button)
	p.await("the gift", func() bool { return !p.top().(*send).busy })
}

func (p *driver) retype(field, text string) {
	p.t.Helper()
	p.click(field)
	p.ctrl("A")
	p.keys(input.Backspace)
	p.Handle(input.Event{Kind: input.Typed, Text: text})
}

func expectInFile(t *testing.T, path string, texts ...string) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	for _, text := range texts {
		if !strings.Contains(string(data), text) {
			t.Errorf("%s lacks %q", filepath.Base(path), text)
		}
	}
}

func TestTheGiftSavedIsTheOnePreviewed(t *testing.T) {
	p, folder := sending(t, nil)
	p.click("size:2", "difficulty:2")
	p.retype("message", "Happy <b>birthday")
	p.retype("from", "Ada")
	p.expect("A puzzle from Ada", "Happy <b>birthday", "17/500")
	deal := p.top().(*send).deal.Board
	if deal.Size().Cols != 4 || deal.IsNearlySolved() {
		t.Errorf("a hard 4x4 is %v", deal)
	}
	p.saveGift("save")
	p.retype("file_name", "For Gran")
	p.saveGift("ok")
	path := filepath.Join(folder, "For Gran.html")
	expectInFile(t, path, deal.String(), "Happy &lt;b&gt;birthday", "<bdi>Ada</bdi>", "data:image/jpeg")
	p.click("copy")
	p.expectCopied(path)

	p.keys(input.Escape, input.Escape)
	p.click("send")
	p.expect("Happy <b>birthday")
}

func TestOurFormExplainsARefusalAndAsksBeforeReplacing(t *testing.T) {
	p, folder := sending(t, nil)
	path := writeFile(t, filepath.Join(folder, "Puzzle.html"), "precious")
	p.saveGift("save")
	for _, c := range []struct{ name, folder, says string }{
		{"../up", folder, "with no / or"},
		{"Puzzle", filepath.Join(folder, "gone"), "no such folder"},
		{"Puzzle", folder, "already a file named Puzzle.html"},
	} {
		p.retype("file_name", c.name)
		p.retype("folder", c.folder)
		p.saveGift("ok")
		p.expect(c.says)
	}
	p.keys(input.Enter)
	p.await("the gift", func() bool { return !p.top().(*send).busy })
	expectInFile(t, path, "precious")
	p.saveGift("replace")
	expectInFile(t, path, "<!DOCTYPE html>")
}

func TestTheSystemsDialogIsTrustedOnlyForTheNameThatItGave(t *testing.T) {
	var answer string
	var failed error
	p, folder := sending(t, func(filedialog.SaveRequest) (string, error) { return answer, failed })
	path := writeFile(t, filepath.Join(folder, "old.html"), "precious")

	p.saveGift("save") // cancelled
	if p.dialog != nil {
		t.Fatalf("cancelling led to %s", p.text())
	}
	answer = filepath.Join(folder, "old")
	p.saveGift("save")
	p.expect("already a file named old.html")
	expectInFile(t, path, "precious")

	p.keys(input.Escape)
	answer = path
	p.saveGift("save")
	expectInFile(t, path, "<!DOCTYPE html>")

	p.keys(input.Escape)
	failed = errors.New("no GTK")
	p.saveGift("save")
	p.expect("Save the puzzle", "Folder")
}

func TestAnyPictureOfTheGalleryCanBeSent(t *testing.T) {
	p := newPlayer(t)
	p.click("pictures")
	p.pointer(input.PointerMove, p.rect("picture:balloons").Centre())
	p.click("send:balloons")
	if sent := p.top().(*send).picture(); sent != "balloons" {
		t.Errorf("the balloons' button sends %s", sent)
	}
	p.keys(input.Escape)
	for tabs := 0; tabs < 20 && !strings.HasPrefix(p.router.Focused(), "picture:"); tabs++ {
		p.keys(input.Tab)
	}
	focused := p.router.Focused()
	if p.keys("S"); !isOpen[*send](&p.stack) || "picture:"+p.top().(*send).picture() != focused {
		t.Errorf("S on %s led to %s", focused, p.text())
	}
}
