package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

const (
	thumbnailSide    = 256
	pictureQuality   = 82
	thumbnailQuality = 93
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
	if err := writeJPEG("assets/pictures/"+id+".jpg", picture, pictureQuality); err != nil {
		return err
	}
	return writeJPEG("assets/pictures/"+id+"-thumb.jpg", shrink(picture, thumbnailSide), thumbnailQuality)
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

// writeJPEG uses cjpeg, because Go's encoder cannot fit its Huffman tables to the picture.
func writeJPEG(path string, picture image.Image, quality int) error {
	bounds := picture.Bounds()
	ppm := fmt.Appendf(nil, "P6 %d %d 255\n", bounds.Dx(), bounds.Dy())
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			pixel := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)
			ppm = append(ppm, pixel.R, pixel.G, pixel.B)
		}
	}

	cmd := exec.Command("cjpeg", "-optimize", "-quality", strconv.Itoa(quality), "-outfile", path)
	cmd.Stdin = bytes.NewReader(ppm)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("run cjpeg: %w", err)
	}
	return nil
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
