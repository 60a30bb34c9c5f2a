package resample

import "image"

// TrueColours returns img as a picture whose pixels can be read one at a time
// at their full depth. It copies only those that cannot be, such as a Video.
func TrueColours(img image.Image) image.RGBA64Image {
	_, isVideo := img.(*Video)
	if deep, ok := img.(image.RGBA64Image); ok && !isVideo {
		return deep
	}

	converted := Scale(img, img.Bounds(), img.Bounds().Size())
	converted.Rect = img.Bounds()
	return converted
}
