package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyHiddenStatementsAndIndexedLiteralsAreFound(t *testing.T) {
	findingsIn := map[string]int{
		"if err := save(); err != nil {}":     0,
		"if value, ok := table[key]; ok {}":   0,
		"name = names[count]":                 0,
		"if count++; count > 1 {}":            1,
		"if a, b := 1, 2; a < b {}":           1,
		"switch n := count(); n {}":           1,
		`name = []string{"no", "yes"}[count]`: 1,
	}
	for statement, want := range findingsIn {
		path := filepath.Join(t.TempDir(), "sample.go")
		source := "package sample\nfunc f() {\n" + statement + "\n}\n"
		if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}

		findings, err := checkFile(path)
		if err != nil || len(findings) != want {
			t.Errorf("%s: got %q and %v, want %d findings", statement, findings, err, want)
		}
	}
}
