package gift

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"testing"
	"time"

	"slidepuzzle/game/testenv"
)

// This file speaks W3C WebDriver: over HTTP, or over Marionette, the protocol of
// Firefox, for which Debian has no HTTP driver.

// object is a JSON object.
type object = map[string]any

// command is one of WebDriver's, by its HTTP request and by its name in Marionette.
type command struct {
	method string
	path   string
	name   string
}

var (
	newSession = command{method: http.MethodPost, name: "WebDriver:NewSession"}
	endSession = command{method: http.MethodDelete}
	navigate   = command{method: http.MethodPost, path: "/url", name: "WebDriver:Navigate"}
	refresh    = command{method: http.MethodPost, path: "/refresh", name: "WebDriver:Refresh"}
	execute    = command{method: http.MethodPost, path: "/execute/sync", name: "WebDriver:ExecuteScript"}
	perform    = command{method: http.MethodPost, path: "/actions", name: "WebDriver:PerformActions"}
	setWindow  = command{method: http.MethodPost, path: "/window/rect", name: "WebDriver:SetWindowRect"}
	screenshot = command{method: http.MethodGet, path: "/screenshot", name: "WebDriver:TakeScreenshot"}
	// devTools passes on a command of Chromium's own protocol.
	devTools = command{method: http.MethodPost, path: "/goog/cdp/execute"}
)

// driver runs a command in a browser, and returns its value.
type driver interface {
	call(c command, parameters object) (json.RawMessage, error)
}

// reservePort keeps a port for a driver until the test ends. The socket never
// listens: a program being started shares our sockets for a moment, so a listener
// that we had closed could still answer in the driver's place.
func reservePort(t *testing.T) string {
	t.Helper()
	socket, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
	must(t, err)
	t.Cleanup(func() { must(t, syscall.Close(socket)) })

	// This lets the driver bind the port too.
	must(t, syscall.SetsockoptInt(socket, syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 1))
	must(t, syscall.Bind(socket, &syscall.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}}))
	bound, err := syscall.Getsockname(socket)
	must(t, err)
	return strconv.Itoa(bound.(*syscall.SockaddrInet4).Port)
}

// dial waits for a driver that has just been started.
func dial(t *testing.T, port string) net.Conn {
	t.Helper()
	var conn net.Conn
	testenv.Await(t, "the browser's driver", func() bool {
		var err error
		conn, err = net.Dial("tcp", "127.0.0.1:"+port)
		return err == nil
	})
	return conn
}

type httpDriver struct {
	client  http.Client
	session string // its URL
}

func connectOverHTTP(t *testing.T, port string, capabilities object) driver {
	t.Helper()
	must(t, dial(t, port).Close())
	d := &httpDriver{
		client:  http.Client{Transport: &http.Transport{}, Timeout: time.Minute},
		session: "http://127.0.0.1:" + port + "/session",
	}

	answer, err := d.call(newSession, object{"capabilities": object{"alwaysMatch": capabilities}})
	must(t, err)
	var opened struct{ SessionID string }
	must(t, json.Unmarshal(answer, &opened))
	d.session += "/" + opened.SessionID

	t.Cleanup(func() { _, _ = d.call(endSession, nil) }) // the browser is ended anyway
	return d
}

func (d *httpDriver) call(c command, parameters object) (json.RawMessage, error) {
	var body bytes.Buffer
	if c.method == http.MethodPost {
		if err := json.NewEncoder(&body).Encode(parameters); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequest(c.method, d.session+c.path, &body)
	if err != nil {
		return nil, err
	}

	response, err := d.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()

	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", c.path, answer.Value)
	}
	return answer.Value, nil
}

// marionette sends each message as its length, a colon, and JSON.
type marionette struct {
	conn net.Conn
	in   *bufio.Reader
}

func connectOverMarionette(t *testing.T, port string) driver {
	t.Helper()
	conn := dial(t, port)
	t.Cleanup(func() { _ = conn.Close() })
	m := &marionette{conn: conn, in: bufio.NewReader(conn)}

	_, err := m.receive() // a greeting
	must(t, err)
	_, err = m.call(newSession, object{})
	must(t, err)
	return m
}

func (m *marionette) receive() ([]byte, error) {
	if err := m.conn.SetDeadline(time.Now().Add(time.Minute)); err != nil {
		return nil, err
	}
	var length int
	if _, err := fmt.Fscanf(m.in, "%d:", &length); err != nil {
		return nil, err
	}

	message := make([]byte, length)
	_, err := io.ReadFull(m.in, message)
	return message, err
}

func (m *marionette) call(c command, parameters object) (json.RawMessage, error) {
	kind := 0 // a request
	id := 1
	request, err := json.Marshal([]any{kind, id, c.name, parameters})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(request), request); err != nil {
		return nil, err
	}

	answer, err := m.receive()
	if err != nil {
		return nil, err
	}
	var failure *struct{ Message string }
	var result struct{ Value json.RawMessage }
	if err := json.Unmarshal(answer, &[]any{&kind, &id, &failure, &result}); err != nil {
		return nil, err
	}
	if failure != nil {
		return nil, fmt.Errorf("%s: %s", c.name, failure.Message)
	}
	return result.Value, nil
}
