package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"errors"
	"slices"
)

// A signature ends a program. It is a list of blobs, each of which starts with a
// magic number and its length. The main one, the code directory, holds a hash of
// each page of the program. Before those are the hashes of the bundle's other parts.
const (
	magicSignature     = 0xfade0cc0
	magicCodeDirectory = 0xfade0c02
	magicRequirements  = 0xfade0c01
	magicCertificates  = 0xfade0b01
	blobHeadLength     = 8

	slotCodeDirectory = 0
	slotRequirements  = 2
	slotCertificates  = 0x10000

	pageBits = 12
	pageSize = 1 << pageBits
)

// The places of fields in the program's load commands, which say where its parts lie.
const (
	commandsAt        = 32
	commandSignature  = 0x1d
	signatureOffsetAt = 8
	signatureLengthAt = 12

	segmentMemoryAt = 32
	segmentLengthAt = 48
)

// A bundle is what a program's signature must vouch for, beside the program.
type bundle struct {
	identifier string
	info       []byte // Info.plist
	resources  []byte // CodeResources
}

// codeDirectory is the fixed part of that blob, in its version 0x20400.
type codeDirectory struct {
	Version          uint32
	Flags            uint32
	HashesAt         uint32
	IdentifierAt     uint32
	BundleHashes     uint32
	PageHashes       uint32
	CodeLength       uint32
	HashLength       uint8
	HashKind         uint8
	_                uint8
	PageBits         uint8
	_                [6]uint32
	ExecutableAt     uint64
	ExecutableLength uint64
	ExecutableFlags  uint64
}

// sign replaces the signature that Go's linker gave a program.
func sign(program []byte, b bundle) ([]byte, error) {
	const memoryPage = 16 << 10

	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	signatureCommand, segmentCommand := findCommands(file)
	text := file.Segment("__TEXT")
	if signatureCommand == 0 || segmentCommand == 0 || text == nil {
		return nil, errors.New("the program has no signature to replace")
	}

	order := file.ByteOrder
	code := slices.Clone(program[:order.Uint32(program[signatureCommand+signatureOffsetAt:])])

	// The commands tell the signature's length, and are hashed themselves. So it is made twice.
	length := len(signature(code, text, b))
	segmentLength := uint64(len(code)+length) - file.Segment("__LINKEDIT").Offset
	order.PutUint32(code[signatureCommand+signatureLengthAt:], uint32(length))
	order.PutUint64(code[segmentCommand+segmentLengthAt:], segmentLength)
	order.PutUint64(code[segmentCommand+segmentMemoryAt:], (segmentLength+memoryPage-1)/memoryPage*memoryPage)

	return append(code, signature(code, text, b)...), nil
}

// findCommands returns where the commands for the signature and for the segment that holds it are, or zeros.
func findCommands(file *macho.File) (signatureCommand, segmentCommand int) {
	offset := commandsAt
	for _, command := range file.Loads {
		if file.ByteOrder.Uint32(command.Raw()) == commandSignature {
			signatureCommand = offset
		}
		if segment, ok := command.(*macho.Segment); ok && segment.Name == "__LINKEDIT" {
			segmentCommand = offset
		}
		offset += len(command.Raw())
	}
	return signatureCommand, segmentCommand
}

func signature(code []byte, text *macho.Segment, b bundle) []byte {
	const countLength, indexEntryLength = 4, 8

	noRequirements := blob(magicRequirements, numbers(0))
	parts := []struct {
		slot uint32
		data []byte
	}{
		{slot: slotCodeDirectory, data: directory(code, text, b, noRequirements)},
		{slot: slotRequirements, data: noRequirements},
		{slot: slotCertificates, data: blob(magicCertificates, nil)},
	}

	index := numbers(uint32(len(parts)))
	blobsAt := blobHeadLength + countLength + indexEntryLength*len(parts)
	var blobs []byte
	for _, part := range parts {
		index = append(index, numbers(part.slot, uint32(blobsAt+len(blobs)))...)
		blobs = append(blobs, part.data...)
	}
	return blob(magicSignature, append(index, blobs...))
}

func directory(code []byte, text *macho.Segment, b bundle, requirements []byte) []byte {
	const (
		version     = 0x20400
		flagAdHoc   = 0x2
		kindSHA256  = 2
		flagProgram = 0x1 // and not a library
	)

	identifier := []byte(b.identifier + "\x00")
	bundleHashes := hashes(b.resources, requirements, b.info) // the slots -3, -2 and -1
	pageHashes := hashes(slices.Collect(slices.Chunk(code, pageSize))...)

	identifierAt := blobHeadLength + binary.Size(codeDirectory{})
	fixed, err := binary.Append(nil, binary.BigEndian, codeDirectory{
		Version:          version,
		Flags:            flagAdHoc,
		HashesAt:         uint32(identifierAt + len(identifier) + len(bundleHashes)),
		IdentifierAt:     uint32(identifierAt),
		BundleHashes:     uint32(len(bundleHashes) / sha256.Size),
		PageHashes:       uint32(len(pageHashes) / sha256.Size),
		CodeLength:       uint32(len(code)),
		HashLength:       sha256.Size,
		HashKind:         kindSHA256,
		PageBits:         pageBits,
		ExecutableAt:     text.Offset,
		ExecutableLength: text.Filesz,
		ExecutableFlags:  flagProgram,
	})
	if err != nil {
		panic(err) // every field has a fixed size
	}
	return blob(magicCodeDirectory, slices.Concat(fixed, identifier, bundleHashes, pageHashes))
}

func hashes(parts ...[]byte) []byte {
	var all []byte
	for _, part := range parts {
		sum := sha256.Sum256(part)
		all = append(all, sum[:]...)
	}
	return all
}

func blob(magic uint32, data []byte) []byte {
	return append(numbers(magic, uint32(blobHeadLength+len(data))), data...)
}

func numbers(values ...uint32) []byte {
	var data []byte
	for _, value := range values {
		data = binary.BigEndian.AppendUint32(data, value)
	}
	return data
}
