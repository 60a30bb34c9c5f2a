package gallery

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// household is a gallery on a real data folder, and the player who is looking at it.
type household struct {
	*Gallery
	t      testing.TB
	dir    string
	player Viewer
	*progress
}

type progress struct {
	solved    map[string]bool
	uncovered []string
}

func (p *progress) SolvedPictures() map[string]bool { return p.solved }
func (p *progress) Loaded() bool                    { return true }
func (p *progress) Uncovered() []string             { return p.uncovered }

func newHousehold(t testing.TB) *household { return openHousehold(t, t.TempDir()) }

func openHousehold(t testing.TB, dir string) *household {
	t.Helper()
	h := startHousehold(t, dir)
	h.settle()
	return h
}

// startHousehold returns before the gallery has been read.
func startHousehold(t testing.TB, dir string) *household {
	t.Helper()
	store, err := datadir.Open(dir)
	must(t, err)
	h := &household{t: t, dir: dir, progress: &progress{solved: map[string]bool{}}}
	h.player = Viewer{ID: "first", Progress: h.progress}
	h.Gallery = New(disk.New(store), func() Viewer { return h.player })
	h.Refresh()
	t.Cleanup(func() {
		h.Close()
		h.settle()
	})
	return h
}

func (h *household) settle() { h.disk.Loop.Settle() }

// restart ends the program, and starts it again with the same player.
func (h *household) restart() *household {
	h.t.Helper()
	h.Close()
	must(h.t, h.disk.Close())
	h.settle()
	again := openHousehold(h.t, h.dir)
	again.player = h.player
	again.progress = h.progress
	return again
}

// add brings in files and folders as the window does.
func (h *household) add(paths ...string) *Batch {
	b := h.AddFiles(paths, Listener{
		Playable: func(*Batch, string, image.Point) {},
		Listed:   func(*Batch, string) {},
		Finished: func(*Batch) {},
	})
	h.settle()
	return b
}

// importAll copies files and folders in as the command does.
func (h *household) importAll(paths ...string) []Outcome {
	outcomes := slices.Collect(h.library.Import(h.t.Context(), h.library.Plan(h.t.Context(), paths)))
	h.Refresh()
	h.settle()
	return outcomes
}

func (h *household) lookAgain() {
	h.LookAgain()
	h.settle()
}

func (h *household) onlyAlbum() *Album {
	h.t.Helper()
	if len(h.Albums()) != 1 {
		h.t.Fatalf("there are %d albums", len(h.Albums()))
	}
	return h.Albums()[0]
}

// id finds a picture by its title, whoever is looking.
func (h *household) id(title string) string {
	h.t.Helper()
	for id, p := range h.catalogue.pictures {
		if p.Title == title {
			return id
		}
	}
	h.t.Fatalf("no picture is called %q", title)
	return ""
}

func (h *household) expectTitles(ids []string, want string) {
	h.t.Helper()
	var titles []string
	for _, id := range ids {
		own, _ := h.Find(id)
		titles = append(titles, own.Title)
	}
	got := strings.Join(titles, " ")
	if got != want {
		h.t.Fatalf("the pictures are %q, want %q", got, want)
	}
}

func (h *household) art(id string, size game.Size) *Art {
	art := h.Art(id, noFrame, size)
	h.settle()
	return art
}

// play starts a game on a picture.
func (h *household) play(id string) *Art {
	art := h.Art(id, noFrame, game.Square(3))
	h.Keep(id)
	h.settle()
	return art
}

func (h *household) thumbnail(id string) *image.RGBA {
	h.Thumbnail(id)
	h.settle()
	return h.Thumbnail(id)
}

// filesIn lists the files below a folder, with forward slashes.
func filesIn(t testing.TB, dir string) []string {
	t.Helper()
	var names []string
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func (h *household) copies() int {
	jpegs, _ := filepath.Glob(filepath.Join(h.dir, picturesFolder, "*.jpg"))
	pngs, _ := filepath.Glob(filepath.Join(h.dir, picturesFolder, "*.png"))
	return len(jpegs) + len(pngs)
}

func writeFile(t testing.TB, path string, data []byte) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, data, 0o644))
	return path
}

// scene paints blocks of colours that depend on a seed.
func scene(seed, width, height int) *image.RGBA {
	const blocksAcross = 6
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	var colours [blocksAcross * blocksAcross]color.RGBA
	for i := range colours {
		bits := random.Uint32()
		colours[i] = color.RGBA{R: uint8(bits), G: uint8(bits >> 8), B: uint8(bits >> 16), A: 0xFF}
	}
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetRGBA(x, y, colours[y*blocksAcross/height*blocksAcross+x*blocksAcross/width])
		}
	}
	return img
}

// photoBytes is a small JPEG that was taken on a day, or that names none if the day is empty.
func photoBytes(t testing.TB, seed int, day string) []byte {
	t.Helper()
	var file bytes.Buffer
	must(t, jpeg.Encode(&file, scene(seed, 420, 280), nil))
	if day == "" {
		return file.Bytes()
	}
	taken, err := time.Parse(time.DateOnly, day)
	must(t, err)
	return withExif(file.Bytes(), taken)
}

// withExif adds to a JPEG the time at which it was taken, as a camera does.
func withExif(file []byte, taken time.Time) []byte {
	const (
		startOfImage  = 2 // the length of a JPEG's first marker
		exifDirectory = "\x00\x01" + "\x87\x69\x00\x04\x00\x00\x00\x01\x00\x00\x00\x1a" + "\x00\x00\x00\x00"
		timeTaken     = "\x00\x01" + "\x90\x03\x00\x02\x00\x00\x00\x14\x00\x00\x00\x2c" + "\x00\x00\x00\x00"
	)
	exif := "Exif\x00\x00MM\x00*\x00\x00\x00\x08" + exifDirectory + timeTaken + taken.Format("2006:01:02 15:04:05\x00")
	segment := binary.BigEndian.AppendUint16([]byte("\xff\xe1"), uint16(len(exif)+2))
	return slices.Concat(file[:startOfImage], segment, []byte(exif), file[startOfImage:])
}

func writePhoto(t testing.TB, dir, name string, seed int, day string) string {
	t.Helper()
	return writeFile(t, filepath.Join(dir, name), photoBytes(t, seed, day))
}

func writePNG(t testing.TB, path string, img image.Image) string {
	t.Helper()
	var file bytes.Buffer
	must(t, png.Encode(&file, img))
	return writeFile(t, path, file.Bytes())
}

// writeRome makes a folder of three photos, whose names and days are in different orders.
func writeRome(t testing.TB) string {
	dir := filepath.Join(t.TempDir(), "Rome")
	writePhoto(t, dir, "arch.jpg", 1, "2019-07-15")
	writePhoto(t, dir, "bridge.jpg", 2, "")
	writePhoto(t, dir, "later/forum.jpg", 3, "2019-07-14")
	return dir
}
