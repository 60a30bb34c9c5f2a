//go:build amd64 || arm64

package system

import (
	"errors"
	"image"
	"runtime"
	"sync"

	"slidepuzzle/assets/picture/internal/colour"
)

// OpensManyFormats is false, because Linux has a library for each format.
const OpensManyFormats = false

// libjxlNames are the versions whose interface is known. The name changes with each.
var libjxlNames = []string{
	"libjxl.so.0.12", "libjxl.so.0.11", "libjxl.so.0.10", "libjxl.so.0.9", "libjxl.so.0.8", "libjxl.so.0.7",
}

// The constants of libjxl's headers that are used here.
const (
	jxlTrue = 1

	jxlSuccess       = 0
	jxlNeedsInput    = 2
	jxlNeedsBuffer   = 5
	jxlHasColours    = 0x100
	jxlHasWholeImage = 0x1000
	jxlHasBox        = 0x4000

	jxlOriginalColours = 0
	jxlOutputColours   = 1

	jxlEightBits   = 2
	jxlSixteenBits = 3
	jxlBigEndian   = 2

	jxlSpaceRGB      = 0
	jxlSpaceGrey     = 1
	jxlDaylight      = 1
	jxlPrimariesSRGB = 1
	jxlCurveSRGB     = 13 // the named curves have the codes of ITU-T H.273
	jxlCurveGamma    = 65535
)

var errJXL = errors.New("libjxl: the picture cannot be decoded")

// jxlInfo mirrors JxlBasicInfo.
type jxlInfo struct {
	_             int32
	width         uint32
	height        uint32
	depth         uint32
	_             [9]int32
	colourCount   uint32
	_             [3]int32
	premultiplied int32
	_             [64]int32 // the rest, with room to spare
}

// jxlColours mirrors JxlColorEncoding.
type jxlColours struct {
	space         int32
	whiteCode     int32
	white         colour.Chromaticity
	primariesCode int32
	red           colour.Chromaticity
	green         colour.Chromaticity
	blue          colour.Chromaticity
	curve         int32
	gamma         float64 // of encoding, so below 1
	_             int32   // the rendering intent
}

// jxlFormat mirrors JxlPixelFormat.
type jxlFormat struct {
	channels  uint32
	dataType  int32
	byteOrder int32
	_         uintptr // the alignment of rows
}

type libjxl struct {
	version       func() uint32
	create        func(allocator handle) handle
	destroy       func(decoder handle)
	subscribe     func(decoder handle, events int32) int32
	setInput      func(decoder handle, file *byte, length uintptr) int32
	process       func(decoder handle) int32
	info          func(decoder handle, info *jxlInfo) int32
	preferColours func(decoder handle, colours *jxlColours) int32
	setBuffer     func(decoder handle, format *jxlFormat, pixels *byte, length uintptr) int32

	unpackBoxes  func(decoder handle, yes int32) int32
	boxKind      func(decoder handle, kind *byte, unpacked int32) int32
	setBoxBuffer func(decoder handle, data *byte, length uintptr) int32

	colours       func(decoder handle, target int32, colours *jxlColours) int32
	profileLength func(decoder handle, target int32, length *uintptr) int32
	profile       func(decoder handle, target int32, profile *byte, length uintptr) int32
}

