// Package xvfb gives a test an X server of its own, so that the real desktop is
// left alone. Only tests import it.
package xvfb

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/game/testenv"
)

// Server is a running X server with one screen.
type Server struct {
	// Display is the value for the DISPLAY variable, such as ":3".
	Display string

	t           testing.TB
	framebuffer *os.File
}

// Start starts a server that ends with the test. The size is in pixels.
func Start(t testing.TB, width, height int) *Server {
	t.Helper()
	testenv.Need(t, "Xvfb")
	dir := t.TempDir()
	screen := fmt.Sprintf("%dx%dx24", width, height)
	// The server picks a free display, and prints its number once it is ready.
	cmd := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", screen,
		"-fbdir", dir, "-noreset", "-nolisten", "tcp")
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	testenv.Start(t, cmd)
	number, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}

	framebuffer, err := os.Open(filepath.Join(dir, "Xvfb_screen0"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = framebuffer.Close() }) // it was only read
	return &Server{Display: ":" + strings.TrimSpace(number), t: t, framebuffer: framebuffer}
}

// xwdHeader starts the framebuffer, which is a file in the XWD format.
type xwdHeader struct {
	Size         uint32
	_            [11]uint32
	BytesPerLine uint32
	_            [6]uint32
	Colours      uint32
}

// Pixels copies a part of the screen.
func (s *Server) Pixels(area image.Rectangle) *image.RGBA {
	const bytesPerColour, bytesPerPixel = 12, 4
	var header xwdHeader
	raw := make([]byte, binary.Size(header))
	s.read(raw, 0)
	if _, err := binary.Decode(raw, binary.BigEndian, &header); err != nil {
		s.t.Fatal(err)
	}
	firstPixel := int(header.Size + header.Colours*bytesPerColour)

	img := image.NewRGBA(area.Sub(area.Min))
	for y := range area.Dy() {
		row := img.Pix[y*img.Stride : (y+1)*img.Stride]
		s.read(row, firstPixel+(area.Min.Y+y)*int(header.BytesPerLine)+area.Min.X*bytesPerPixel)
	}
	// The server keeps blue first, and has no alpha.
	for i := 0; i < len(img.Pix); i += bytesPerPixel {
		img.Pix[i], img.Pix[i+2] = img.Pix[i+2], img.Pix[i]
		img.Pix[i+3] = 0xFF
	}
	return img
}

func (s *Server) read(into []byte, offset int) {
	if _, err := s.framebuffer.ReadAt(into, int64(offset)); err != nil {
		s.t.Fatal(err)
	}
}
