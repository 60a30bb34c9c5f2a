package textfile

import (
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
)

// systemCodePage is what this system's editors mean by "ANSI" or "local" text.
var systemCodePage = sync.OnceValue(func() encoding.Encoding { return codePageNamed(systemCharset()) })

func codePageNamed(charset string) encoding.Encoding {
	if found, err := htmlindex.Get(charset); err == nil {
		return found
	}
	return charmap.Windows1252
}

// decodeLegacy reads a line that is not UTF-8. One that makes no sense in the
// code page came from another computer, and most likely in Windows-1252.
func decodeLegacy(raw string, codePage encoding.Encoding) string {
	text, err := codePage.NewDecoder().String(raw)
	if err != nil || strings.ContainsRune(text, utf8.RuneError) {
		text, _ = charmap.Windows1252.NewDecoder().String(raw)
	}
	return text
}
