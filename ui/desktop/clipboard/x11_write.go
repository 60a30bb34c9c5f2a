//go:build !windows && !darwin

package clipboard

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"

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
	err = xproto.SetSelectionOwnerChecked(c.conn, c.window, c.atom(selection), xproto.TimeCurrentTime).Check()
	if err = cmp.Or(c.err, err); err != nil {
		c.conn.Close()
		return err
	}
	go c.serve([]byte(text))
	return nil
}

func (c *client) serve(text []byte) {
	defer c.conn.Close()
	for {
		// An error only means that a requestor has gone before its answer came.
		event, err := c.conn.WaitForEvent()
		switch event := event.(type) {
		case xproto.SelectionRequestEvent:
			c.answer(event, text)
		case xproto.SelectionClearEvent:
			return
		case nil:
			if err == nil {
				return
			}
		}
	}
}

func (c *client) answer(request xproto.SelectionRequestEvent, text []byte) {
	targets := []xproto.Atom{c.atom(listTarget), c.atom(textTarget), c.atom(plainTarget)}
	if !slices.ContainsFunc(text, func(b byte) bool { return b >= 0x80 }) {
		targets = append(targets, xproto.AtomString) // Latin-1, for old programs
	}
	property := cmp.Or(request.Property, request.Target)
	switch {
	case request.Target == targets[0]:
		var list []byte
		for _, target := range targets {
			list = binary.LittleEndian.AppendUint32(list, uint32(target))
		}
		xproto.ChangeProperty(c.conn, xproto.PropModeReplace, request.Requestor, property, xproto.AtomAtom, 32, uint32(len(targets)), list)
	case slices.Contains(targets, request.Target):
		xproto.ChangeProperty(c.conn, xproto.PropModeReplace, request.Requestor, property, request.Target, 8, uint32(len(text)), text)
	default:
		property = xproto.AtomNone
	}
	done := xproto.SelectionNotifyEvent{
		Time: request.Time, Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: property,
	}
	xproto.SendEvent(c.conn, false, request.Requestor, xproto.EventMaskNoEvent, string(done.Bytes()))
}
