package clipboard

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/desktop/xvfb"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newDisplay starts an X server, so that the real clipboard is left alone.
func newDisplay(t *testing.T) x11 {
	t.Helper()
	return x11{display: xvfb.Start(t, 64, 64).Display}
}

func (x x11) xclip(args ...string) *exec.Cmd {
	return exec.Command("xclip", append([]string{"-display", x.display, "-selection", "clipboard"}, args...)...)
}

func TestTheLatestCopyIsPasted(t *testing.T) {
	x := newDisplay(t)
	if got, err := x.Read(); err != nil || got.Text != "" || got.Picture != nil {
		t.Fatalf("an empty clipboard gave %+v, %v", got, err)
	}
	for _, text := range []string{"8 2 0/4 6 1/3 7 5", "生日快乐 🎂", strings.Repeat("U", longestText)} {
		must(t, x.Write(text))
		if got, err := x.Read(); err != nil || got.Text != text {
			t.Errorf("copied %.20q, pasted %.20q, %v", text, got.Text, err)
		}
	}
	if x.Write(strings.Repeat("U", longestText+1)) == nil {
		t.Error("a text too long for the server was taken")
	}
}

func TestAnotherProgramPastesWhatWeCopy(t *testing.T) {
	testenv.Need(t, "xclip")
	x := newDisplay(t)
	must(t, x.Write("héllo 你好"))
	if got, err := x.xclip("-out").Output(); err != nil || string(got) != "héllo 你好" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestWePasteWhatAnotherProgramCopies(t *testing.T) {
	testenv.Need(t, "xclip")
	large := make([]byte, 5<<20) // it comes in pieces
	_, _ = rand.NewChaCha8([32]byte{}).Read(large)
	for target, c := range map[string]struct {
		copied []byte
		want   Contents
	}{
		textTarget:   {copied: []byte("你好"), want: Contents{Text: "你好"}},
		latin1Target: {copied: []byte("caf\xe9"), want: Contents{Text: "café"}},
		filesTarget:  {copied: []byte("file:///a.png\r\n"), want: Contents{Text: "file:///a.png\r\n"}},
		"image/png":  {copied: large, want: Contents{Picture: large}},
	} {
		x := newDisplay(t)
		owner := x.xclip("-quiet", "-target", target)
		owner.Stdin = bytes.NewReader(c.copied)
		testenv.Start(t, owner)
		var got Contents
		testenv.Await(t, "xclip to have the selection", func() bool {
			var err error
			got, err = x.Read()
			must(t, err)
			return got.Text != "" || got.Picture != nil
		})
		if got.Text != c.want.Text || !bytes.Equal(got.Picture, c.want.Picture) {
			t.Errorf("%s: got %q and a picture of %d bytes", target, got.Text, len(got.Picture))
		}
	}
}

func TestAnOwnerThatNeverAnswersIsGivenUpOn(t *testing.T) {
	testenv.OnlyInFull(t) // it waits as long as a paste does
	x := newDisplay(t)
	frozen, err := x.connect()
	must(t, err)
	defer frozen.conn.Close()
	must(t, frozen.ownSelection())
	if _, err := x.Read(); !errors.Is(err, errNoAnswer) {
		t.Errorf("got %v", err)
	}
}
