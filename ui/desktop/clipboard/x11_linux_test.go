package clipboard

import (
	"bufio"
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func need(t *testing.T, tool string) {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil && os.Getenv("SLIDEPUZZLE_FULL_TEST") == "" {
		t.Skip(err)
	}
}

// keep starts a process that ends with the test.
func keep(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt) // it may have ended already
		_ = cmd.Wait()
	})
}

// newDisplay starts an X server, so that the real clipboard is left alone.
func newDisplay(t *testing.T) x11 {
	t.Helper()
	need(t, "Xvfb")
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "64x64x24", "-noreset", "-nolisten", "tcp")
	announced, err := server.StdoutPipe()
	must(t, err)
	keep(t, server)
	number, err := bufio.NewReader(announced).ReadString('\n')
	must(t, err)
	return x11{":" + strings.TrimSpace(number)}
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
	need(t, "xclip")
	x := newDisplay(t)
	must(t, x.Write("héllo 你好"))
	if got, err := x.xclip("-out").Output(); err != nil || string(got) != "héllo 你好" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestWePasteWhatAnotherProgramCopies(t *testing.T) {
	need(t, "xclip")
	large := make([]byte, 5<<20) // it comes in pieces
	_, _ = rand.NewChaCha8([32]byte{}).Read(large)
	for target, c := range map[string]struct {
		copied []byte
		want   Contents
	}{
		textTarget:  {[]byte("你好"), Contents{Text: "你好"}},
		"STRING":    {[]byte("caf\xe9"), Contents{Text: "café"}},
		filesTarget: {[]byte("file:///a.png\r\n"), Contents{Text: "file:///a.png\r\n"}},
		"image/png": {large, Contents{Picture: large}},
	} {
		x := newDisplay(t)
		owner := x.xclip("-quiet", "-target", target)
		owner.Stdin = bytes.NewReader(c.copied)
		keep(t, owner)
		var got Contents
		for try := 0; try < 1000 && got.Text == "" && got.Picture == nil; try++ {
			time.Sleep(10 * time.Millisecond) // until xclip has the selection
			var err error
			got, err = x.Read()
			must(t, err)
		}
		if got.Text != c.want.Text || !bytes.Equal(got.Picture, c.want.Picture) {
			t.Errorf("%s: got %q and a picture of %d bytes", target, got.Text, len(got.Picture))
		}
	}
}

func TestAnOwnerThatNeverAnswersIsGivenUpOn(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits as long as a paste does")
	}
	x := newDisplay(t)
	frozen, err := x.connect()
	must(t, err)
	defer frozen.conn.Close()
	must(t, xproto.SetSelectionOwnerChecked(frozen.conn, frozen.window, frozen.atom(selection), xproto.TimeCurrentTime).Check())
	if _, err := x.Read(); !errors.Is(err, errNoAnswer) {
		t.Errorf("got %v", err)
	}
}
