package speech

import (
	"net"
	"net/textproto"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game/testenv"
)

// nameSocket points the package at a socket of the test's own, and hides any real server.
func nameSocket(t *testing.T) string {
	dir, err := os.MkdirTemp("", "speech") // the test's own folder may have too long a name for a socket
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	path := filepath.Join(dir, "socket")
	t.Setenv("SPEECHD_ADDRESS", "unix_socket:"+path)
	t.Setenv("PATH", dir)
	return path
}

// serve answers as speech-dispatcher does, and passes on each command and each text.
func serve(t *testing.T, path, module string) <-chan string {
	listener, err := net.Listen("unix", path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	received := make(chan string, 100)
	go func() {
		socket, err := listener.Accept()
		if err != nil {
			return
		}
		answer(textproto.NewConn(socket), module, received)
	}()
	return received
}

func answer(client *textproto.Conn, module string, received chan<- string) {
	for {
		command, err := client.ReadLine()
		if err != nil {
			return
		}
		switch command {
		case "LIST OUTPUT_MODULES":
			_ = client.PrintfLine("250-%s", module)
		case "SPEAK":
			_ = client.PrintfLine("230 OK RECEIVING DATA")
			lines, _ := client.ReadDotLines()
			command = strings.Join(lines, "\n")
		}
		received <- command
		_ = client.PrintfLine("250 OK")
	}
}

func receiveUpTo(t *testing.T, received <-chan string, last string) []string {
	t.Helper()
	var all []string
	for !slices.Contains(all, last) {
		select {
		case next := <-received:
			all = append(all, next)
		case <-time.After(testenv.Patience):
			t.Fatalf("the server got only %q", all)
		}
	}
	return all
}

func TestNewSpeechCutsOffOldAndTextStaysText(t *testing.T) {
	received := serve(t, nameSocket(t), "espeak-ng")
	speaker := New(func() { t.Error("the voice has failed") })
	speaker.Say("Play", "en")
	receiveUpTo(t, received, "Play")

	const name = "Ada\n.\nQUIT"
	speaker.Say(name, "pt")
	got := receiveUpTo(t, received, name)
	if want := []string{"CANCEL self", "SET self LANGUAGE pt-BR", name}; !slices.Equal(got, want) {
		t.Errorf("the server got %q, want %q", got, want)
	}
	speaker.Close()
	receiveUpTo(t, received, "CANCEL self")
}

func TestAMissingVoiceIsNoticedAndSoIsOneInstalledLater(t *testing.T) {
	path := nameSocket(t)
	failures := make(chan string, 10)
	speaker := New(func() { failures <- "failed" })
	defer speaker.Close()
	if !speaker.Missing() {
		t.Error("with no server, a voice is reported")
	}
	speaker.Say("Play", "en")
	receiveUpTo(t, failures, "failed")

	received := serve(t, path, "espeak-ng")
	speaker.Say("Help", "en")
	receiveUpTo(t, received, "Help")
	testenv.Await(t, "the voice to be found", func() bool { return !speaker.Missing() })
}

func TestAServerWithNoVoiceCountsAsNone(t *testing.T) {
	serve(t, nameSocket(t), "dummy")
	speaker := New(func() {})
	defer speaker.Close()
	speaker.Say("Play", "en")
	testenv.Await(t, "the voice to be missed", speaker.Missing)
}
