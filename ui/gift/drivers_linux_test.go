package gift

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// This file starts Debian's browsers, and speaks W3C WebDriver to them.

type object = map[string]any

// command is one of WebDriver's, by its HTTP path and by its name in Marionette,
// the protocol of Firefox, for which Debian has no HTTP driver.
type command struct{ method, path, name string }

var (
	navigate   = command{"POST", "/url", "WebDriver:Navigate"}
	refresh    = command{"POST", "/refresh", "WebDriver:Refresh"}
	execute    = command{"POST", "/execute/sync", "WebDriver:ExecuteScript"}
	perform    = command{"POST", "/actions", "WebDriver:PerformActions"}
	resize     = command{"POST", "/window/rect", "WebDriver:SetWindowRect"}
	screenshot = command{"GET", "/screenshot", "WebDriver:TakeScreenshot"}
)

// driver runs a command, and returns its value.
type driver func(c command, parameters object) (json.RawMessage, error)

// start runs a program with a home of its own, and ends it and its children with the test.
func start(t *testing.T, cmd *exec.Cmd, env ...string) {
	t.Helper()
	home := t.TempDir()
	cmd.Env = append([]string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}, env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may have ended already
		_ = cmd.Wait()
	})
}

// reserveAddress keeps a port for a driver until the test ends. The socket never
// listens: a program being started shares our sockets for a moment, so a listener
// that we had closed could still answer in the driver's place.
func reserveAddress(t *testing.T) (address, port string) {
	t.Helper()
	socket, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
	must(t, err)
	t.Cleanup(func() { must(t, syscall.Close(socket)) })
	must(t, syscall.SetsockoptInt(socket, syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 1)) // so the driver may bind it too
	must(t, syscall.Bind(socket, &syscall.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}}))
	bound, err := syscall.Getsockname(socket)
	must(t, err)
	port = strconv.Itoa(bound.(*syscall.SockaddrInet4).Port)
	return "127.0.0.1:" + port, port
}

func TestAReservedAddressIsSilentUntilItsDriverListens(t *testing.T) {
	var starting sync.WaitGroup
	defer starting.Wait()
	for range 200 {
		starting.Go(func() { _ = exec.Command("true").Run() }) // only its start matters
		address, _ := reserveAddress(t)
		if conn, err := net.Dial("tcp", address); err == nil {
			must(t, conn.Close())
			t.Fatalf("%s answered with no driver", address)
		}
		listener, err := net.Listen("tcp", address)
		must(t, err)
		must(t, listener.Close())
	}
}

func dial(t *testing.T, address string) (conn net.Conn) {
	t.Helper()
	await(t, "the browser's driver", func() bool {
		var err error
		conn, err = net.Dial("tcp", address)
		return err == nil
	})
	return conn
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	if !eventually(done) {
		t.Fatalf("still waiting for %s", what)
	}
}

func eventually(done func() bool) bool {
	for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// overHTTP opens a session with a driver that has just been started.
func overHTTP(t *testing.T, address string, capabilities object) driver {
	t.Helper()
	must(t, dial(t, address).Close())
	base, client := "http://"+address+"/session", http.Client{Transport: &http.Transport{}, Timeout: time.Minute}
	call := func(c command, parameters object) (json.RawMessage, error) {
		var body bytes.Buffer
		if c.method == "POST" {
			must(t, json.NewEncoder(&body).Encode(parameters))
		}
		request, err := http.NewRequest(c.method, base+c.path, &body)
		must(t, err)
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		}
		defer func() { _ = response.Body.Close() }()
		var answer struct{ Value json.RawMessage }
		if err = json.NewDecoder(response.Body).Decode(&answer); err == nil && response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%s: %s", c.path, answer.Value)
		}
		return answer.Value, err
	}
	opened, err := call(command{method: "POST"}, object{"capabilities": object{"alwaysMatch": capabilities}})
	must(t, err)
	var session struct{ SessionID string }
	must(t, json.Unmarshal(opened, &session))
	base += "/" + session.SessionID
	t.Cleanup(func() { _, _ = call(command{method: "DELETE"}, nil) }) // the browser is ended anyway
	return call
}

// chromium is a phone 320 pixels wide, with a touch screen.
func chromium(t *testing.T, scripts bool) driver {
	address, port := reserveAddress(t)
	start(t, exec.Command("chromedriver", "--port="+port))
	args := []string{"--headless", "--disable-dev-shm-usage", "--disable-gpu", "--disable-background-networking", "--disable-component-update"}
	if os.Geteuid() == 0 { // Chromium will not start as root with its sandbox on
		args = append(args, "--no-sandbox")
	}
	options := object{
		"args":            args,
		"mobileEmulation": object{"deviceMetrics": object{"width": 320, "height": 568, "pixelRatio": 2, "touch": true}},
	}
	if !scripts {
		const block = 2
		options["prefs"] = object{"profile.managed_default_content_settings.javascript": block}
	}
	return overHTTP(t, address, object{"goog:chromeOptions": options})
}

// webKit is the engine of Safari. Without markup scripts, it is like the preview on an iPhone.
func webKit(t *testing.T, scripts bool) driver {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset", "-nolisten", "tcp")
	announced, err := server.StdoutPipe()
	must(t, err)
	start(t, server)
	t.Cleanup(func() { // asked first, it tidies its socket away
		_ = server.Process.Signal(os.Interrupt)
		_, _ = server.Process.Wait()
	})
	display, err := bufio.NewReader(announced).ReadString('\n')
	must(t, err)

	address, port := reserveAddress(t)
	start(t, exec.Command("WebKitWebDriver", "--port="+port), "DISPLAY=:"+strings.TrimSpace(display), "NO_AT_BRIDGE=1")
	binaries, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser") // the pattern is sound
	if binaries == nil {
		t.Fatal("WebKit's MiniBrowser is not installed")
	}
	args := []string{"--automation", fmt.Sprint("--enable-javascript-markup=", scripts)}
	return overHTTP(t, address, object{"webkitgtk:browserOptions": object{"binary": binaries[0], "args": args}})
}

func firefox(t *testing.T, scripts bool) driver {
	address, port := reserveAddress(t)
	profile := t.TempDir()
	preferences := fmt.Sprintf("user_pref(\"marionette.port\", %s);\nuser_pref(\"javascript.enabled\", %t);\n", port, scripts)
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o644))
	start(t, exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile))
	conn := dial(t, address)
	t.Cleanup(func() { _ = conn.Close() })

	// A message is its length, a colon, and JSON.
	in := bufio.NewReader(conn)
	receive := func() []byte {
		must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
		var length int
		_, err := fmt.Fscanf(in, "%d:", &length)
		must(t, err)
		message := make([]byte, length)
		_, err = io.ReadFull(in, message)
		must(t, err)
		return message
	}
	receive() // a greeting
	call := func(c command, parameters object) (json.RawMessage, error) {
		request, err := json.Marshal([]any{0, 1, c.name, parameters})
		must(t, err)
		_, err = fmt.Fprintf(conn, "%d:%s", len(request), request)
		must(t, err)
		var failure object
		var result struct{ Value json.RawMessage }
		if err := json.Unmarshal(receive(), &[]any{new(int), new(int), &failure, &result}); err != nil || failure == nil {
			return result.Value, err
		}
		return nil, fmt.Errorf("%s: %v", c.name, failure["message"])
	}
	_, err := call(command{name: "WebDriver:NewSession"}, object{})
	must(t, err)
	return call
}