var loadLibjxl = sync.OnceValues(func() (*libjxl, error) {
	const version09 = 9000

	l := openLibrary(libjxlNames...)
	j := &libjxl{}
	bind(l, &j.version, "JxlDecoderVersion")
	bind(l, &j.create, "JxlDecoderCreate")
	bind(l, &j.destroy, "JxlDecoderDestroy")
	bind(l, &j.subscribe, "JxlDecoderSubscribeEvents")
	bind(l, &j.setInput, "JxlDecoderSetInput")
	bind(l, &j.process, "JxlDecoderProcessInput")
	bind(l, &j.info, "JxlDecoderGetBasicInfo")
	bind(l, &j.preferColours, "JxlDecoderSetPreferredColorProfile")
	bind(l, &j.setBuffer, "JxlDecoderSetImageOutBuffer")
	bind(l, &j.unpackBoxes, "JxlDecoderSetDecompressBoxes")
	bind(l, &j.boxKind, "JxlDecoderGetBoxType")
	bind(l, &j.setBoxBuffer, "JxlDecoderSetBoxBuffer")
	bind(l, &j.colours, "JxlDecoderGetColorAsEncodedProfile")
	bind(l, &j.profileLength, "JxlDecoderGetICCProfileSize")
	bind(l, &j.profile, "JxlDecoderGetColorAsICCProfile")
	if l.err == nil && j.version() < version09 {
		j.bindOldColours(l)
	}
	return j, l.err
})

// bindOldColours is for versions before 0.9, in which three functions take one more, unused, argument.
func (j *libjxl) bindOldColours(l *library) {
	var colours func(decoder, unused handle, target int32, colours *jxlColours) int32
	var profileLength func(decoder, unused handle, target int32, length *uintptr) int32
	var profile func(decoder, unused handle, target int32, profile *byte, length uintptr) int32
	bind(l, &colours, "JxlDecoderGetColorAsEncodedProfile")
	bind(l, &profileLength, "JxlDecoderGetICCProfileSize")
	bind(l, &profile, "JxlDecoderGetColorAsICCProfile")

	j.colours = func(decoder handle, target int32, out *jxlColours) int32 {
		return colours(decoder, 0, target, out)
	}
	j.profileLength = func(decoder handle, target int32, length *uintptr) int32 {
		return profileLength(decoder, 0, target, length)
	}
	j.profile = func(decoder handle, target int32, out *byte, length uintptr) int32 {
		return profile(decoder, 0, target, out, length)
	}
}

// A jxlDecoder is at work on one file.
type jxlDecoder struct {
	*libjxl
	decoder handle
	pinner  runtime.Pinner // holds the memory that the library keeps pointers to
	basics  jxlInfo
}

// InspectFile reads the header of a JPEG XL file.
func InspectFile(file []byte) (Header, error) {
	d, err := openJXL(file)
	if err != nil {
		return Header{}, err
	}
	defer d.close()

	// The library turns the picture upright itself.
	return Header{Size: d.size(), Space: d.space(), Depth: int(d.basics.depth), EXIFBox: d.exifBox(file)}, nil
}

// exifBox returns the start of a file's EXIF box, which is usually compressed, or nil.
func (j *libjxl) exifBox(file []byte) []byte {
	const enough = 64 << 10

	d := j.start(file, jxlHasBox)
	defer d.close()

	for d.await(jxlHasBox) == nil {
		kind := make([]byte, len("Exif"))
		d.boxKind(d.decoder, &kind[0], jxlTrue)
		if string(kind) != "Exif" {
			continue
		}

		data := make([]byte, enough)
		d.pinner.Pin(&data[0])
		d.setBoxBuffer(d.decoder, &data[0], enough)
		d.process(d.decoder)
		return data
	}
	return nil
}

// DecodeFile decodes the first frame of a JPEG XL file.
func DecodeFile(file []byte, use func(Decoded) error) error {
	d, err := openJXL(file)
	if err != nil {
		return err
	}
	defer d.close()

	if err := d.await(jxlNeedsBuffer); err != nil {
		return err
	}
	img, pixels, format := d.blankPicture()
	d.pinner.Pin(&pixels[0])
	if status := d.setBuffer(d.decoder, &format, &pixels[0], uintptr(len(pixels))); status != jxlSuccess {
		return errJXL
	}
	if err := d.await(jxlHasWholeImage); err != nil {
		return err
	}
	return use(Decoded{Pixels: img})
}

