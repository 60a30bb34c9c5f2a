package atspi

import (
	"unicode/utf8"

	"github.com/godbus/dbus/v5"
	"github.com/godbus/dbus/v5/prop"
)

type properties map[string]dbus.Variant

// propertyMethods are D-Bus's way to read the properties of any interface.
type propertyMethods struct{ app *application }

func (m propertyMethods) Get(call dbus.Message, iface, name string) (dbus.Variant, *dbus.Error) {
	all, err := m.GetAll(call, iface)
	if err != nil {
		return dbus.Variant{}, err
	}
	value, exists := all[name]
	if !exists {
		return dbus.Variant{}, prop.ErrPropNotFound
	}
	return value, nil
}

// Set takes only the number that the registry gives each application.
func (m propertyMethods) Set(iface, name string, value dbus.Variant) *dbus.Error {
	id, isNumber := value.Value().(int32)
	if iface != applicationInterface || name != "Id" || !isNumber {
		return prop.ErrReadOnly
	}
	m.app.id.Store(id)
	return nil
}

func (m propertyMethods) GetAll(call dbus.Message, iface string) (properties, *dbus.Error) {
	o := m.app.target(call)
	switch iface {
	case accessibleInterface:
		return properties{
			"Name":         dbus.MakeVariant(o.node.Name),
			"Description":  dbus.MakeVariant(o.description()),
			"Parent":       dbus.MakeVariant(m.parentOf(o)),
			"ChildCount":   dbus.MakeVariant(int32(len(o.children))),
			"Locale":       dbus.MakeVariant(m.app.shown.Load().window.Language),
			"AccessibleId": dbus.MakeVariant(o.node.ID),
		}, nil
	case actionInterface:
		return properties{"NActions": dbus.MakeVariant(int32(len(actionsOf(o))))}, nil
	case applicationInterface:
		return properties{
			"ToolkitName":  dbus.MakeVariant("slidepuzzle"),
			"Version":      dbus.MakeVariant("1"),
			"AtspiVersion": dbus.MakeVariant("2.1"),
			"Id":           dbus.MakeVariant(m.app.id.Load()),
		}, nil
	case textInterface:
		length := dbus.MakeVariant(int32(utf8.RuneCountInString(o.node.Value)))
		return properties{"CharacterCount": length, "CaretOffset": length}, nil
	case valueInterface:
		return properties{
			"MinimumValue":     dbus.MakeVariant(o.node.Range.Min),
			"MaximumValue":     dbus.MakeVariant(o.node.Range.Max),
			"CurrentValue":     dbus.MakeVariant(o.node.Range.Now),
			"MinimumIncrement": dbus.MakeVariant(0.0),
			"Text":             dbus.MakeVariant(o.node.Value),
		}, nil
	default:
		return nil, prop.ErrIfaceNotFound
	}
}

func (m propertyMethods) parentOf(o *object) reference {
	switch {
	case o.path == rootPath:
		return *m.app.desktop.Load()
	case o.parent == nil:
		return m.app.referTo(nullPath)
	default:
		return m.app.referTo(o.parent.path)
	}
}
