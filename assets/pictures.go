// Package assets holds the files that are built into the game.
package assets

import (
	"bytes"
	"embed"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"slices"
)

//go:embed pictures/*.jpg
var pictureFiles embed.FS

//go:embed icons/icon-16.png icons/icon-32.png icons/icon-48.png icons/icon-64.png icons/icon-128.png
var iconFiles embed.FS

// PictureIDs lists the built-in pictures in the order shown.
// The order is fixed for good: the daily puzzle depends on it.
func PictureIDs() []string {
	return []string{"dog", "harbour", "koi", "balloons", "reef", "aurora"}
}

// JourneyPictureIDs lists the pictures that the Journey awards, in the order of its chapters.
func JourneyPictureIDs() []string {
	return []string{"kitten", "treehouse", "owls", "train", "market", "castle", "savanna", "rocket"}
}

// Picture decodes a built-in or Journey picture at full size. An unknown id is an error.
func Picture(id string) (image.Image, error) {
	picture, err := decodePicture(id, ".jpg")
	if planes, ok := picture.(*image.YCbCr); ok {
		addGrain(planes.Y)
	}
	return picture, err
}

// Thumbnail decodes the 256 px copy of a built-in or Journey picture. An unknown id is an error.
func Thumbnail(id string) (image.Image, error) {
	return decodePicture(id, "-thumb.jpg")
}

// Icons returns the window icons, smallest first.
func Icons() []image.Image {
	var icons []image.Image
	for _, size := range []int{16, 32, 48, 64, 128} {
		icon, err := decodeIcon(size)
		if err != nil {
			// The files are compiled in, so only a broken build gets here.
			panic(fmt.Sprintf("built-in %d px icon: %v", size, err))
		}
		icons = append(icons, icon)
	}
	return icons
}

func allPictureIDs() []string {
	return slices.Concat(PictureIDs(), JourneyPictureIDs())
}

func decodePicture(id, suffix string) (image.Image, error) {
	if !slices.Contains(allPictureIDs(), id) {
		return nil, fmt.Errorf("no built-in picture is called %q", id)
	}
	data, err := pictureFiles.ReadFile("pictures/" + id + suffix)
	if err != nil {
		return nil, fmt.Errorf("read built-in picture %q: %w", id, err)
	}
	picture, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("decode built-in picture %q: %w", id, err)
	}
	return picture, nil
}

func decodeIcon(size int) (image.Image, error) {
	data, err := iconFiles.ReadFile(fmt.Sprintf("icons/icon-%d.png", size))
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}
