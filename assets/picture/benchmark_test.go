package picture

import (
	"io"
	"testing"
)

func BenchmarkPhoto(b *testing.B) {
	file := asJPEG(b, photo(4032, 3024))
	path := saved(b, "photo.jpg", file)
	p := mustRead(b, file)
	measure := func(name string, work func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := work(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	measure("Open", func() error {
		_, err := Open(b.Context(), path)
		return err
	})
	measure("Describe", func() error {
		_, err := Describe(path)
		return err
	})
	measure("QuickThumbnail", func() error {
		_, err := QuickThumbnail(b.Context(), path, 256)
		return err
	})
	measure("Encode", func() error { return p.Encode(io.Discard) })
	measure("Turn, Propose and Twins", func() error {
		turned := Turn(p.Image, 1)
		Propose(turned, 4, 4)
		Twins(turned, 10, 10)
		return nil
	})
}
