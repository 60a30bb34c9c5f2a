package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"io/fs"
	"text/template"
)

// resourcesTemplate is the file CodeResources. Its rules say which files are sealed.
//
//go:embed resources.tmpl
var resourcesTemplate string

// A resource is a file of the bundle, with its hashes in base 64.
type resource struct {
	Path   string
	SHA1   string
	SHA256 string
}

// listResources returns the file CodeResources for a bundle's Contents folder.
func listResources(contents fs.FS) ([]byte, error) {
	var resources []resource
	err := fs.WalkDir(contents, "Resources", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(contents, path)
		if err != nil {
			return err
		}

		older := sha1.Sum(data)
		newer := sha256.Sum256(data)
		resources = append(resources, resource{
			Path:   path,
			SHA1:   base64.StdEncoding.EncodeToString(older[:]),
			SHA256: base64.StdEncoding.EncodeToString(newer[:]),
		})
		return nil
	})
	if err != nil {
		return nil, err
	}

	var list bytes.Buffer
	err = template.Must(template.New("").Parse(resourcesTemplate)).Execute(&list, resources)
	return list.Bytes(), err
}
