//go:build (darwin || windows) && (amd64 || arm64)

package system

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"testing"
)

// Every copy of these systems decodes PNG, and by the same calls as any other format.
func TestTheSystemDecodesAFile(t *testing.T) {
	orange := color.RGBA{R: 240, G: 120, B: 10, A: 255}
	original := image.NewRGBA(image.Rect(0, 0, 3, 2))
	original.SetRGBA(2, 0, orange)
	var file bytes.Buffer
	if err := png.Encode(&file, original); err != nil {
		t.Fatal(err)
	}

	header, err := InspectFile(file.Bytes())
	if err != nil || header.Size != image.Pt(3, 2) {
		t.Fatalf("the header is %+v, %v", header, err)
	}

	var got []byte
	err = DecodeFile(file.Bytes(), func(decoded Decoded) error {
		got = decoded.Pixels.(*image.RGBA).Pix
		return nil
	})
	if err != nil || !bytes.Equal(got, original.Pix) {
		t.Errorf("the pixels are %v, %v", got, err)
	}
}

func TestTheSystemHasNoDecoderForJunk(t *testing.T) {
	if _, err := InspectFile(make([]byte, 64)); !errors.Is(err, ErrNoDecoder) {
		t.Errorf("got %v", err)
	}
}

func TestATileThatTheSystemDoesNotDrawIsNotCalledDamaged(t *testing.T) {
	var blank bytes.Buffer
	if err := png.Encode(&blank, image.NewRGBA(image.Rect(0, 0, 3, 2))); err != nil {
		t.Fatal(err)
	}

	err := DecodeHEIF(HEIF{File: blank.Bytes(), IsTile: true}, func(Decoded) error { return nil })
	if !errors.Is(err, ErrNoDecoder) {
		t.Errorf("got %v", err)
	}
}
