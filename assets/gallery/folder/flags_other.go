//go:build !windows && !darwin

package folder

import (
	"io/fs"
	"syscall"
)

// hasHiddenFlag is false, since only its name hides a file here.
func hasHiddenFlag(fs.FileInfo) bool { return false }

// isInCloud takes a file that has a length, yet takes no room on the disk, for a placeholder.
func isInCloud(info fs.FileInfo) bool {
	const longestInlineFile = 4096 // a file system may keep a tiny file in its own tables
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && stat.Blocks == 0 && info.Size() > longestInlineFile
}
