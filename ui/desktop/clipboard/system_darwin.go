package clipboard

import (
	"context"
	"encoding/json"
	"os/exec"
	"strings"
	"time"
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
	text, err := runTool("", "pbpaste")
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
	printed, err := runTool("", "osascript", "-l", "JavaScript", "-e", pasteScript)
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
	_, err := runTool(text, "pbcopy")
	return err
}

// runTool gives input to one of the system's programs, and returns what it prints.
func runTool(input, name string, arguments ...string) ([]byte, error) {
	// A paste waits for the program that it was copied from, which may be frozen.
	const timeout = 15 * time.Second

	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()

	cmd := exec.CommandContext(ctx, "/usr/bin/"+name, arguments...)
	cmd.Stdin = strings.NewReader(input)
	// A game started from the Finder has no locale, and these programs would then take text for Mac Roman.
	cmd.Env = append(cmd.Environ(), "LC_ALL=en_US.UTF-8")
	return cmd.Output()
}
