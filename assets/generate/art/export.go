package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

const (
	thumbnailSide = 256
	maxJPEGBytes  = 590_000
)

func exportPicture(id string, paint func(*canvas)) error {
	c := newCanvas()
	paint(c)
	if c.err != nil {
		return c.err
	}
	picture, err := rasterize(c.svg(), side)
	if err != nil {
		return err
	}
	if err := writeJPEG("assets/pictures/"+id+".jpg", grained(picture)); err != nil {
		return err
	}
	return writeJPEG("assets/pictures/"+id+"-thumb.jpg", shrink(picture, thumbnailSide))
}

func exportIcon() error {
	svg := iconSVG()
	for _, size := range []int{16, 24, 32, 48, 64, 128, 256, 512, 1024} {
		data, err := renderPNG(svg, size)
		if err != nil {
			return err
		}
		if err := os.WriteFile(fmt.Sprintf("assets/icons/icon-%d.png", size), data, 0o644); err != nil {
			return err
		}
	}
	return os.WriteFile("assets/icons/icon.svg", []byte(svg), 0o644)
}

func renderPNG(svg string, size int) ([]byte, error) {
	// A scene is larger than the XML parser accepts by default.
	cmd := exec.Command("rsvg-convert", "--unlimited", "--width", strconv.Itoa(size))
	cmd.Stdin = strings.NewReader(svg)
	cmd.Stderr = os.Stderr
	data, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("run rsvg-convert: %w", err)
	}
	return data, nil
}

func rasterize(svg string, size int) (image.Image, error) {
	data, err := renderPNG(svg, size)
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}

// grained adds a fine grain like that of paper, which also hides banding in long gradients.
func grained(picture image.Image) image.Image {
	noise := newRandomness()
	paper := image.NewRGBA(picture.Bounds())
	draw.Draw(paper, paper.Rect, picture, image.Point{}, draw.Src)
	for pixel := range slices.Chunk(paper.Pix, 4) {
		grain := noise.jitter(4) + noise.jitter(4)
		for i, level := range pixel[:3] {
			pixel[i] = uint8(max(0, min(255, float64(level)+grain)))
		}
	}
	return paper
}

// writeJPEG uses the best quality that fits the size limit.
func writeJPEG(path string, picture image.Image) error {
	for quality := 93; quality >= 70; quality-- {
		var data bytes.Buffer
		if err := jpeg.Encode(&data, picture, &jpeg.Options{Quality: quality}); err != nil {
			return err
		}
		if data.Len() <= maxJPEGBytes {
			return os.WriteFile(path, data.Bytes(), 0o644)
		}
	}
	return fmt.Errorf("%s does not fit in %d bytes", path, maxJPEGBytes)
}

// shrink averages the pixels behind each pixel of a smaller square.
func shrink(picture image.Image, size int) image.Image {
	small := image.NewRGBA(image.Rect(0, 0, size, size))
	full := picture.Bounds().Dx()
	for y := range size {
		for x := range size {
			small.Set(x, y, average(picture, image.Rect(x*full/size, y*full/size, (x+1)*full/size, (y+1)*full/size)))
		}
	}
	return small
}

func average(picture image.Image, area image.Rectangle) color.Color {
	var red, green, blue uint32
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r, g, b, _ := picture.At(x, y).RGBA()
			red += r
			green += g
			blue += b
		}
	}
	n := uint32(area.Dx() * area.Dy())
	return color.RGBA64{R: uint16(red / n), G: uint16(green / n), B: uint16(blue / n), A: 0xffff}
}
