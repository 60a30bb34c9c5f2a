package cli

import (
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"
)

var kernel32 = windows.NewLazySystemDLL("kernel32.dll")

// prepareConsole suits the streams to a game that was started from an icon or a
// shortcut. The program is a console one, so that shells wait for it, and its
// manifest asks to be given no console by anyone else. Older systems give it
// one regardless, which Ebitengine closes if it can tell.
func (r *runner) prepareConsole(cmd *cobra.Command) {
	if isRedirected(r.Err) {
		return
	}

	processes := countConsoleProcesses()
	startedByShell := processes > 1
	opensWindow := !cmd.HasParent()

	if opensWindow && !startedByShell {
		_, _, _ = kernel32.NewProc("FreeConsole").Call() // at worst it stays open
		r.Err = messageBox{}
	}
	if cmd.Name() == "terminal" && processes == 0 {
		in, out, err := openConsole()
		if err == nil {
			r.In = in
			r.Out = out
		}
		r.Err = messageBox{} // the console would close before it could be read
	}
}

// countConsoleProcesses counts the processes on the program's console: 0 if it has none.
func countConsoleProcesses() int {
	// Windows wants room for one ID even to count them. Its own memory needs no unsafe pointer.
	const idSize = 4
	buffer, err := windows.LocalAlloc(windows.LMEM_FIXED, idSize)
	if err != nil {
		return 0
	}

	count, _, _ := kernel32.NewProc("GetConsoleProcessList").Call(buffer, 1)
	_, _ = windows.LocalFree(windows.Handle(buffer))
	return int(count)
}

// isRedirected reports whether a stream leads to something other than a console.
func isRedirected(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return true
	}

	kind, _ := windows.GetFileType(windows.Handle(file.Fd())) // a closed handle is of no known kind
	return kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
}

// openConsole opens a console window that lasts as long as the program.
func openConsole() (in, out *os.File, err error) {
	succeeded, _, err := kernel32.NewProc("AllocConsole").Call()
	if succeeded == 0 {
		return nil, nil, err
	}

	in, inErr := os.OpenFile("CONIN$", os.O_RDWR, 0)
	out, outErr := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	return in, out, errors.Join(inErr, outErr)
}

// messageBox shows each warning in a box, and waits until it is dismissed.
type messageBox struct{}

func (messageBox) Write(line []byte) (int, error) {
	message := strings.TrimSpace(strings.TrimPrefix(string(line), warningPrefix))
	text, err := windows.UTF16PtrFromString(message)
	if err != nil {
		return 0, err
	}

	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	title := windows.StringToUTF16Ptr("Slide Puzzle")
	if _, err := windows.MessageBox(0, text, title, style); err != nil {
		return 0, err
	}
	return len(line), nil
}
