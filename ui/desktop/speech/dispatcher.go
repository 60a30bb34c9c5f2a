//go:build !windows && !darwin

package speech

import (
	"errors"
	"fmt"
	"net"
	"net/textproto"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const dispatcherProgram = "speech-dispatcher"

// ScreenReaderRunning is always false here, where a screen reader reads the window through AT-SPI.
func ScreenReaderRunning() bool {
	return false
}

// socketPath is where speech-dispatcher's own clients look for it.
func socketPath() string {
	path, isNamed := strings.CutPrefix(os.Getenv("SPEECHD_ADDRESS"), "unix_socket:")
	if isNamed {
		return path
	}
	dir := os.Getenv("XDG_RUNTIME_DIR")
	if dir == "" {
		dir, _ = os.UserCacheDir() // with no home, there is no socket to find
	}
	return filepath.Join(dir, "speech-dispatcher", "speechd.sock")
}

func isInstalled() bool {
	_, socketErr := os.Stat(socketPath())
	_, programErr := exec.LookPath(dispatcherProgram)
	return socketErr == nil || programErr == nil
}

// dispatcher is a connection to speech-dispatcher. Its protocol, SSIP, frames
// commands and replies as SMTP does.
type dispatcher struct {
	socket   net.Conn
	protocol *textproto.Conn
	language string
}

func openVoice() (voice, error) {
	socket, err := net.Dial("unix", socketPath())
	if err != nil {
		// The server is started by whoever first needs it, and ends when nobody does.
		spawnErr := exec.Command(dispatcherProgram, "--spawn", "--socket-path", socketPath()).Run()
		socket, err = net.Dial("unix", socketPath())
		if err != nil {
			return nil, errors.Join(spawnErr, err)
		}
	}
	d := &dispatcher{socket: socket, protocol: textproto.NewConn(socket)}
	if err := d.greet(); err != nil {
		_ = socket.Close() // the first error is the one to tell
		return nil, err
	}
	return d, nil
}

func (d *dispatcher) greet() error {
	if _, err := d.command("SET self CLIENT_NAME user:slidepuzzle:main"); err != nil {
		return err
	}
	reply, err := d.command("LIST OUTPUT_MODULES")
	if err != nil {
		return err
	}
	modules := reply[:len(reply)-1] // the last line says "OK"
	for _, module := range modules {
		if module != "dummy" { // which only plays a recorded apology
			return nil
		}
	}
	return errors.New("speech-dispatcher has no voice")
}

func (d *dispatcher) say(text, language string) error {
	if _, err := d.command("CANCEL self"); err != nil {
		return err
	}
	if text == "" {
		return nil
	}
	if language != d.language {
		if _, err := d.command("SET self LANGUAGE " + voiceLanguage(language)); err != nil {
			return err
		}
		d.language = language
	}
	if _, err := d.command("SPEAK"); err != nil {
		return err
	}
	// The writer escapes any line that would end the text early.
	writer := d.protocol.DotWriter()
	_, err := fmt.Fprint(writer, strings.ToValidUTF8(text, " "))
	if err := errors.Join(err, writer.Close()); err != nil {
		return err
	}
	_, err = d.reply()
	return err
}

// voiceLanguage gives a language of the game the name that voices know it by.
func voiceLanguage(code string) string {
	switch code {
	case "zh-Hant":
		return "zh"
	case "pt":
		return "pt-BR"
	default:
		return code
	}
}

func (d *dispatcher) command(line string) (reply []string, err error) {
	const patience = 10 * time.Second // a server that has just started is still loading its voices
	if err := d.socket.SetDeadline(time.Now().Add(patience)); err != nil {
		return nil, err
	}
	if err := d.protocol.PrintfLine("%s", line); err != nil {
		return nil, err
	}
	return d.reply()
}

func (d *dispatcher) reply() ([]string, error) {
	const success = 2 // any code from 200 to 299
	_, message, err := d.protocol.ReadResponse(success)
	return strings.Split(message, "\n"), err
}

func (d *dispatcher) close() {
	_ = d.say("", d.language) // the server may have gone
	_ = d.socket.Close()
}
