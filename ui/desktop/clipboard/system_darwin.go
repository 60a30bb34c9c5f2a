package clipboard

import (
	"encoding/json"
	"os/exec"
	"strings"
)

// System returns the pasteboard of macOS.
func System() Clipboard {
	return pasteboard{}
}

type pasteboard struct{}

// pasteScript prints the copied files and picture as JSON. It is JavaScript for
// osascript, which reaches the parts of the pasteboard that pbpaste cannot.
const pasteScript = `
ObjC.import("AppKit");
const board = $.NSPasteboard.generalPasteboard;
const files = (ObjC.unwrap(board.pasteboardItems) || [])
	.map(item => item.stringForType("public.file-url"))
	.filter(url => !url.isNil())
	.map(url => ObjC.unwrap($.NSURL.URLWithString(url).path));
const picture = ["public.png", "public.jpeg", "public.tiff"]
	.map(type => board.dataForType(type))
	.find(data => !data.isNil());
JSON.stringify({files: files, picture: picture && ObjC.unwrap(picture.base64EncodedStringWithOptions(0))});
`

// scriptAnswer is what pasteScript prints.
type scriptAnswer struct {
	Files   []string `json:"files"`
	Picture []byte   `json:"picture"`
}

func (pasteboard) Read() (Contents, error) {
	text, err := tool("pbpaste").Output()
	if err != nil {
		return Contents{}, err
	}

	others, err := readFilesAndPicture()
	switch {
	case err != nil && len(text) == 0:
		return Contents{}, err
	case len(others.Files) > 0: // the text is then only their names, and the picture an icon
		return Contents{Text: strings.Join(others.Files, "\n")}, nil
	default:
		return Contents{Text: string(text), Picture: others.Picture}, nil
	}
}

func readFilesAndPicture() (scriptAnswer, error) {
	printed, err := tool("osascript", "-l", "JavaScript", "-e", pasteScript).Output()
	if err != nil {
		return scriptAnswer{}, err
	}

	var answer scriptAnswer
	if err := json.Unmarshal(printed, &answer); err != nil {
		return scriptAnswer{}, err
	}
	if len(answer.Picture) > largestPaste {
		return scriptAnswer{}, errTooLarge
	}
	return answer, nil
}

func (pasteboard) Write(text string) error {
	cmd := tool("pbcopy")
	cmd.Stdin = strings.NewReader(text)
	return cmd.Run()
}

// tool sets the locale, which a program started from the Finder lacks. Without
// one, these tools take text for Mac Roman.
func tool(name string, arguments ...string) *exec.Cmd {
	cmd := exec.Command("/usr/bin/"+name, arguments...)
	cmd.Env = append(cmd.Environ(), "LC_ALL=en_US.UTF-8")
	return cmd
}
