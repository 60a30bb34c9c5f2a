package datadir

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// asSaved gives a text as editors save it.
func asSaved(text string) map[string]string {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	return map[string]string{
		"clean":             text,
		"CRLF":              crlf,
		"CR":                strings.ReplaceAll(text, "\n", "\r"),
		"byte-order mark":   "\uFEFF" + text,
		"UTF-16":            little,
		"big-endian UTF-16": big,
	}
}

func TestAFileKeepsItsEncodingAndLineEnds(t *testing.T) {
	after := asSaved("Zoë\n李雷\nnew\n")
	for form, before := range asSaved("Zoë\nold\n\n") {
		text := ParseText([]byte(before))
		if lines := text.Lines(); !slices.Equal(lines, []string{"Zoë", "old", ""}) || text.Warnings(nil) != nil {
			t.Errorf("%s is read as %q, with the warnings %v", form, lines, text.Warnings(nil))
		}

		text.Replace(1, "李雷")
		text.Delete(2)
		text.Append("new")
		if got := string(text.Bytes()); got != after[form] {
			t.Errorf("%s became %q", form, got)
		}
	}
}

func TestALineIsAddedAfterALastOneWithNoEnd(t *testing.T) {
	text := ParseText([]byte("a\r\nb"))
	text.Append("c")
	if got := string(text.Bytes()); got != "a\r\nb\r\nc\r\n" {
		t.Errorf("wrote %q", got)
	}
}

func TestAnotherEncodingKeepsItsBytesAndGetsOneWarning(t *testing.T) {
	for _, before := range []string{"name = Zo\xEB\nsize = \xC0\xEE\n", "a\x00\n\x00b\x00\n"} {
		text := ParseText([]byte(before))
		warnings := text.Warnings(nil)
		if len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "save the file as UTF-8") {
			t.Errorf("%q has the warnings %v", before, warnings)
		}

		text.Append("é")
		if got := string(text.Bytes()); got != before+"é\n" {
			t.Errorf("%q became %q", before, got)
		}
	}
}

func acceptTwoKeys(text string) (map[string]string, []BadLine) {
	values := map[string]string{}
	bad := ParseText([]byte(text)).AcceptPairs(func(key, value string) error {
		if key != "name" && key != "slide_speed" {
			return ErrUnknownKey
		}
		values[key] = value
		return nil
	})
	return values, bad
}

func TestPairsAsPeopleSaveThem(t *testing.T) {
	want := map[string]string{"name": "Zoë L", "slide_speed": "fast"}
	for _, text := range []string{
		"Our file\n\nname = \"Zoë L\"\nslide_speed = fast\n",
		"key\tvalue\nName\tZoë L\t\nslide speed\tfast",
		"name;=;Zoë L\n;;\nslide_speed;=;fast",
		`"name","Zoë L"` + "\nSlide-Speed: fast # a note",
		`"name = ""Zoë L"""` + "\nslide_speed fast",
		`name,"""Zoë L"""` + "\n" + `"slide_speed","=","fast"`,
	} {
		if got, bad := acceptTwoKeys(text); !maps.Equal(got, want) || bad != nil {
			t.Errorf("%q is read as %q, with the bad lines %v", text, got, bad)
		}
	}
}

func TestPairsThatAreNotUnderstoodAreKeptAndReported(t *testing.T) {
	long := "slide_speed = " + strings.Repeat("x", 1<<20) + "\r\n"
	text := ParseText([]byte("nam = A\r\nname = A\r\n# mine\r\n" + long + "???"))
	text.SetPair("name", "B")
	text.SetPair("slide_speed", "slow")

	written := string(text.Bytes())
	if written != "nam = A\r\nname = B\r\n# mine\r\n"+long+"???\r\nslide_speed = slow\r\n" {
		t.Errorf("wrote %.80q", written)
	}
	want := []BadLine{
		{Number: 1, Reason: "there is no such setting"},
		{Number: 4, Reason: "it is longer than 16 KB"},
		{Number: 5, Reason: "it is not written as key = value"},
	}
	if _, bad := acceptTwoKeys(written); !slices.Equal(bad, want) {
		t.Errorf("the bad lines are %v", bad)
	}
}

func TestAHeadingIsWrittenOnceAndALaterVersionIsLeftAlone(t *testing.T) {
	s := newStore(t)
	file := s.File("a.txt").WithHeading("journey", 1)
	must(t, errors.Join(appendLine(file, "x"), appendLine(file, "y")))
	expectContents(t, file, "slidepuzzle journey 1\nx\ny\n")

	const newer = "\"Slidepuzzle Journey 2.0\",\nx\n"
	fileWith(t, s, "a.txt", newer)
	expectFault(t, appendLine(file, "y"), TooNew)
	expectContents(t, file, newer)
}

func FuzzAPairComesBackFromAnyFile(f *testing.F) {
	for _, value := range []string{"", "=", ":a", `"`, "a\nb", "\x1b[2J", `C:\new\a`, "a # b", "\uFFFD", "\xff\xfea"} {
		f.Add([]byte(value), value)
	}
	f.Fuzz(func(t *testing.T, file []byte, value string) {
		if len(value) > 1000 {
			return // quoted, it may be past the limit of a line
		}
		text := ParseText(file)
		if text.encoding == ParseText(nil).encoding && !bytes.Equal(text.Bytes(), file) {
			t.Errorf("%q became %q", file, text.Bytes())
		}

		text.SetPair("name", value)
		if got := ParseText(text.Bytes()).Value("name"); got != value {
			t.Errorf("%q added to %q came back as %q", value, file, got)
		}
	})
}
