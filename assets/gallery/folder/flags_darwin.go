package folder

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/unix"
)

func hasHiddenFlag(info fs.FileInfo) bool { return flagsOf(info)&unix.UF_HIDDEN != 0 }

// isInCloud knows the files that iCloud Drive and other file providers have yet to download.
func isInCloud(info fs.FileInfo) bool { return flagsOf(info)&unix.SF_DATALESS != 0 }

func flagsOf(info fs.FileInfo) uint32 {
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok {
		return 0
	}
	return stat.Flags
}
