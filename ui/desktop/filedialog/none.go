//go:build !windows && !(darwin && cgo) && !(linux && cgo && gtk)

package filedialog

// System returns nil, as this build has no Open dialog.
func System() Func {
	return nil
}

// SystemSave returns nil, as this build has no Save dialog.
func SystemSave() SaveFunc {
	return nil
}
