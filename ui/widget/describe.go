package widget

import (
	"strconv"
	"strings"

	"slidepuzzle/ui/access"
)

// Describe adds something for a screen reader to find, after all that is there
// so far. Controls describe themselves. A node that holds no others needs no ID.
func (p *Page) Describe(node access.Node) {
	node.Parent = p.scope.parent
	node.Offscreen = node.Rect.Intersect(p.Clip).Empty()
	p.nodes = append(p.nodes, node)
}

// Within describes the things that the node with an ID holds.
func (p *Page) Within(id string, describe func()) {
	outer := p.scope.parent
	p.scope.parent = id
	describe()
	p.scope.parent = outer
}

func (c *Control) node() access.Node {
	node := access.Node{
		ID:          c.ID,
		Role:        c.Role,
		Name:        c.Name,
		Value:       c.Value,
		Description: c.Description,
		Range:       c.Range,
		Rect:        c.Rect,
		Pressable:   c.Press != nil && !c.Disabled,
	}
	node.Disabled = c.Disabled
	node.Focusable = !c.PointerOnly && !c.Disabled
	if c.Role == access.Switch || c.Role == access.Radio {
		node.Checked = c.Chosen
	} else {
		node.Selected = c.Chosen
	}
	return node
}

// Tree describes the page for a screen reader. A control is read as one thing,
// so the text that is written on it becomes its description.
func (p *Page) Tree() access.Tree {
	tree := access.Tree{Title: p.Title}
	indexOf := map[string]int{} // in the tree, by ID
	for _, node := range p.nodes {
		parent, hasParent := indexOf[node.Parent]
		if hasParent && !holdsOthers(tree.Nodes[parent].Role) {
			owner := &tree.Nodes[parent]
			if node.ID == "" {
				addToDescription(owner, node)
				continue
			}
			node.Parent = owner.Parent
		}

		if node.ID == "" {
			node.ID = "text:" + strconv.Itoa(len(tree.Nodes))
		}
		if node.Focusable && node.ID == p.Router.focus {
			node.Focused = true
			tree.Focus = node.ID
		}
		indexOf[node.ID] = len(tree.Nodes)
		tree.Nodes = append(tree.Nodes, node)
	}
	return tree
}

func holdsOthers(role access.Role) bool {
	switch role {
	case access.Group, access.List, access.Menu, access.Dialog, access.Board:
		return true
	default:
		return false
	}
}

func addToDescription(owner *access.Node, part access.Node) {
	words := strings.TrimSpace(part.Name + " " + part.Value)
	if words == "" || words == owner.Value || strings.HasPrefix(owner.Name, words) {
		return
	}
	if owner.Description != "" {
		owner.Description += ", "
	}
	owner.Description += words
}
