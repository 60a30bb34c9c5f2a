//go:build !windows

package picture

import "syscall"

// windowless asks for nothing: only Windows gives a child a window.
func windowless() *syscall.SysProcAttr { return nil }
