//go:build !windows && !darwin

package launch

import "path/filepath"

func open(path string) error {
	return run("xdg-open", path)
}

func showInFolder(path string) error {
	return open(filepath.Dir(path))
}
