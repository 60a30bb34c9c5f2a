//go:build !windows && !(darwin && cgo) && !(linux && cgo && gtk)

package filedialog

// System returns nil: this build has no dialog.
func System() Func { return nil }
