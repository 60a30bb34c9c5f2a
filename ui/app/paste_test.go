package app_test

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/ui/desktop/clipboard"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/screentest"
)

func TestFieldsCopyCutAndPaste(t *testing.T) {
	p := screentest.New(t)
	p.Click("players", "add", "name")
	p.PasteText("Ada\r\n爱\u202e\n")
	p.Ctrl("C")
	p.ExpectCopied("Ada\r\n爱\u202e\n") // nothing was selected
	p.Ctrl("A", "X")
	p.ExpectCopied("Ada 爱")
	p.Ctrl("V", "V", "A", "C")
	p.ExpectCopied("Ada 爱Ada 爱")
	p.PasteText(strings.Repeat("x", screen.LongestName+1))
	p.Expect("only its beginning")
}

func TestACopiedDealIsPastedAsAGame(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Click("pause", "copy")
	p.ExpectCopied(screentest.FullDeal)
	p.Expect("The deal is copied")

	friend := screentest.New(t)
	friend.PasteText(p.Copied.Text)
	friend.ExpectBoard(screentest.FullDeal, 0)
	friend.Click("pause", "menu", "custom")
	friend.PasteText("1 2 3\n0 4 5\n")
	friend.Click("ok")
	friend.ExpectBoard("1 2 3/0 4 5", 0)
}

func TestACopiedSolutionIsPastedAsAReplayThatSpoilsTheDeal(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.ByHand(screentest.ShortestWay)
	p.Wait(time.Minute)
	p.Click("review", "copy")
	p.ExpectCopied(screentest.FullDeal + " " + strings.ReplaceAll(screentest.ShortestWay, " ", ""))

	friend := screentest.New(t)
	friend.PasteText(p.Copied.Text)
	for range screentest.ShortestWay {
		friend.Wait(time.Second)
	}
	friend.Expect("26 of 26")
	friend = friend.Reopen()
	friend.PasteText(screentest.FullDeal)
	friend.Wait(2 * time.Second)
	friend.ByHand(screentest.ShortestWay)
	if won := friend.Stored(); len(won) != 1 || !won[0].Practice {
		t.Errorf("stored %+v", won)
	}
}

func TestABadPasteSaysWhyAndLeavesTheGame(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.PasteText("1 2/0 3 R")
	p.Expect("Move 1 (R) cannot be made")
	p.Copied.Err = errors.New("no answer")
	p.Ctrl("V")
	p.Expect("Nothing was pasted: no answer")
	p.Ctrl("C")
	p.Expect("Nothing was copied: no answer")
	p.ExpectBoard(screentest.FullDeal, 0)
}

func TestAPastedPathOrURIOpensItsPicture(t *testing.T) {
	path := screentest.WritePicture(t, filepath.Join(t.TempDir(), "我的 photo.png"), 90, 60)
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	for _, text := range []string{`"` + path + `"`, uri.String() + "\r\n"} {
		p := screentest.New(t)
		p.PasteText(text)
		p.Await("the picture", func() bool { return len(p.Gallery.Loose()) == 1 })
		if title := p.Gallery.Title(p.Language, p.Gallery.Loose()[0]); title != "我的 photo" {
			t.Errorf("%s opened %q", text, title)
		}
	}
}

func TestAPastedPictureIsImportedUnlessABoardCameWithIt(t *testing.T) {
	picture, err := os.ReadFile(screentest.WritePicture(t, filepath.Join(t.TempDir(), "a.png"), 90, 60))
	screentest.Must(t, err)
	p := screentest.New(t)
	p.Copied.Contents = clipboard.Contents{Text: screentest.FullDeal, Picture: picture}
	p.Ctrl("V")
	p.ExpectBoard(screentest.FullDeal, 0)
	p.Copied.Text = "a caption"
	p.Ctrl("V")
	p.Await("the picture", func() bool { return len(p.Gallery.Loose()) == 1 })
}
