// Seal signs a macOS app ad hoc, as "codesign --sign -" would, but on any system:
//
//	seal APP IDENTIFIER
//
// Go signs a program for Apple silicon, but not the bundle round it. macOS calls
// such an app damaged, and offers no way to open it. An ad hoc signature names
// nobody, and only says that the files belong together.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: seal APP IDENTIFIER")
	}
	if err := seal(filepath.Join(os.Args[1], "Contents"), os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

// seal lists the bundle's resources, and signs its program together with that list and its Info.plist.
func seal(contents, identifier string) error {
	resources, err := listResources(os.DirFS(contents))
	if err != nil {
		return err
	}
	folder := filepath.Join(contents, "_CodeSignature")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "CodeResources"), resources, 0o644); err != nil {
		return err
	}

	info, err := os.ReadFile(filepath.Join(contents, "Info.plist"))
	if err != nil {
		return err
	}
	programs, err := os.ReadDir(filepath.Join(contents, "MacOS"))
	if err != nil {
		return err
	}
	if len(programs) != 1 {
		return errors.New("the app must have exactly one program")
	}

	path := filepath.Join(contents, "MacOS", programs[0].Name())
	program, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	signed, err := sign(program, bundle{identifier: identifier, info: info, resources: resources})
	if err != nil {
		return err
	}
	return os.WriteFile(path, signed, 0o755)
}
