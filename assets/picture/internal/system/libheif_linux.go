//go:build amd64 || arm64

package system

import (
	"errors"
	"fmt"
	"image"
	"runtime"
	"sync"
	"unsafe"

	"slidepuzzle/assets/picture/internal/video"
)

// The constants of libheif's heif.h that are used here.
const (
	heifFormatHEVC = 1

	heifSpaceYCbCr = 0
	heifSpaceRGB   = 1
	heifSpaceGrey  = 2
	heifAsStored   = 99 // heif_colorspace_undefined and heif_chroma_undefined

	heifChroma420  = 1
	heifChroma422  = 2
	heifChroma444  = 3
	heifChromaRGBA = 11

	heifChannelY           = 0
	heifChannelCb          = 1
	heifChannelCr          = 2
	heifChannelRed         = 3
	heifChannelGreen       = 4
	heifChannelBlue        = 5
	heifChannelInterleaved = 10

	heifErrorFileType = 3
	heifErrorFeature  = 4
	heifErrorMemory   = 6
	heifErrorPlugin   = 11
)

// A heifStatus is the first half of a struct heif_error, which comes back in
// two registers. It holds the error's code, and above that a finer one.
type heifStatus uint64

func (s heifStatus) err() error {
	code := uint32(s)
	cause := fmt.Errorf("libheif: error %d.%d", code, s>>32)
	switch code {
	case 0:
		return nil
	case heifErrorFileType, heifErrorFeature, heifErrorPlugin:
		return errors.Join(ErrNoDecoder, cause)
	case heifErrorMemory:
		return errors.Join(ErrOutOfMemory, cause)
	default:
		return cause
	}
}

// heifColours mirrors the start of struct heif_color_profile_nclx.
type heifColours struct {
	_         uint8 // its version
	_         int32 // the primaries
	_         int32 // the transfer curve
	matrix    int32
	fullRange uint8
}

// heifOptions mirrors the start of struct heif_decoding_options.
type heifOptions struct {
	version   uint8
	_         [4]uintptr // what reports progress
	_         [2]uint8
	decoderID *byte // since version 4 of this struct
}

type libheif struct {
	newOptions     func() *heifOptions
	freeOptions    func(options *heifOptions)
	hasDecoder     func(format int32) int32
	newContext     func() handle
	freeContext    func(context handle)
	read           func(context handle, file *byte, length uintptr, options handle) heifStatus
	primaryItem    func(context handle, item *handle) heifStatus
	releaseItem    func(item handle)
	decode         func(item handle, img *handle, space, chroma int32, options *heifOptions) heifStatus
	releaseImage   func(img handle)
	space          func(img handle) int32
	chroma         func(img handle) int32
	width          func(img handle, channel int32) int32
	height         func(img handle, channel int32) int32
	depth          func(img handle, channel int32) int32
	samples        func(img handle, channel int32, stride *int32) *byte
	colours        func(img handle, colours **heifColours) heifStatus
	releaseColours func(colours *heifColours)
}

var loadLibheif = sync.OnceValues(func() (*libheif, error) {
	l := openLibrary("libheif.so.1")
	h := &libheif{}
	bind(l, &h.newOptions, "heif_decoding_options_alloc")
	bind(l, &h.freeOptions, "heif_decoding_options_free")
	bind(l, &h.hasDecoder, "heif_have_decoder_for_format")
	bind(l, &h.newContext, "heif_context_alloc")
	bind(l, &h.freeContext, "heif_context_free")
	bind(l, &h.read, "heif_context_read_from_memory_without_copy")
	bind(l, &h.primaryItem, "heif_context_get_primary_image_handle")
	bind(l, &h.releaseItem, "heif_image_handle_release")
	bind(l, &h.decode, "heif_decode_image")
	bind(l, &h.releaseImage, "heif_image_release")
	bind(l, &h.space, "heif_image_get_colorspace")
	bind(l, &h.chroma, "heif_image_get_chroma_format")
	bind(l, &h.width, "heif_image_get_width")
	bind(l, &h.height, "heif_image_get_height")
	bind(l, &h.depth, "heif_image_get_bits_per_pixel_range")
	bind(l, &h.samples, "heif_image_get_plane_readonly")
	bind(l, &h.colours, "heif_image_get_nclx_color_profile")
	bind(l, &h.releaseColours, "heif_nclx_color_profile_free")
	if l.err != nil {
		return nil, l.err
	}

	// Since 1.14, the codecs may be plugins, which this loads. Older versions lack it.
	var initialise func(options handle) heifStatus
	bind(l, &initialise, "heif_init")
	if initialise != nil {
		initialise(0)
	}
	return h, nil
})

