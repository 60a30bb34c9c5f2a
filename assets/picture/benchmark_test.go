package picture

import (
	"io"
	"testing"
)

func BenchmarkPhoto(b *testing.B) {
	file := asJPEG(b, photo(4032, 3024))
	path, p := saved(b, "photo.jpg", file), mustRead(b, file)
	run := func(name string, work func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := work(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("Load", func() error { _, err := Load(b.Context(), path); return err })
	run("LoadThumbnail", func() error { _, err := LoadThumbnail(b.Context(), path, 160); return err })
	run("Encode", func() error { return p.Encode(io.Discard) })
	run("Turn", func() error { Turn(p.Image, 1); return nil })
	run("Propose", func() error { Propose(p.Image, 4, 4); return nil })
	run("LookAlike", func() error { LookAlike(p.Image, 10, 10); return nil })
}
