//go:build !linux && !windows && !darwin

package codec

import (
	"errors"
	"syscall"
)

func childAttributes() *syscall.SysProcAttr {
	return nil
}

func (*child) capMemory(uint64) error {
	return errors.ErrUnsupported
}
