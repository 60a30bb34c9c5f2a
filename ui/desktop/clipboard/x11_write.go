//go:build !windows && !darwin

package clipboard

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
	"unicode"

	"github.com/jezek/xgb/xproto"
)

// longestText is what fits in one request to the server.
const longestText = 250_000

// Write takes the selection. X11 keeps no copy, so a goroutine hands the text
// to whoever asks, until something else is copied or the program ends.
func (x x11) Write(text string) error {
	if len(text) > longestText {
		return errors.New("the text is too long")
	}
	c, err := x.connect()
	if err != nil {
		return err
	}
	if err := c.ownSelection(); err != nil {
		c.conn.Close()
		return err
	}
	go c.serve([]byte(text))
	return nil
}

func (c *client) ownSelection() error {
	err := xproto.SetSelectionOwnerChecked(c.conn, c.window, c.atom(selection), xproto.TimeCurrentTime).Check()
	return cmp.Or(c.atomErr, err)
}

func (c *client) serve(text []byte) {
	defer c.conn.Close()
	for {
		event, err := c.conn.WaitForEvent()
		if err != nil { // a program that asked has gone before its answer came
			continue
		}

		switch event := event.(type) {
		case xproto.SelectionRequestEvent:
			c.answer(event, text)
		case xproto.SelectionClearEvent: // something else has been copied
			return
		case nil: // the connection has been closed
			return
		}
	}
}

// answer writes what was asked for to a property of the asker's window, and then tells the asker.
func (c *client) answer(request xproto.SelectionRequestEvent, text []byte) {
	const propagate = false

	targets := c.targetsFor(text)
	property := cmp.Or(request.Property, request.Target)
	set := func(kind xproto.Atom, itemLength int, data []byte) {
		xproto.ChangeProperty(c.conn, xproto.PropModeReplace, request.Requestor, property,
			kind, byte(8*itemLength), uint32(len(data)/itemLength), data)
	}

	switch {
	case request.Target == c.atom(listTarget):
		var list []byte
		for _, target := range targets {
			list = binary.LittleEndian.AppendUint32(list, uint32(target))
		}
		set(xproto.AtomAtom, atomLength, list)
	case slices.Contains(targets, request.Target):
		set(request.Target, 1, text)
	default:
		property = xproto.AtomNone // which is a refusal
	}

	done := xproto.SelectionNotifyEvent{
		Time:      request.Time,
		Requestor: request.Requestor,
		Selection: request.Selection,
		Target:    request.Target,
		Property:  property,
	}
	xproto.SendEvent(c.conn, propagate, request.Requestor, xproto.EventMaskNoEvent, string(done.Bytes()))
}

func (c *client) targetsFor(text []byte) []xproto.Atom {
	targets := []xproto.Atom{c.atom(listTarget), c.atom(textTarget), c.atom(plainTarget)}

	// Old programs ask for Latin-1, in which ASCII is the same as in UTF-8.
	isASCII := !slices.ContainsFunc(text, func(b byte) bool { return b > unicode.MaxASCII })
	if isASCII {
		targets = append(targets, c.atom(latin1Target))
	}
	return targets
}
