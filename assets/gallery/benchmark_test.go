package gallery

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"slidepuzzle/assets"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
)

// writeLibrary makes a folder of 12 MP photos, 500 to a subfolder. They are hard links to a few
// real files, so they take no room, and all reading is from the system's cache.
func writeLibrary(b *testing.B, count int) string {
	const inSubfolder, originals = 500, 16
	painting, err := assets.Picture("harbour")
	must(b, err)
	var file bytes.Buffer
	must(b, picture.Picture{Image: withGrain(picture.Resize(painting, 4000, 3000))}.Encode(&file))
	b.ReportMetric(float64(file.Len())/1e6, "photo-MB")

	top := b.TempDir()
	var files []string
	for i := range originals {
		photo := withExif(file.Bytes(), christmas.AddDate(-1-i, -i, 0))
		files = append(files, writeFile(b, filepath.Join(top, fmt.Sprint(i, ".jpg")), photo))
	}
	dir := filepath.Join(top, "Pictures")
	for i := range count {
		subfolder := filepath.Join(dir, fmt.Sprintf("%03dCANON", i/inSubfolder))
		if i%inSubfolder == 0 {
			must(b, os.MkdirAll(subfolder, 0o755))
		}
		must(b, os.Link(files[i%originals], filepath.Join(subfolder, fmt.Sprintf("IMG_%06d.JPG", i))))
	}
	return dir
}

// withGrain makes a painting as large a file, and as slow to decode, as a camera's photo.
func withGrain(img *image.RGBA) *image.RGBA {
	const grain, channels = 20, 4
	random := rand.New(rand.NewPCG(1, 2))
	for i := 0; i < len(img.Pix); i += channels {
		darker := uint8(random.IntN(grain))
		for channel := i; channel < i+channels-1; channel++ {
			img.Pix[channel] -= min(darker, img.Pix[channel])
		}
	}
	return img
}

// readHeads is the baseline: it finds each file, and reads its first 64 KB.
func readHeads(b *testing.B, dir string) {
	head := make([]byte, 64<<10)
	for _, name := range filesIn(b, dir) {
		file, err := os.Open(filepath.Join(dir, name))
		must(b, err)
		_, err = io.ReadFull(file, head)
		must(b, err)
		must(b, file.Close())
	}
}

// quickest times a few runs, since other programs can only make one slower.
func quickest(run func()) time.Duration {
	const runs = 3
	best := time.Hour
	for range runs {
		start := time.Now()
		run()
		best = min(best, time.Since(start))
	}
	return best
}

// await runs the loop until something has come about, as the window does.
func (h *household) await(done func() bool) {
	for !done() {
		<-h.disk.Loop.Ready()
		h.disk.Loop.Apply()
	}
}

// firstScreenful adds a folder, and times the wait for its album and twelve thumbnails.
func firstScreenful(h *household, dir string) time.Duration {
	const screenful = 12
	start := time.Now()
	var first []string
	h.AddFiles([]string{dir}, Listener{
		Playable: func(*Batch, string, image.Point) {},
		Listed:   func(*Batch, string) { first = h.onlyAlbum().Pictures[:screenful] },
		Finished: func(*Batch) {},
	})
	h.await(func() bool {
		shown := 0
		for _, id := range first {
			if h.Thumbnail(id) != nil {
				shown++
			}
		}
		return shown == screenful
	})
	return time.Since(start)
}

// startTime is how long the home screen waits for its picture, while the gallery is read beside it.
func startTime(b *testing.B, dir string) time.Duration {
	runtime.GC()
	start := time.Now()
	h := startHousehold(b, dir)
	art := h.Art("dog", noFrame, game.Square(4))
	h.await(func() bool { return art.Ready })
	took := time.Since(start)
	h.settle()
	h.catalogue = newCatalogue() // the benchmark keeps each household, whose memory would slow the next
	return took
}

// startRatio compares the starts on two data folders. They take turns, so that other programs slow both alike.
func startRatio(b *testing.B, dir, baselineDir string) float64 {
	const runs = 15
	var times, baseline []time.Duration
	for range runs {
		times = append(times, startTime(b, dir))
		baseline = append(baseline, startTime(b, baselineDir))
	}
	return float64(slices.Min(times)) / float64(slices.Min(baseline))
}

func heapMB() float64 {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc) / 1e6
}

func storedMB(b *testing.B, dir string) float64 {
	var total int64
	for _, name := range filesIn(b, dir) {
		info, err := os.Stat(filepath.Join(dir, name))
		must(b, err)
		total += info.Size()
	}
	return float64(total) / 1e6
}

func BenchmarkAlbum(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			dir := writeLibrary(b, count)
			baseline := quickest(func() { readHeads(b, dir) })
			var h *household
			listing := quickest(func() {
				h = newHousehold(b)
				album, err := h.library.Follow(b.Context(), dir)
				if err != nil || len(album.Pictures) != count {
					b.Fatal(len(album.Pictures), err)
				}
			})
			b.ReportMetric(listing.Seconds(), "listing-s")
			b.ReportMetric(float64(listing)/float64(baseline), "listing/reading")
			b.ReportMetric(storedMB(b, h.dir), "stored-MB")
			b.ReportMetric(quickest(func() { h.library.Rescan(b.Context()) }).Seconds(), "looking-again-s")

			before := heapMB()
			h = openHousehold(b, h.dir)
			b.ReportMetric(heapMB()-before, "memory-MB")

			fresh := newHousehold(b)
			b.ReportMetric(firstScreenful(fresh, dir).Seconds(), "screenful-s")
			fresh.settle()

			b.ReportMetric(startRatio(b, h.dir, b.TempDir()), "start/no-album")
		})
	}
}
