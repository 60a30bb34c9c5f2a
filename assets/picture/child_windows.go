package picture

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// windowless keeps a child from flashing up a console of its own.
func windowless() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
