package atspi

import (
	"github.com/godbus/dbus/v5"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
)

// accessibleMethods tell what an object is, and lead to its children.
type accessibleMethods struct{ app *application }

func (m accessibleMethods) GetChildAtIndex(call dbus.Message, index int32) (reference, *dbus.Error) {
	children := m.app.target(call).children
	if index < 0 || int(index) >= len(children) {
		return m.app.referTo(nullPath), nil
	}
	return m.app.referTo(children[index].path), nil
}

func (m accessibleMethods) GetChildren(call dbus.Message) ([]reference, *dbus.Error) {
	var children []reference
	for _, child := range m.app.target(call).children {
		children = append(children, m.app.referTo(child.path))
	}
	return children, nil
}

func (m accessibleMethods) GetIndexInParent(call dbus.Message) (int32, *dbus.Error) {
	return int32(m.app.target(call).index), nil
}

func (m accessibleMethods) GetApplication() (reference, *dbus.Error) {
	return m.app.referTo(rootPath), nil
}

func (m accessibleMethods) GetRole(call dbus.Message) (uint32, *dbus.Error) {
	return m.app.target(call).role.number, nil
}

func (m accessibleMethods) GetRoleName(call dbus.Message) (string, *dbus.Error) {
	return m.app.target(call).role.name, nil
}

// GetLocalizedRoleName is in English. Screen readers have their own words for the standard roles.
func (m accessibleMethods) GetLocalizedRoleName(call dbus.Message) (string, *dbus.Error) {
	return m.GetRoleName(call)
}

// GetState gives the set in two halves, the lower first.
func (m accessibleMethods) GetState(call dbus.Message) ([]uint32, *dbus.Error) {
	set := m.app.target(call).states
	return []uint32{uint32(set), uint32(set >> 32)}, nil
}

func (m accessibleMethods) GetAttributes() (map[string]string, *dbus.Error) {
	return map[string]string{}, nil
}

type relation struct {
	Kind    uint32
	Targets []reference
}

func (m accessibleMethods) GetRelationSet() ([]relation, *dbus.Error) {
	return nil, nil
}

func (m accessibleMethods) GetInterfaces(call dbus.Message) ([]string, *dbus.Error) {
	o := m.app.target(call)
	if o.path == rootPath {
		return []string{accessibleInterface, applicationInterface}, nil
	}
	interfaces := []string{accessibleInterface, componentInterface, actionInterface}
	switch o.node.Role {
	case access.Field:
		interfaces = append(interfaces, textInterface)
	case access.Slider, access.Progress:
		interfaces = append(interfaces, valueInterface)
	default:
	}
	return interfaces, nil
}

// actionMethods offer one action, on the objects that can be pressed.
type actionMethods struct{ app *application }

const actionName = "click"

type action struct {
	Name, Description, Keys string
}

func actionsOf(o *object) []action {
	if o.node.Pressable {
		return []action{{Name: actionName}}
	}
	return nil
}

func (m actionMethods) GetActions(call dbus.Message) ([]action, *dbus.Error) {
	return actionsOf(m.app.target(call)), nil
}

func (m actionMethods) GetName(_ int32) (string, *dbus.Error) {
	return actionName, nil
}

func (m actionMethods) GetLocalizedName(_ int32) (string, *dbus.Error) {
	return actionName, nil
}

func (m actionMethods) GetDescription(_ int32) (string, *dbus.Error) {
	return "", nil
}

func (m actionMethods) GetKeyBinding(_ int32) (string, *dbus.Error) {
	return "", nil
}

func (m actionMethods) DoAction(call dbus.Message, index int32) (bool, *dbus.Error) {
	node := m.app.target(call).node
	if index != 0 || !node.Pressable {
		return false, nil
	}
	m.app.act(input.Event{Kind: input.PressNode, Target: node.ID})
	return true, nil
}
