package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"slidepuzzle/game/testenv"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// readDirectory returns a program's code directory, both as fields and as bytes.
func readDirectory(t *testing.T, program []byte) (codeDirectory, []byte) {
	t.Helper()
	const firstBlobOffsetAt = 16

	file, err := macho.NewFile(bytes.NewReader(program))
	must(t, err)
	command, _ := findCommands(file)
	start := file.ByteOrder.Uint32(program[command+signatureOffsetAt:])
	length := file.ByteOrder.Uint32(program[command+signatureLengthAt:])
	segment := file.Segment("__LINKEDIT")
	if int(start+length) != len(program) || int(segment.Offset+segment.Filesz) != len(program) {
		t.Fatal("the signature does not end the program and its last segment")
	}

	data := program[start+binary.BigEndian.Uint32(program[start+firstBlobOffsetAt:]):]
	var fields codeDirectory
	_, err = binary.Decode(data[blobHeadLength:], binary.BigEndian, &fields)
	must(t, err)
	return fields, data
}

// Go's linker signs programs in a way that macOS is known to accept, so its signature is the yardstick.
func TestASealedProgramIsSignedAsByTheLinkerAndVouchesForItsBundle(t *testing.T) {
	testenv.OnlyInFull(t)
	t.Chdir(t.TempDir())
	must(t, os.CopyFS(".", fstest.MapFS{
		"main.go":                     {Data: []byte("package main\nfunc main() {}\n")},
		"Contents/Info.plist":         {Data: []byte("info")},
		"Contents/Resources/app.icns": {Data: []byte("icon")},
	}))
	path := filepath.Join("Contents", "MacOS", "program")
	build := exec.Command("go", "build", "-gcflags=all=-N -l -dwarf=false", "-o", path, "main.go")
	build.Env = append(os.Environ(), "GOOS=darwin", "GOARCH=arm64", "CGO_ENABLED=0")
	if said, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}

	linkers, linkersData := readDirectory(t, read(t, path))
	must(t, seal("Contents", "local.example"))
	program := read(t, path)
	ours, data := readDirectory(t, program)

	want := linkers
	want.Flags = 0x2
	want.BundleHashes = 3
	want.HashesAt = ours.HashesAt
	if ours != want {
		t.Errorf("the code directory is %+v, want %+v", ours, want)
	}

	// Only the first page has changed, as it tells the signature's length.
	otherPages := linkersData[linkers.HashesAt+sha256.Size:]
	resources := read(t, "Contents/_CodeSignature/CodeResources")
	noRequirements := []byte("\xfa\xde\x0c\x01\x00\x00\x00\x0c\x00\x00\x00\x00")
	wantHashes := slices.Concat(hashes(resources, noRequirements, []byte("info"), program[:pageSize]), otherPages)
	if !bytes.HasPrefix(data[ours.HashesAt-3*sha256.Size:], wantHashes) {
		t.Error("the hashes differ")
	}

	if !bytes.Contains(resources, base64.StdEncoding.AppendEncode(nil, hashes([]byte("icon")))) {
		t.Errorf("the icon is not sealed:\n%s", resources)
	}
}
