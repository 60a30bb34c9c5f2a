package gift

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/desktop/xvfb"
)

// This file starts Debian's browsers.

// startProgram runs a program with a home of its own, and ends it and its children with the test.
func startProgram(t *testing.T, cmd *exec.Cmd, env ...string) {
	t.Helper()
	testenv.Need(t, cmd.Args[0])

	home := t.TempDir()
	cmd.Env = []string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}
	cmd.Env = append(cmd.Env, env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may have ended already
		_ = cmd.Wait()
	})
}

// chromium is a phone with a touch screen.
func chromium(t *testing.T, scripts bool) *recipient {
	port := reservePort(t)
	startProgram(t, exec.Command("chromedriver", "--port="+port))

	args := []string{
		"--headless", "--disable-dev-shm-usage", "--disable-gpu",
		"--disable-background-networking", "--disable-component-update",
	}
	if os.Geteuid() == 0 { // Chromium will not start as root with its sandbox on
		args = append(args, "--no-sandbox")
	}
	options := object{"args": args}
	if !scripts {
		const block = 2
		options["prefs"] = object{"profile.managed_default_content_settings.javascript": block}
	}

	driver := connectOverHTTP(t, port, object{"goog:chromeOptions": options})
	r := &recipient{t: t, driver: driver, pointer: "touch", scripts: scripts}
	r.inDevTools("Emulation.setTouchEmulationEnabled", object{"enabled": true})
	r.setScreen(320, 568)
	return r
}

// webKit is the engine of Safari. Without scripts, it is like the preview of an attachment on an iPhone.
func webKit(t *testing.T, scripts bool) *recipient {
	binaries, err := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
	must(t, err)
	if len(binaries) == 0 {
		testenv.Missing(t, "WebKit's MiniBrowser")
	}

	display := xvfb.Start(t, 800, 800).Display
	port := reservePort(t)
	startProgram(t, exec.Command("WebKitWebDriver", "--port="+port), "DISPLAY="+display, "NO_AT_BRIDGE=1")

	options := object{
		"binary": binaries[0],
		"args":   []string{"--automation", fmt.Sprint("--enable-javascript-markup=", scripts)},
	}
	driver := connectOverHTTP(t, port, object{"webkitgtk:browserOptions": options})
	r := &recipient{t: t, driver: driver, pointer: "mouse", scripts: scripts}
	r.do(setWindow, object{"width": 320, "height": 700}) // as near to a phone as its window goes
	return r
}

// firefox is a desktop computer.
func firefox(t *testing.T, scripts bool) *recipient {
	port := reservePort(t)
	profile := t.TempDir()
	preferences := fmt.Sprintf(`user_pref("marionette.port", %s); user_pref("javascript.enabled", %t);`, port, scripts)
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o644))
	startProgram(t, exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile))

	r := &recipient{t: t, driver: connectOverMarionette(t, port), pointer: "mouse", scripts: scripts}
	r.do(setWindow, object{"width": 1280, "height": 860})
	return r
}
