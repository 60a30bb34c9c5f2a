package ifd

import (
	"encoding/binary"
	"maps"
	"slices"
)

// Header returns a header in d's byte order, for a file whose first directory is at offset.
func (d Directory) Header(offset int64) []byte {
	const (
		magic            = 42
		littleEndianMark = "II"
		bigEndianMark    = "MM"
	)

	head := []byte(bigEndianMark)
	if d.order == binary.LittleEndian {
		head = []byte(littleEndianMark)
	}
	head = d.order.AppendUint16(head, magic)
	return d.order.AppendUint32(head, uint32(offset))
}

// Marshal returns a last directory in d's byte order, to be placed at offset.
func (d Directory) Marshal(offset int64, entries map[Tag][]int64) []byte {
	valuesAt := offset + int64(countLength+len(entries)*entryLength+offsetLength)

	var values []byte
	table := d.order.AppendUint16(nil, uint16(len(entries)))
	for _, tag := range slices.Sorted(maps.Keys(entries)) {
		numbers := entries[tag]
		table = d.order.AppendUint16(table, uint16(tag))
		table = d.order.AppendUint16(table, typeLong)
		table = d.order.AppendUint32(table, uint32(len(numbers)))
		if len(numbers) == 1 {
			table = d.order.AppendUint32(table, uint32(numbers[0]))
			continue
		}

		table = d.order.AppendUint32(table, uint32(valuesAt)+uint32(len(values)))
		for _, number := range numbers {
			values = d.order.AppendUint32(values, uint32(number))
		}
	}

	table = d.order.AppendUint32(table, 0)
	return append(table, values...)
}
