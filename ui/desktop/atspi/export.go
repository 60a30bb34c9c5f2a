package atspi

import (
	"errors"

	"github.com/godbus/dbus/v5"
)

// The interfaces of AT-SPI that the objects have.
const (
	accessibleInterface  = "org.a11y.atspi.Accessible"
	actionInterface      = "org.a11y.atspi.Action"
	applicationInterface = "org.a11y.atspi.Application"
	componentInterface   = "org.a11y.atspi.Component"
	textInterface        = "org.a11y.atspi.Text"
	valueInterface       = "org.a11y.atspi.Value"

	cacheInterface = "org.a11y.atspi.Cache"
	cachePath      = "/org/a11y/atspi/cache"
)

// A reference names an object anywhere on the bus.
type reference struct {
	BusName string
	Path    dbus.ObjectPath
}

func (app *application) referTo(path dbus.ObjectPath) reference {
	return reference{BusName: app.bus.Names()[0], Path: path}
}

// export has one value answer for each interface, on every object's path.
// Each method is given its message, whose path says which object is meant.
func (app *application) export() error {
	return errors.Join(
		app.bus.ExportSubtree(accessibleMethods{app: app}, objectsPath, accessibleInterface),
		app.bus.ExportSubtree(actionMethods{app: app}, objectsPath, actionInterface),
		app.bus.ExportSubtree(applicationMethods{app: app}, objectsPath, applicationInterface),
		app.bus.ExportSubtree(componentMethods{app: app}, objectsPath, componentInterface),
		app.bus.ExportSubtree(textMethods{app: app}, objectsPath, textInterface),
		app.bus.ExportSubtree(propertyMethods{app: app}, objectsPath, propertiesInterface),
		app.bus.Export(cacheMethods{}, cachePath, cacheInterface),
	)
}

// target finds the object that a call is for. One that has left the page is
// given as empty and defunct, which is how AT-SPI says so.
func (app *application) target(call dbus.Message) *object {
	path, _ := call.Headers[dbus.FieldPath].Value().(dbus.ObjectPath)
	if o := app.shown.Load().objects[path]; o != nil {
		return o
	}
	return &object{path: path, index: -1, states: defunct}
}

type cacheMethods struct{}

// A cacheItem is all about one object, in the order that the protocol has it.
type cacheItem struct {
	Object, Application, Parent reference
	Index, ChildCount           int32
	Interfaces                  []string
	Name                        string
	Role                        uint32
	Description                 string
	States                      []uint32
}

// GetItems offers nothing in advance, so a client asks for each thing as it needs it.
func (cacheMethods) GetItems() ([]cacheItem, *dbus.Error) {
	return nil, nil
}

type applicationMethods struct{ app *application }

// GetApplicationBusAddress is empty, as there is no line to the game but the bus.
func (applicationMethods) GetApplicationBusAddress() (string, *dbus.Error) {
	return "", nil
}

func (m applicationMethods) GetLocale(_ uint32) (string, *dbus.Error) {
	return m.app.shown.Load().window.Language, nil
}
