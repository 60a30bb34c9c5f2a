//go:build !windows && !darwin

package clipboard

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding/charmap"
)

const (
	// patience allows for an owner that must first compress a large picture.
	patience     = 5 * time.Second
	largestPaste = 128 << 20
)

var (
	errNoAnswer = errors.New("the program that it was copied from does not answer")
	errTooLarge = errors.New("what was copied is too large")
)

// Read asks the selection's owner for its text and its picture.
func (x x11) Read() (Contents, error) {
	c, err := x.connect()
	if err != nil {
		return Contents{}, err
	}
	defer c.conn.Close()
	defer time.AfterFunc(patience, c.conn.Close).Stop()

	list, err := c.convert(listTarget)
	if err != nil {
		return Contents{}, err
	}
	var offered []xproto.Atom
	for ; len(list) >= 4; list = list[4:] {
		offered = append(offered, xproto.Atom(binary.LittleEndian.Uint32(list)))
	}
	first := func(targets ...string) ([]byte, error) {
		if i := slices.IndexFunc(targets, func(name string) bool { return slices.Contains(offered, c.atom(name)) }); i >= 0 {
			return c.convert(targets[i])
		}
		return nil, c.err
	}
	text, err := first(textTarget, plainTarget, filesTarget)
	if err == nil && len(text) == 0 {
		if text, err = first("STRING"); err == nil {
			text, err = charmap.ISO8859_1.NewDecoder().Bytes(text)
		}
	}
	if err != nil {
		return Contents{}, err
	}
	// A browser offers a picture's address as text beside the picture itself.
	picture, err := first("image/png", "image/jpeg", "image/webp", "image/bmp", "image/tiff")
	if err != nil && len(text) == 0 {
		return Contents{}, err
	}
	return Contents{Text: string(text), Picture: picture}, nil
}

// convert fetches the selection in one form. It returns nothing if there is no
// owner, or if the owner refuses.
func (c *client) convert(target string) ([]byte, error) {
	property := c.atom("SLIDEPUZZLE_PASTE")
	xproto.ConvertSelection(c.conn, c.window, c.atom(selection), c.atom(target), property, xproto.TimeCurrentTime)
	notice, err := await(c, func(xproto.SelectionNotifyEvent) bool { return true })
	if err != nil || notice.Property == xproto.AtomNone {
		return nil, err
	}
	reply, err := c.take(property)
	if err != nil {
		return nil, err
	}
	if reply.Type == c.atom("INCR") {
		return c.takePieces(property)
	}
	return reply.Value, nil
}

// takePieces receives a large selection. The owner writes each piece once the
// one before has been deleted, and ends with an empty one.
func (c *client) takePieces(property xproto.Atom) ([]byte, error) {
	isPiece := func(e xproto.PropertyNotifyEvent) bool {
		return e.Atom == property && e.State == xproto.PropertyNewValue
	}
	var data []byte
	for len(data) <= largestPaste {
		if _, err := await(c, isPiece); err != nil {
			return nil, err
		}
		piece, err := c.take(property)
		if err != nil || len(piece.Value) == 0 {
			return data, err
		}
		data = append(data, piece.Value...)
	}
	return nil, errTooLarge
}

// take reads a property of our window, and deletes it.
func (c *client) take(property xproto.Atom) (*xproto.GetPropertyReply, error) {
	reply, err := xproto.GetProperty(c.conn, true, c.window, property, xproto.GetPropertyTypeAny, 0, largestPaste/4).Reply()
	if err == nil && reply.BytesAfter > 0 {
		err = errTooLarge
	}
	return reply, cmp.Or(c.err, err)
}

// await passes over events until the one that is wanted.
func await[E any](c *client, wanted func(E) bool) (none E, _ error) {
	for {
		event, err := c.conn.WaitForEvent()
		if err != nil {
			return none, err
		} else if event == nil { // the connection has been closed
			return none, errNoAnswer
		}
		if e, ok := event.(E); ok && wanted(e) {
			return e, nil
		}
	}
}
