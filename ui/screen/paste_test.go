package screen

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/ui/desktop/clipboard"
	"slidepuzzle/ui/input"
)

type memoryClipboard struct {
	clipboard.Contents
	err error
}

func (c *memoryClipboard) Read() (clipboard.Contents, error) { return c.Contents, c.err }

func (c *memoryClipboard) Write(text string) error {
	c.Contents = clipboard.Contents{Text: text}
	return c.err
}

func (p *driver) ctrl(keys ...string) {
	for _, key := range keys {
		p.Handle(input.Event{Kind: input.KeyDown, Key: key, Ctrl: true})
		p.flush()
	}
}

func (p *driver) pasteText(text string) {
	p.clipboard.Contents = clipboard.Contents{Text: text}
	p.ctrl("V")
}

func (p *driver) expectCopied(text string) {
	p.t.Helper()
	if p.clipboard.Text != text {
		p.t.Fatalf("the clipboard holds %q, want %q", p.clipboard.Text, text)
	}
}

func TestFieldsCopyCutAndPaste(t *testing.T) {
	p := newPlayer(t)
	p.click("players", "add", "name")
	p.pasteText("Ada\r\n爱\u202e\n")
	p.ctrl("C")
	p.expectCopied("Ada\r\n爱\u202e\n") // nothing was selected
	p.ctrl("A", "X")
	p.expectCopied("Ada 爱")
	p.ctrl("V", "V", "A", "C")
	p.expectCopied("Ada 爱Ada 爱")
	p.pasteText(strings.Repeat("x", longestName+1))
	p.expect("only its beginning")
}

func TestACopiedDealIsPastedAsAGame(t *testing.T) {
	p := playing(t, fullDeal)
	p.click("pause", "share", "copy")
	p.expectCopied(fullDeal)
	p.expect("The deal is copied")

	friend := newPlayer(t)
	friend.pasteText(p.clipboard.Text)
	friend.expectBoard(fullDeal, 0)
	friend.click("pause", "menu", "custom")
	friend.pasteText("1 2 3\n0 4 5\n")
	friend.click("ok")
	friend.expectBoard("1 2 3/0 4 5", 0)
}

func TestACopiedSolutionIsPastedAsAReplayThatSpoilsTheDeal(t *testing.T) {
	p := playing(t, fullDeal)
	p.byHand(shortestWay)
	p.wait(time.Minute)
	p.click("review", "copy")
	p.expectCopied(fullDeal + " " + strings.ReplaceAll(shortestWay, " ", ""))

	friend := newPlayer(t)
	friend.pasteText(p.clipboard.Text)
	watched := friend.top().(*replay)
	for range watched.last() {
		friend.wait(time.Second)
	}
	if !watched.motion.Board.IsSolved() {
		t.Fatalf("the replay stopped at %v", watched.motion.Board)
	}
	friend = friend.reopen()
	friend.pasteText(fullDeal)
	friend.wait(2 * time.Second)
	friend.byHand(shortestWay)
	if won := friend.stored(); len(won) != 1 || !won[0].Practice {
		t.Errorf("stored %+v", won)
	}
}

func TestABadPasteSaysWhyAndLeavesTheGame(t *testing.T) {
	p := playing(t, fullDeal)
	p.pasteText("1 2/0 3 R")
	p.expect("Move 1 (R) cannot be made")
	p.clipboard.err = errors.New("no answer")
	p.ctrl("V")
	p.expect("Nothing was pasted: no answer")
	p.ctrl("C")
	p.expect("Nothing was copied: no answer")
	p.expectBoard(fullDeal, 0)
}

func TestAPastedPathOrURIOpensItsPicture(t *testing.T) {
	path := writePicture(t, filepath.Join(t.TempDir(), "我的 photo.png"), 90, 60)
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	for _, text := range []string{`"` + path + `"`, uri.String() + "\r\n"} {
		p := newPlayer(t)
		p.pasteText(text)
		p.await("the picture", func() bool { return len(p.gallery.Own()) == 1 })
		if title := p.gallery.Own()[0].Title; title != "我的 photo" {
			t.Errorf("%s opened %q", text, title)
		}
	}
}

func TestAPastedPictureIsImportedUnlessABoardCameWithIt(t *testing.T) {
	picture, err := os.ReadFile(writePicture(t, filepath.Join(t.TempDir(), "a.png"), 90, 60))
	must(t, err)
	p := newPlayer(t)
	p.clipboard.Contents = clipboard.Contents{Text: fullDeal, Picture: picture}
	p.ctrl("V")
	p.expectBoard(fullDeal, 0)
	p.clipboard.Text = "a caption"
	p.ctrl("V")
	p.await("the picture", func() bool { return len(p.gallery.Own()) == 1 })
}

func TestAYoungPlayerNeitherCopiesNorPastes(t *testing.T) {
	p := newPlayer(t)
	p.click("players", "add", "name")
	p.Handle(input.Event{Kind: input.Typed, Text: "Mia"})
	p.click("young", "ok", "play")
	deal := p.play().game.Board().String()
	p.pasteText(fullDeal)
	p.ctrl("C")
	p.expectBoard(deal, 0)
	p.expectCopied(fullDeal)
}
