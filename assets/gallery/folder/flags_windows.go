package folder

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"
)

func hasHiddenFlag(info fs.FileInfo) bool {
	return attributesOf(info)&windows.FILE_ATTRIBUTE_HIDDEN != 0
}

// isInCloud knows the placeholders of OneDrive, and of the other drives that use Windows' cloud files.
func isInCloud(info fs.FileInfo) bool {
	const notOnDisk = windows.FILE_ATTRIBUTE_RECALL_ON_DATA_ACCESS |
		windows.FILE_ATTRIBUTE_RECALL_ON_OPEN |
		windows.FILE_ATTRIBUTE_OFFLINE
	return attributesOf(info)&notOnDisk != 0
}

func attributesOf(info fs.FileInfo) uint32 {
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	if !ok {
		return 0
	}
	return data.FileAttributes
}
