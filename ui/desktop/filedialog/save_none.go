//go:build !windows && !(darwin && cgo) && !(linux && cgo && gtk)

package filedialog

// SystemSave returns nil: this build has no dialog.
func SystemSave() SaveFunc { return nil }
