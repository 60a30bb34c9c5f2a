package codec

import (
	"context"
	"encoding/binary"
	"syscall"
	"time"

	"github.com/ebitengine/purego"
)

func childAttributes() *syscall.SysProcAttr {
	return nil
}

// taskInfo mirrors struct proc_taskinfo, of which only the start is needed.
type taskInfo struct {
	virtualBytes  uint64
	residentBytes uint64
	others        [10]uint64
}

// capMemory watches the child from outside, because macOS does not enforce limits on memory.
func (c *child) capMemory(bytes uint64) error {
	const (
		flavourTaskInfo = 4 // PROC_PIDTASKINFO
		interval        = 20 * time.Millisecond
	)

	address, err := purego.Dlsym(purego.RTLD_DEFAULT, "proc_pidinfo")
	if err != nil {
		return err
	}
	var processInfo func(pid, flavour int32, argument uint64, info *taskInfo, length int32) int32
	purego.RegisterFunc(&processInfo, address)

	watching, stop := context.WithCancel(context.Background())
	c.releaseCap = stop
	pid := int32(c.command.Process.Pid)

	go func() {
		for watching.Err() == nil {
			var info taskInfo
			processInfo(pid, flavourTaskInfo, 0, &info, int32(binary.Size(info)))
			if info.residentBytes > bytes {
				c.overCap.Store(true)
				c.kill()
				return
			}
			time.Sleep(interval)
		}
	}()
	return nil
}
