package codec

import (
	"syscall"

	"golang.org/x/sys/unix"
)

func childAttributes() *syscall.SysProcAttr {
	return nil
}

// capMemory limits the child's writable memory. A limit on its address space
// would not do, because Go reserves far more of that than it uses.
func (c *child) capMemory(bytes uint64) error {
	limit := unix.Rlimit{Cur: bytes, Max: bytes}
	return unix.Prlimit(c.command.Process.Pid, unix.RLIMIT_DATA, &limit, nil)
}
