//go:build amd64 || arm64

package system

import (
	"errors"
	"fmt"
	"image"
	"math"
	"runtime"
	"slices"
	"sync"
	"syscall"
	"unsafe"

	"github.com/go-ole/go-ole"
	"golang.org/x/sys/windows"
)

// The places of the methods used here in their interfaces' tables, from wincodec.h.
const (
	methodRelease = 2

	factoryCreateDecoderFromStream = 4
	factoryCreateFormatConverter   = 10
	factoryCreateStream            = 14
	factoryCreateColorContext      = 15

	streamInitializeFromMemory = 16
	decoderGetFrame            = 13

	bitmapGetSize               = 3
	bitmapCopyPixels            = 7
	frameGetMetadataQueryReader = 8
	frameGetColorContexts       = 9
	converterInitialize         = 8

	colorContextGetProfileBytes  = 7
	queryReaderGetMetadataByName = 5

	mostMethods = 32
)

var (
	classFactory      = ole.NewGUID("{cacaf262-9370-4615-a13b-9f5539da4c0a}")
	interfaceFactory  = ole.NewGUID("{ec5ec8a9-c395-4314-9c77-54d7a935ff70}")
	premultipliedBGRA = ole.NewGUID("{6fddc324-4e03-4bfe-b185-3d77768dc910}")
)

// A comObject starts with a pointer to the table of its methods.
type comObject struct {
	methods *[mostMethods]uintptr
}

// call calls a method. The directive below stops Go from moving or freeing what its arguments point to.
//
//go:uintptrescapes
func (o *comObject) call(method int, arguments ...uintptr) error {
	const (
		failureBit  = 1 << 31
		outOfMemory = 0x8007000e
	)

	all := append([]uintptr{uintptr(unsafe.Pointer(o))}, arguments...)
	result, _, _ := syscall.SyscallN(o.methods[method], all...)
	code := uint32(result)
	switch {
	case code == outOfMemory:
		return ErrOutOfMemory
	case code&failureBit != 0:
		return fmt.Errorf("WIC: error %#x", code)
	default:
		return nil
	}
}

var loadFactory = sync.OnceValues(func() (*comObject, error) {
	_ = ole.CoInitializeEx(0, ole.COINIT_MULTITHREADED) // if it matters, the next call fails
	factory, err := ole.CreateInstance(classFactory, interfaceFactory)
	if err != nil {
		return nil, errors.Join(ErrNoDecoder, err)
	}
	return (*comObject)(unsafe.Pointer(factory)), nil
})

// A wicFile is the first frame of a file that WIC has opened.
type wicFile struct {
	factory *comObject
	frame   *comObject
	owned   []*comObject
	pinner  runtime.Pinner // the stream keeps a pointer to the file
}

// InspectFile reads a header with WIC.
func InspectFile(file []byte) (Header, error) {
	w := &wicFile{}
	defer w.close()
	if err := w.open(file); err != nil {
		return Header{}, err
	}

	size, err := w.size()
	header := Header{Size: size, Orientation: w.orientation(), Depth: 8}
	header.Space.SetProfile(w.profile())
	return header, err
}

// DecodeFile decodes with WIC, which leaves the colours in the file's own space.
func DecodeFile(file []byte, use func(Decoded) error) error {
	w := &wicFile{}
	defer w.close()
	if err := w.open(file); err != nil {
		return err
	}

	img, err := w.pixels()
	if err != nil {
		return err
	}
	return use(Decoded{Pixels: img})
}

func (w *wicFile) open(file []byte) error {
	const noVendor, readMetadataOnDemand, firstFrame = 0, 0, 0

	var err error
	w.factory, err = loadFactory()
	if err != nil {
		return err
	}

	stream, err := w.create(w.factory, factoryCreateStream)
	if err != nil {
		return err
	}
	w.pinner.Pin(&file[0])
	err = stream.call(streamInitializeFromMemory, uintptr(unsafe.Pointer(&file[0])), uintptr(len(file)))
	if err != nil {
		return err
	}

	// The decoders for HEIC and AVIF are extensions, which many computers lack.
	decoder, err := w.create(w.factory, factoryCreateDecoderFromStream,
		uintptr(unsafe.Pointer(stream)), noVendor, readMetadataOnDemand)
	if err != nil {
		return errors.Join(ErrNoDecoder, err)
	}
	w.frame, err = w.create(decoder, decoderGetFrame, firstFrame)
	return err
}

