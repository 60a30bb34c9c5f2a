package launch

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"

	"golang.org/x/sys/windows"
)

func open(path string) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}

	// The shell may hand the file to an extension that needs COM on this thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	comErr := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED)
	if comErr == nil { // most files open without it
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}

func showInFolder(path string) error {
	windowsFolder, err := windows.GetWindowsDirectory()
	if err != nil {
		return err
	}

	command := exec.Command(filepath.Join(windowsFolder, "explorer.exe"))
	// Explorer wants quotes round the path alone. A path on Windows cannot hold one.
	command.SysProcAttr = &syscall.SysProcAttr{CmdLine: `explorer.exe /select,"` + path + `"`}
	if err := command.Start(); err != nil {
		return err
	}
	return command.Process.Release() // its exit status is 1 even when it succeeds
}
