package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"strings"

	"github.com/kovidgoyal/imaging/jpeg"
)

func inspectJPEG(src *source) (header, error) {
	h, err := inspectSize(src, jpeg.DecodeConfig)
	for offset := int64(2); ; {
		head := src.peek(offset, 4)
		if len(head) < 4 || head[0] != 0xff || head[1] == 0xda {
			return h, unsupportedIf[jpeg.UnsupportedError](err)
		}
		length := int64(binary.BigEndian.Uint16(head[2:]))
		data := src.peek(offset+4, length-2)
		if head[1] == 0xe1 && bytes.HasPrefix(data, []byte(exifLabel)) {
			h.orientation = exifOrientation(data)
		}
		if head[1] == 0xe2 && len(data) > 14 && bytes.HasPrefix(data, []byte("ICC_PROFILE\x00")) {
			h.space.Profile = append(h.space.Profile, data[14:]...)
		}
		offset += 2 + length
	}
}

// decodeJPEG adds an end marker, which some cameras leave out.
func decodeJPEG(src *source, _ header) (image.Image, error) {
	img, err := jpeg.Decode(io.MultiReader(src.stream(0), strings.NewReader("\xff\xd9")))
	return img, unsupportedIf[jpeg.UnsupportedError](err)
}