// DecodeHEIF decodes with libheif. It asks for a tile's planes as they are
// stored, so that only the pixels that remain after reducing are converted.
func DecodeHEIF(picture HEIF, use func(Decoded) error) error {
	h, err := loadLibheif()
	if err != nil {
		return err
	}
	if picture.IsHEVC && h.hasDecoder(heifFormatHEVC) == 0 {
		return ErrNoDecoder
	}

	var pinner runtime.Pinner // the library reads the file until its context is freed
	pinner.Pin(&picture.File[0])
	defer pinner.Unpin()

	context := h.newContext()
	defer h.freeContext(context)
	if err := h.read(context, &picture.File[0], uintptr(len(picture.File)), 0).err(); err != nil {
		return err
	}

	var item handle
	if err := h.primaryItem(context, &item).err(); err != nil {
		return err
	}
	defer h.releaseItem(item)

	img, err := h.decodeItem(item, picture)
	if err != nil {
		return err
	}
	defer h.releaseImage(img)

	decoded, err := h.pixelsOf(img, picture.Signal)
	if err != nil {
		return err
	}
	return use(decoded)
}

// decodeItem tries AV1's reference decoder if the usual one, dav1d, fails. It
// is slower, but reads some very large pictures that dav1d refuses.
func (h *libheif) decodeItem(item handle, picture HEIF) (handle, error) {
	const versionWithDecoderID = 4

	var space, chroma int32 = heifAsStored, heifAsStored
	if !picture.IsTile {
		space, chroma = heifSpaceRGB, heifChromaRGBA
	}
	options := h.newOptions()
	defer h.freeOptions(options)

	var img handle
	status := h.decode(item, &img, space, chroma, options)
	if status.err() == nil || picture.IsHEVC || options.version < versionWithDecoderID {
		return img, status.err()
	}

	name := []byte("aom\x00")
	var pinner runtime.Pinner
	pinner.Pin(&name[0])
	defer pinner.Unpin()

	options.decoderID = &name[0]
	if again := h.decode(item, &img, space, chroma, options); again.err() != nil {
		return 0, status.err() // the first failure, as the second may only mean that there is no such decoder
	}
	return img, nil
}

// pixelsOf takes whichever form the library gave, which differs between its versions.
func (h *libheif) pixelsOf(img handle, signal video.Signal) (Decoded, error) {
	chromaBlocks := map[int32]image.Point{
		heifChroma420: image.Pt(2, 2),
		heifChroma422: image.Pt(2, 1),
		heifChroma444: image.Pt(1, 1),
	}
	space := h.space(img)
	chroma := h.chroma(img)
	block, isPlanar := chromaBlocks[chroma]

	var planes *video.Planes
	switch {
	case chroma == heifChromaRGBA:
		plane := h.plane(img, heifChannelInterleaved)
		bounds := image.Rectangle{Max: h.size(img, heifChannelInterleaved)}
		return Decoded{Pixels: &image.NRGBA{Pix: plane.Samples, Stride: plane.Stride, Rect: bounds}}, nil
	case space == heifSpaceGrey:
		planes = h.lumaOf(img, heifChannelY, signal)
	case space == heifSpaceYCbCr && isPlanar:
		planes = h.lumaOf(img, heifChannelY, h.signalOf(img, signal))
		planes.Blue = h.plane(img, heifChannelCb)
		planes.Red = h.plane(img, heifChannelCr)
	case space == heifSpaceRGB && isPlanar:
		planes = h.lumaOf(img, heifChannelGreen, video.Signal{Matrix: video.MatrixIdentity})
		planes.Blue = h.plane(img, heifChannelBlue)
		planes.Red = h.plane(img, heifChannelRed)
	default:
		return Decoded{}, fmt.Errorf("libheif: colour space %d, chroma %d: %w", space, chroma, ErrNoDecoder)
	}

	planes.ChromaBlock = block
	return Decoded{Planes: planes}, nil
}

// signalOf returns the signal of the planes that the library gave. Newer
// versions convert them to another matrix and range than the file's.
func (h *libheif) signalOf(img handle, stored video.Signal) video.Signal {
	var colours *heifColours
	if err := h.colours(img, &colours).err(); err != nil || colours == nil {
		return stored
	}
	defer h.releaseColours(colours)
	return video.Signal{Matrix: int(colours.matrix), LimitedRange: colours.fullRange == 0}
}

func (h *libheif) lumaOf(img handle, channel int32, signal video.Signal) *video.Planes {
	return &video.Planes{
		Signal: signal,
		Size:   h.size(img, channel),
		Depth:  int(h.depth(img, channel)),
		Luma:   h.plane(img, channel),
	}
}

func (h *libheif) size(img handle, channel int32) image.Point {
	return image.Pt(int(h.width(img, channel)), int(h.height(img, channel)))
}

// plane returns the library's own memory, without copying it.
func (h *libheif) plane(img handle, channel int32) video.Plane {
	var stride int32
	first := h.samples(img, channel, &stride)
	if first == nil {
		return video.Plane{}
	}
	length := int(stride) * h.size(img, channel).Y
	return video.Plane{Samples: unsafe.Slice(first, length), Stride: int(stride)}
}
