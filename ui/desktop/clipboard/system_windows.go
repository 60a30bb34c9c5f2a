package clipboard

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
	"unsafe"

	"github.com/atotto/clipboard"
	"golang.org/x/sys/windows"
)

// The standard formats of the clipboard that are read here.
const (
	formatBitmap = 8  // CF_DIB, which Windows makes of any copied picture
	formatFiles  = 15 // CF_HDROP
)

var (
	user32         = windows.NewLazySystemDLL("user32.dll")
	openClipboard  = user32.NewProc("OpenClipboard")
	closeClipboard = user32.NewProc("CloseClipboard")
	clipboardData  = user32.NewProc("GetClipboardData")
	registerFormat = user32.NewProc("RegisterClipboardFormatW")

	kernel32     = windows.NewLazySystemDLL("kernel32.dll")
	memorySize   = kernel32.NewProc("GlobalSize")
	lockMemory   = kernel32.NewProc("GlobalLock")
	unlockMemory = kernel32.NewProc("GlobalUnlock")
	copyMemory   = kernel32.NewProc("RtlMoveMemory")

	queryFile = windows.NewLazySystemDLL("shell32.dll").NewProc("DragQueryFileW")
)

// System returns the clipboard of Windows.
func System() Clipboard {
	return windowsClipboard{}
}

type windowsClipboard struct{}

func (windowsClipboard) Write(text string) error {
	return clipboard.WriteAll(text)
}

// Read uses the library for text, which is all that it can read. A failure
// counts only if the clipboard gave nothing in any other form.
func (windowsClipboard) Read() (Contents, error) {
	text, textErr := clipboard.ReadAll()
	if errors.Is(textErr, syscall.Errno(0)) { // the library's way to say that there is no text
		textErr = nil
	}

	contents, err := readFilesOrPicture()
	contents.Text = cmp.Or(contents.Text, text)
	if contents.Text == "" && contents.Picture == nil {
		return Contents{}, cmp.Or(err, textErr)
	}
	return contents, nil
}

func readFilesOrPicture() (Contents, error) {
	runtime.LockOSThread() // the thread that opens the clipboard must close it
	defer runtime.UnlockOSThread()
	if err := openWithRetries(); err != nil {
		return Contents{}, err
	}
	defer closeClipboard.Call() //nolint:errcheck // nothing can be done about it

	if files := copiedFiles(); len(files) > 0 {
		return Contents{Text: strings.Join(files, "\n")}, nil
	}

	// Browsers and the Snipping Tool add a PNG file, which keeps transparency.
	formatPNG, _, _ := registerFormat.Call(uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("PNG"))))
	png, err := dataOf(formatPNG)
	if err != nil || png != nil {
		return Contents{Picture: png}, err
	}
	bitmap, err := dataOf(formatBitmap)
	return Contents{Picture: bitmapFile(bitmap)}, err
}

// openWithRetries keeps trying for a second, as only one program can have the clipboard open.
func openWithRetries() error {
	const tries, pause = 50, 20 * time.Millisecond

	var err error
	for range tries {
		var opened uintptr
		opened, _, err = openClipboard.Call(0)
		if opened != 0 {
			return nil
		}
		time.Sleep(pause)
	}
	return err
}

func copiedFiles() []string {
	const askForCount = math.MaxUint32

	list, _, _ := clipboardData.Call(formatFiles)
	if list == 0 {
		return nil
	}
	result, _, _ := queryFile.Call(list, askForCount, 0, 0)
	count := uint32(result) // the upper half of the register is not set

	var paths []string
	buffer := make([]uint16, windows.MAX_LONG_PATH)
	for i := range uintptr(count) {
		_, _, _ = queryFile.Call(list, i, uintptr(unsafe.Pointer(&buffer[0])), uintptr(len(buffer)))
		paths = append(paths, windows.UTF16ToString(buffer))
	}
	return paths
}

// dataOf returns a copy of what the clipboard holds in a format, or nil.
func dataOf(format uintptr) ([]byte, error) {
	memory, _, _ := clipboardData.Call(format)
	if memory == 0 {
		return nil, nil
	}
	size, _, _ := memorySize.Call(memory)
	if size == 0 {
		return nil, nil
	}
	if size > largestPaste {
		return nil, errTooLarge
	}

	address, _, err := lockMemory.Call(memory)
	if address == 0 {
		return nil, err
	}
	defer unlockMemory.Call(memory) //nolint:errcheck // nothing can be done about it

	data := make([]byte, size)
	_, _, _ = copyMemory.Call(uintptr(unsafe.Pointer(&data[0])), address, size)
	return data, nil
}

// bitmapFile makes a BMP file of a bitmap from the clipboard, which lacks only
// the file's own header. That says where the pixels start, after any masks and palette.
func bitmapFile(bitmap []byte) []byte {
	const (
		fileHeaderLength = 14
		plainInfoLength  = 40
		depthAt          = 14
		storageAt        = 16
		coloursAt        = 32

		storageMasked = 3
		masksLength   = 12
		colourLength  = 4
	)
	if len(bitmap) < plainInfoLength {
		return nil
	}

	infoLength := binary.LittleEndian.Uint32(bitmap)
	depth := binary.LittleEndian.Uint16(bitmap[depthAt:])
	colours := binary.LittleEndian.Uint32(bitmap[coloursAt:])
	if colours == 0 && depth <= 8 {
		colours = 1 << depth
	}
	pixelsAt := fileHeaderLength + infoLength + colours*colourLength
	if infoLength == plainInfoLength && binary.LittleEndian.Uint32(bitmap[storageAt:]) == storageMasked {
		pixelsAt += masksLength
	}

	header := binary.LittleEndian.AppendUint32([]byte("BM"), uint32(fileHeaderLength+len(bitmap)))
	header = binary.LittleEndian.AppendUint32(header, 0) // reserved
	header = binary.LittleEndian.AppendUint32(header, pixelsAt)
	return slices.Concat(header, bitmap)
}
