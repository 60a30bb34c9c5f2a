package cli

import (
	"errors"
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

var kernel32 = windows.NewLazySystemDLL("kernel32.dll")

// withConsoleFor suits the streams to a game that was started from an icon or a
// shortcut. The program is a console one, so that shells wait for it, and its
// manifest asks to be given no console by anyone else. Older systems give it
// one regardless, which Ebitengine closes if it can tell.
func (p Program) withConsoleFor(cmd command) Program {
	if isRedirected(p.Err) {
		return p
	}
	switch users := consoleUsers(); {
	case cmd.name == playCommand.name && users <= 1: // no shell shares it
		_, _, _ = kernel32.NewProc("FreeConsole").Call() // at worst it stays open
		p.Err = messageBox{}
	case cmd.name == terminalCommand.name && users == 0:
		if in, out, err := openConsole(); err == nil {
			p.In, p.Out = in, out
		}
		p.Err = messageBox{} // the console would close before it could be read
	}
	return p
}

// consoleUsers counts the processes on the program's console: 0 if it has none.
func consoleUsers() int {
	// Windows wants room for one ID even to count them. Its own memory needs no unsafe pointer.
	const idSize = 4
	room, err := windows.LocalAlloc(windows.LMEM_FIXED, idSize)
	if err != nil {
		return 0
	}
	count, _, _ := kernel32.NewProc("GetConsoleProcessList").Call(room, 1)
	_, _ = windows.LocalFree(windows.Handle(room))
	return int(count)
}

// isRedirected reports whether a stream leads to a file, a pipe or a buffer.
func isRedirected(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return true
	}
	kind, _ := windows.GetFileType(windows.Handle(file.Fd())) // a dead handle is of no known kind
	return kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
}

// openConsole opens a console window that lasts as long as the program.
func openConsole() (in, out *os.File, err error) {
	if ok, _, err := kernel32.NewProc("AllocConsole").Call(); ok == 0 {
		return nil, nil, err
	}
	in, inErr := os.OpenFile("CONIN$", os.O_RDWR, 0)
	out, outErr := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	return in, out, errors.Join(inErr, outErr)
}

// messageBox shows each complaint in a box, and waits until it is dismissed.
type messageBox struct{}

func (messageBox) Write(line []byte) (int, error) {
	text, err := windows.UTF16PtrFromString(strings.TrimSpace(strings.TrimPrefix(string(line), complaintPrefix)))
	if err != nil {
		return 0, err
	}
	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	if _, err := windows.MessageBox(0, text, windows.StringToUTF16Ptr("Slide Puzzle"), style); err != nil {
		return 0, err
	}
	return len(line), nil
}
