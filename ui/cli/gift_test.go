package cli

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// runGift runs the command in a folder, whose "data" is the data folder.
func runGift(t *testing.T, dir string, args ...string) (out, complaint string, status int) {
	t.Helper()
	t.Chdir(dir)
	var stdout, stderr strings.Builder
	status = Program{Out: &stdout, Err: &stderr}.Run(t.Context(), append([]string{"--data-dir", "data", "gift"}, args...))
	return stdout.String(), stderr.String(), status
}

func put(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestAGiftHoldsNothingOfItsFileButThePixels(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 300, 300)), nil); err != nil {
		t.Fatal(err)
	}
	dir, comment := t.TempDir(), "\xff\xfe\x00\x08secret"
	put(t, filepath.Join(dir, "secret.jpg"), append([]byte("\xff\xd8"+comment), photo.Bytes()[2:]...))

	page, complaint, status := runGift(t, dir, "secret.jpg", "--size", "3", "--seed", "1", "-o", "-")
	embedded := regexp.MustCompile(`image/jpeg;base64,([^)]+)`).FindStringSubmatch(page)
	if status != exitDone || embedded == nil || !strings.Contains(page, `"5 4 7/8 3 1/6 2 0"`) {
		t.Fatalf("status %d, %s, and a page without the picture or the seed's deal", status, complaint)
	}
	picture, err := base64.StdEncoding.DecodeString(embedded[1])
	if err == nil {
		_, err = jpeg.Decode(bytes.NewReader(picture))
	}
	if err != nil || strings.Contains(page+string(picture), "secret") {
		t.Errorf("the page gives its file away, or its picture is damaged: %v", err)
	}
	if _, err := os.Stat(filepath.Join(dir, "data")); err == nil {
		t.Error("a gift made a data folder")
	}
}

func TestAGiftFollowsTheSendersSettings(t *testing.T) {
	for size, want := range map[string]string{"4x3": `data-cols="4"`, "10": `data-cols="3"`} {
		dir := t.TempDir()
		put(t, filepath.Join(dir, "data", "settings.txt"), []byte("language = zh\nsize = "+size+"\n"))
		if page, complaint, _ := runGift(t, dir, "-o", "-"); !strings.Contains(page, want) || !strings.Contains(page, "重新开始") {
			t.Errorf("after playing %s in Chinese, the page is not in it or lacks %s: %s", size, want, complaint)
		}
	}
}

func TestAGiftsMistakesGetOneLineAndSpoilNoFile(t *testing.T) {
	dir := t.TempDir()
	old := filepath.Join(dir, "old.html")
	put(t, old, []byte("precious"))
	for _, c := range []struct {
		status     int
		says, args string
	}{
		{exitUsage, "-o puzzle.html", "dog"},
		{exitFailure, "add --force", "numbers -o old.html"},
		{exitFailure, "each side must be 2 to 6", "--size 7 --force -o old.html"},
		{exitFailure, "the limit is 500", "--force -o old.html --message " + strings.Repeat("a", 501)},
		{exitFailure, "one of the pictures dog", "dgo --force -o old.html"},
		{exitFailure, "old.html: ", "old.html --force -o old.html"},
		{exitFailure, "cannot write gone/new.html", "numbers -o gone/new.html"},
	} {
		_, complaint, status := runGift(t, dir, strings.Fields(c.args)...)
		if kept, _ := os.ReadFile(old); status != c.status || !strings.Contains(complaint, c.says) || strings.Count(complaint, "\n") != 1 || string(kept) != "precious" {
			t.Errorf("%.40s: status %d, %s", c.args, status, complaint)
		}
	}
	runGift(t, dir, "numbers", "--force", "-o", "old.html")
	if page, _ := os.ReadFile(old); !bytes.Contains(page, []byte(`id="message"`)) {
		t.Error("--force did not replace the file")
	}
}
