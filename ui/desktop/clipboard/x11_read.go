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

// pasteTimeout allows for an owner that must first compress a large picture.
const pasteTimeout = 5 * time.Second

var errNoAnswer = errors.New("the program that it was copied from does not answer")

var pictureTargets = []string{"image/png", "image/jpeg", "image/webp", "image/bmp", "image/tiff"}

// Read asks the selection's owner for its text and its picture.
func (x x11) Read() (Contents, error) {
	c, err := x.connect()
	if err != nil {
		return Contents{}, err
	}
	defer c.conn.Close()
	timeout := time.AfterFunc(pasteTimeout, c.conn.Close)
	defer timeout.Stop()

	offered, err := c.offeredTargets()
	if err != nil {
		return Contents{}, err
	}
	text, err := c.readText(offered)
	if err != nil {
		return Contents{}, err
	}

	// A browser offers a picture's address as text beside the picture itself.
	picture, err := c.convertFirst(offered, pictureTargets...)
	if err != nil && text == "" {
		return Contents{}, err
	}
	return Contents{Text: text, Picture: picture}, nil
}

func (c *client) offeredTargets() ([]xproto.Atom, error) {
	list, err := c.convert(listTarget)

	var offered []xproto.Atom
	for ; len(list) >= atomLength; list = list[atomLength:] {
		offered = append(offered, xproto.Atom(binary.LittleEndian.Uint32(list)))
	}
	return offered, err
}

func (c *client) readText(offered []xproto.Atom) (string, error) {
	text, err := c.convertFirst(offered, textTarget, plainTarget, filesTarget)
	if err != nil || len(text) > 0 {
		return string(text), err
	}

	latin1, err := c.convertFirst(offered, latin1Target)
	if err != nil {
		return "", err
	}
	return charmap.ISO8859_1.NewDecoder().String(string(latin1))
}

// convertFirst fetches the selection in the first of the wanted forms that is offered.
func (c *client) convertFirst(offered []xproto.Atom, wanted ...string) ([]byte, error) {
	for _, target := range wanted {
		if slices.Contains(offered, c.atom(target)) {
			return c.convert(target)
		}
	}
	return nil, c.atomErr
}

// convert fetches the selection in one form. It returns nothing if there is no
// owner, or if the owner refuses.
func (c *client) convert(target string) ([]byte, error) {
	const inPieces = "INCR"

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
	if reply.Type == c.atom(inPieces) {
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
		if err != nil {
			return nil, err
		}
		if len(piece.Value) == 0 {
			return data, nil
		}
		data = append(data, piece.Value...)
	}
	return nil, errTooLarge
}

// take reads a property of our window, and deletes it.
func (c *client) take(property xproto.Atom) (*xproto.GetPropertyReply, error) {
	const (
		thenDelete = true
		fromStart  = 0
		mostWords  = largestPaste / 4
	)

	request := xproto.GetProperty(
		c.conn, thenDelete, c.window, property, xproto.GetPropertyTypeAny, fromStart, mostWords)
	reply, err := request.Reply()
	if err == nil && reply.BytesAfter > 0 {
		err = errTooLarge
	}
	return reply, cmp.Or(c.atomErr, err)
}

// await passes over events until the one that is wanted.
func await[Event any](c *client, isWanted func(Event) bool) (Event, error) {
	var none Event
	for {
		event, err := c.conn.WaitForEvent()
		if err != nil {
			return none, err
		}
		if event == nil { // the connection has been closed
			return none, errNoAnswer
		}
		if typed, ok := event.(Event); ok && isWanted(typed) {
			return typed, nil
		}
	}
}
