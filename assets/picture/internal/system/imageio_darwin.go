//go:build amd64 || arm64

package system

import (
	"errors"
	"image"
	"runtime"
	"sync"
)

var errImageIO = errors.New("ImageIO: the picture cannot be decoded")

// cgRect mirrors CGRect.
type cgRect struct {
	X      float64
	Y      float64
	Width  float64
	Height float64
}

type imageIO struct {
	release    func(object handle)
	newData    func(allocator handle, bytes *byte, length int) handle
	newString  func(allocator handle, text string, encoding uint32) handle
	lookUp     func(dictionary, key handle) handle
	readNumber func(number handle, kind int, value *int64) bool

	newSource  func(data, options handle) handle
	count      func(source handle) uintptr
	properties func(source handle, index uintptr, options handle) handle
	newImage   func(source handle, index uintptr, options handle) handle

	width      func(img handle) uintptr
	height     func(img handle) uintptr
	newSpace   func(name handle) handle
	newContext func(pixels *byte, width, height, depth, stride uintptr, space handle, layout uint32) handle
	draw       func(context handle, place cgRect, img handle)
}

var loadImageIO = sync.OnceValues(func() (*imageIO, error) {
	const frameworks = "/System/Library/Frameworks/"
	m := &imageIO{}

	foundation := openLibrary(frameworks + "CoreFoundation.framework/CoreFoundation")
	bind(foundation, &m.release, "CFRelease")
	bind(foundation, &m.newData, "CFDataCreate")
	bind(foundation, &m.newString, "CFStringCreateWithCString")
	bind(foundation, &m.lookUp, "CFDictionaryGetValue")
	bind(foundation, &m.readNumber, "CFNumberGetValue")

	decoders := openLibrary(frameworks + "ImageIO.framework/ImageIO")
	bind(decoders, &m.newSource, "CGImageSourceCreateWithData")
	bind(decoders, &m.count, "CGImageSourceGetCount")
	bind(decoders, &m.properties, "CGImageSourceCopyPropertiesAtIndex")
	bind(decoders, &m.newImage, "CGImageSourceCreateImageAtIndex")

	graphics := openLibrary(frameworks + "CoreGraphics.framework/CoreGraphics")
	bind(graphics, &m.width, "CGImageGetWidth")
	bind(graphics, &m.height, "CGImageGetHeight")
	bind(graphics, &m.newSpace, "CGColorSpaceCreateWithName")
	bind(graphics, &m.newContext, "CGBitmapContextCreate")
	bind(graphics, &m.draw, "CGContextDrawImage")
	return m, errors.Join(foundation.err, decoders.err, graphics.err)
})

// InspectFile reads a header with ImageIO. The pixels will be in sRGB.
func InspectFile(file []byte) (Header, error) {
	m, source, err := openSource(file)
	if err != nil {
		return Header{}, err
	}
	defer m.release(source)

	properties := m.properties(source, 0, 0)
	if properties == 0 {
		return Header{}, ErrNoDecoder
	}
	defer m.release(properties)

	size := image.Pt(int(m.number(properties, "PixelWidth")), int(m.number(properties, "PixelHeight")))
	if size.X <= 0 || size.Y <= 0 {
		return Header{}, ErrNoDecoder
	}
	return Header{Size: size, Orientation: m.number(properties, "Orientation"), Depth: 8}, nil
}

// DecodeFile decodes with ImageIO, which converts the colours as it draws.
func DecodeFile(file []byte, use func(Decoded) error) error {
	m, source, err := openSource(file)
	if err != nil {
		return err
	}
	defer m.release(source)

	decoded := m.newImage(source, 0, 0)
	if decoded == 0 {
		return ErrNoDecoder
	}
	defer m.release(decoded)

	img := image.NewRGBA(image.Rect(0, 0, int(m.width(decoded)), int(m.height(decoded))))
	if err := m.drawInto(img, decoded); err != nil {
		return err
	}
	return use(Decoded{Pixels: img})
}

func openSource(file []byte) (*imageIO, handle, error) {
	m, err := loadImageIO()
	if err != nil {
		return nil, 0, err
	}

	data := m.newData(0, &file[0], len(file))
	if data == 0 {
		return nil, 0, ErrOutOfMemory
	}
	defer m.release(data) // the source holds its own reference

	source := m.newSource(data, 0)
	if source == 0 {
		return nil, 0, ErrNoDecoder
	}
	if m.count(source) == 0 {
		m.release(source)
		return nil, 0, ErrNoDecoder
	}
	return m, source, nil
}

func (m *imageIO) drawInto(img *image.RGBA, decoded handle) error {
	const (
		depth                  = 8
		alphaPremultipliedLast = 1
	)
	if img.Rect.Empty() {
		return errImageIO
	}

	name := m.text("kCGColorSpaceSRGB")
	defer m.release(name)
	srgb := m.newSpace(name)
	if srgb == 0 {
		return ErrNoDecoder
	}
	defer m.release(srgb)

	var pinner runtime.Pinner // the context keeps a pointer to the pixels
	pinner.Pin(&img.Pix[0])
	defer pinner.Unpin()

	width := img.Rect.Dx()
	height := img.Rect.Dy()
	context := m.newContext(&img.Pix[0], uintptr(width), uintptr(height), depth, uintptr(img.Stride),
		srgb, alphaPremultipliedLast)
	if context == 0 {
		return ErrOutOfMemory
	}
	defer m.release(context)

	m.draw(context, cgRect{Width: float64(width), Height: float64(height)}, decoded)
	return nil
}

func (m *imageIO) text(text string) handle {
	const encodingUTF8 = 0x08000100
	return m.newString(0, text, encodingUTF8)
}

// number returns a whole number from a dictionary, or zero.
func (m *imageIO) number(dictionary handle, name string) int64 {
	const kindInt64 = 4

	key := m.text(name)
	defer m.release(key)

	var value int64
	if number := m.lookUp(dictionary, key); number != 0 {
		m.readNumber(number, kindInt64, &value)
	}
	return value
}