// openJXL reads a file as far as its colours.
func openJXL(file []byte) (*jxlDecoder, error) {
	library, err := loadLibjxl()
	if err != nil {
		return nil, err
	}

	d := library.start(file, jxlHasColours|jxlHasWholeImage)
	if err := d.await(jxlHasColours); err != nil {
		d.close()
		return nil, err
	}

	d.info(d.decoder, &d.basics)
	d.avoidLinearOutput()
	return d, nil
}

// start returns a decoder that will stop at some events.
func (j *libjxl) start(file []byte, events int32) *jxlDecoder {
	d := &jxlDecoder{libjxl: j, decoder: j.create(0)}
	d.pinner.Pin(&file[0])
	d.subscribe(d.decoder, events)
	d.unpackBoxes(d.decoder, jxlTrue)
	d.setInput(d.decoder, &file[0], uintptr(len(file)))
	return d
}

func (d *jxlDecoder) close() {
	d.destroy(d.decoder)
	d.pinner.Unpin()
}

// await decodes up to the next event, which must be the one given.
func (d *jxlDecoder) await(event int32) error {
	switch d.process(d.decoder) {
	case event:
		return nil
	case jxlNeedsInput:
		return ErrCutOff
	default:
		return errJXL
	}
}

// avoidLinearOutput asks for sRGB if the picture came with an ICC profile. A
// lossy one would otherwise come out as linear light. A lossless one keeps its profile.
func (d *jxlDecoder) avoidLinearOutput() {
	var original jxlColours
	if status := d.colours(d.decoder, jxlOriginalColours, &original); status == jxlSuccess {
		return
	}

	srgb := jxlColours{
		space:         jxlSpaceRGB,
		whiteCode:     jxlDaylight,
		primariesCode: jxlPrimariesSRGB,
		curve:         jxlCurveSRGB,
	}
	if d.basics.colourCount == 1 {
		srgb.space = jxlSpaceGrey
	}
	d.preferColours(d.decoder, &srgb)
}

func (d *jxlDecoder) size() image.Point {
	return image.Pt(int(d.basics.width), int(d.basics.height))
}

// space returns the colour space of the pixels that the library will give.
func (d *jxlDecoder) space() colour.Space {
	var space colour.Space
	var colours jxlColours
	if status := d.colours(d.decoder, jxlOutputColours, &colours); status != jxlSuccess {
		space.SetProfile(d.outputProfile())
		return space
	}

	space.SetCodes(jxlPrimariesSRGB, int(colours.curve))
	if colours.curve == jxlCurveGamma {
		space.Curve = colour.PowerCurve(1 / colours.gamma)
	}
	if colours.space == jxlSpaceRGB {
		space.Primaries = colour.Primaries{
			Red:   colours.red,
			Green: colours.green,
			Blue:  colours.blue,
			White: colours.white,
		}
	}
	return space
}

func (d *jxlDecoder) outputProfile() []byte {
	var length uintptr
	d.profileLength(d.decoder, jxlOutputColours, &length)
	if length == 0 {
		return nil
	}
	profile := make([]byte, length)
	d.profile(d.decoder, jxlOutputColours, &profile[0], length)
	return profile
}

// blankPicture returns a picture for the library to fill, its bytes, and how they are laid out.
func (d *jxlDecoder) blankPicture() (image.Image, []byte, jxlFormat) {
	bounds := image.Rectangle{Max: d.size()}
	format := jxlFormat{channels: 4, dataType: jxlEightBits, byteOrder: jxlBigEndian}
	isPremultiplied := d.basics.premultiplied != 0

	if d.basics.depth <= 8 {
		img := image.NewNRGBA(bounds)
		if isPremultiplied {
			return (*image.RGBA)(img), img.Pix, format
		}
		return img, img.Pix, format
	}

	format.dataType = jxlSixteenBits
	img := image.NewNRGBA64(bounds)
	if isPremultiplied {
		return (*image.RGBA64)(img), img.Pix, format
	}
	return img, img.Pix, format
}
