package words

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// quotedKey matches a string that could be a key, the start of one, or the name of a count.
	quotedKey = regexp.MustCompile(`"([a-z0-9_]+(?:\.[a-z0-9_]*)*)"`)
	// saidKey and countedName match strings that are certainly those.
	saidKey     = regexp.MustCompile(`\b(?:Say|Line)[( ]"([a-z0-9_]+\.[a-z0-9_.]*[a-z0-9])"`)
	countedName = regexp.MustCompile(`\bCount\("([a-z0-9_]+)", [^"]`)
)

// programText is all of the program's Go and its page templates, without the tests.
func programText(t *testing.T) string {
	t.Helper()
	module := os.DirFS("../..")
	var text strings.Builder
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		isSource := path.Ext(name) == ".go" || path.Ext(name) == ".html"
		if !isSource || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		data, err := fs.ReadFile(module, name)
		text.Write(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func findAll(pattern *regexp.Regexp, text string) map[string]bool {
	found := map[string]bool{}
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found[match[1]] = true
	}
	return found
}

// isNamed reports whether a key is among some strings, or its start is, as in "month." + number.
func isNamed(key string, quoted map[string]bool) bool {
	name, isCount := strings.CutPrefix(key, "count.")
	if isCount {
		return quoted[name]
	}
	for end := strings.Index(key, "."); end < len(key); end++ {
		isJoint := key[end] == '.' || key[end] == '_'
		if isJoint && quoted[key[:end+1]] {
			return true
		}
	}
	return quoted[key]
}

func TestEveryMessageIsUsed(t *testing.T) {
	quoted := findAll(quotedKey, programText(t))
	var unused []string
	for key := range messagesOf(t, englishCode) {
		if !isNamed(key, quoted) {
			unused = append(unused, key)
		}
	}
	slices.Sort(unused)
	if len(unused) > 0 {
		t.Errorf("nothing says %s", strings.Join(unused, " "))
	}
}

func TestEveryKeyThatIsUsedHasAMessage(t *testing.T) {
	english := messagesOf(t, englishCode)
	sections := map[string]bool{}
	for key := range english {
		section, _, _ := strings.Cut(key, ".")
		sections[section] = true
	}

	text := programText(t)
	used := findAll(saidKey, text)
	for name := range findAll(countedName, text) {
		used["count."+name] = true
	}
	// A key may also stand in a table, or be passed on.
	fileExtensions := []string{".txt", ".html", ".css", ".js", ".png", ".jpg"}
	for quoted := range findAll(quotedKey, text) {
		section, name, _ := strings.Cut(quoted, ".")
		isWhole := name != "" && !strings.HasSuffix(name, "_") && !strings.HasSuffix(name, ".")
		if sections[section] && isWhole && !slices.Contains(fileExtensions, path.Ext(quoted)) {
			used[quoted] = true
		}
	}

	for key := range used {
		if english[key] == nil {
			t.Errorf("there is no message %s", key)
		}
	}
}