// create calls a method whose last argument receives a new object.
//
//go:uintptrescapes
func (w *wicFile) create(maker *comObject, method int, arguments ...uintptr) (*comObject, error) {
	made := new(*comObject)
	w.pinner.Pin(made)
	if err := maker.call(method, append(arguments, uintptr(unsafe.Pointer(made)))...); err != nil {
		return nil, err
	}
	w.owned = append(w.owned, *made)
	return *made, nil
}

func (w *wicFile) close() {
	for _, object := range slices.Backward(w.owned) {
		_ = object.call(methodRelease) // it returns a count, not a result
	}
	w.pinner.Unpin()
}

func (w *wicFile) size() (image.Point, error) {
	var width, height uint32
	err := w.frame.call(bitmapGetSize, uintptr(unsafe.Pointer(&width)), uintptr(unsafe.Pointer(&height)))
	return image.Pt(int(width), int(height)), err
}

// orientation returns zero if the file tells none.
func (w *wicFile) orientation() int64 {
	reader, err := w.create(w.frame, frameGetMetadataQueryReader)
	if err != nil {
		return 0
	}

	name := windows.StringToUTF16Ptr("System.Photo.Orientation")
	var value ole.VARIANT // which is laid out as a PROPVARIANT is
	err = reader.call(queryReaderGetMetadataByName, uintptr(unsafe.Pointer(name)), uintptr(unsafe.Pointer(&value)))
	if err != nil || value.VT != ole.VT_UI2 {
		return 0
	}
	return value.Val & math.MaxUint16
}

// profile returns nil if the file has none.
func (w *wicFile) profile() []byte {
	const longest = 4 << 20

	context, err := w.create(w.factory, factoryCreateColorContext)
	if err != nil {
		return nil
	}
	var count uint32
	err = w.frame.call(frameGetColorContexts, 1, uintptr(unsafe.Pointer(&context)), uintptr(unsafe.Pointer(&count)))
	if err != nil || count == 0 {
		return nil
	}

	profile := make([]byte, longest)
	var length uint32
	err = context.call(colorContextGetProfileBytes,
		longest, uintptr(unsafe.Pointer(&profile[0])), uintptr(unsafe.Pointer(&length)))
	if err != nil {
		return nil
	}
	return profile[:min(length, longest)]
}

func (w *wicFile) pixels() (*image.RGBA, error) {
	const (
		noDither  = 0
		noPalette = 0
		// On arm64 this float takes no place among the whole numbers, so WIC reads
		// it as the next argument. That is harmless only while both are zero.
		noThreshold   = 0
		customPalette = 0
		wholePicture  = 0
		bytesPerPixel = 4
	)

	size, err := w.size()
	if err != nil {
		return nil, err
	}
	converter, err := w.create(w.factory, factoryCreateFormatConverter)
	if err != nil {
		return nil, err
	}
	err = converter.call(converterInitialize, uintptr(unsafe.Pointer(w.frame)),
		uintptr(unsafe.Pointer(premultipliedBGRA)), noDither, noPalette, noThreshold, customPalette)
	if err != nil {
		return nil, errors.Join(ErrNoDecoder, err)
	}

	img := image.NewRGBA(image.Rectangle{Max: size})
	err = converter.call(bitmapCopyPixels,
		wholePicture, uintptr(img.Stride), uintptr(len(img.Pix)), uintptr(unsafe.Pointer(&img.Pix[0])))
	if err != nil {
		return nil, err
	}

	for pixel := range slices.Chunk(img.Pix, bytesPerPixel) {
		pixel[0], pixel[2] = pixel[2], pixel[0] // blue came first
	}
	return img, nil
}
