// Command plain reports two habits that make code hard to read and that
// golangci-lint has no rule for: a statement hidden in a condition, and an
// index into a literal in place of an if.
//
//	go run ./.ci/plain FOLDER...
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("name the folders to check")
	}

	var findings []string
	visit := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		found, err := checkFile(path)
		findings = append(findings, found...)
		return err
	}
	for _, folder := range os.Args[1:] {
		if err := filepath.WalkDir(folder, visit); err != nil {
			log.Fatal(err)
		}
	}
	for _, finding := range findings {
		fmt.Println(finding)
	}
	if len(findings) > 0 {
		os.Exit(1)
	}
}

func checkFile(path string) ([]string, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var findings []string
	for node := range ast.Preorder(file) {
		if problem := problemOf(node); problem != "" {
			findings = append(findings, fmt.Sprintf("%v: %s", files.Position(node.Pos()), problem))
		}
	}
	return findings, nil
}

// problemOf says what to mend in a node, or returns "".
func problemOf(node ast.Node) string {
	const hidden = "put the statement before the condition on a line of its own"
	switch node := node.(type) {
	case *ast.IfStmt:
		if node.Init != nil && !declaresFromOneExpression(node.Init) {
			return hidden
		}
	case *ast.SwitchStmt:
		if node.Init != nil {
			return hidden
		}
	case *ast.IndexExpr:
		if _, isLiteral := node.X.(*ast.CompositeLit); isLiteral {
			return "write an if or a switch, or give the table a name"
		}
	}
	return ""
}

// declaresFromOneExpression accepts Go's idiom of naming a result in order to test
// it, as in "if err := save(); err != nil" or "if value, ok := table[key]; ok".
func declaresFromOneExpression(statement ast.Stmt) bool {
	assignment, ok := statement.(*ast.AssignStmt)
	return ok && assignment.Tok == token.DEFINE && len(assignment.Rhs) == 1
}
