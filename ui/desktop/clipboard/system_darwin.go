package clipboard

import (
	"os/exec"
	"strings"
)

// System returns the pasteboard of macOS.
func System() Clipboard { return pasteboard{} }

type pasteboard struct{}

func (pasteboard) Read() (Contents, error) {
	text, err := tool("pbpaste").Output()
	return Contents{Text: string(text)}, err
}

func (pasteboard) Write(text string) error {
	cmd := tool("pbcopy")
	cmd.Stdin = strings.NewReader(text)
	return cmd.Run()
}

// tool sets the locale, which a program started from the Finder lacks. Without
// one, these tools take text for Mac Roman.
func tool(name string) *exec.Cmd {
	cmd := exec.Command("/usr/bin/" + name)
	cmd.Env = append(cmd.Environ(), "LC_ALL=en_US.UTF-8")
	return cmd
}
