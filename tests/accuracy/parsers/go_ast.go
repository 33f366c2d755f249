// The reference parser for Go, built on go/ast. ../outline describes the output format.
package main

import (
	"bufio"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
)

type result struct {
	Path       string   `json:"path"`
	Error      string   `json:"error,omitempty"`
	Functions  [][4]any `json:"functions,omitempty"`
	Statements [][2]int `json:"statements,omitempty"`
	Clauses    []int    `json:"clauses,omitempty"`
}

func parse(path string) result {
	found := result{Path: path}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
	if err != nil {
		found.Error = err.Error()
		return found
	}
	line := func(at token.Pos) int { return files.PositionFor(at, false).Line }
	addFunction := func(node ast.Node, body *ast.BlockStmt, name string) {
		if body != nil && len(body.List) > 0 {
			found.Functions = append(found.Functions, [4]any{line(node.Pos()), line(body.Lbrace), line(body.Rbrace), name})
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch one := node.(type) {
		case *ast.FuncDecl:
			if one.Name.Name == "_" {
				return false
			}
			addFunction(one, one.Body, one.Name.Name)
		case *ast.FuncLit:
			addFunction(one, one.Body, "")
		case *ast.BlockStmt, *ast.CaseClause, *ast.CommClause, *ast.LabeledStmt, *ast.EmptyStmt, *ast.DeclStmt,
			*ast.ValueSpec, *ast.Field:
			found.Clauses = append(found.Clauses, line(one.Pos()))
		case ast.Stmt:
			at := files.PositionFor(one.Pos(), false)
			found.Statements = append(found.Statements, [2]int{at.Line, at.Column - 1})
		}
		return true
	})
	return found
}

func main() {
	output := json.NewEncoder(os.Stdout)
	for paths := bufio.NewScanner(os.Stdin); paths.Scan(); {
		if err := output.Encode(parse(paths.Text())); err != nil {
			panic(err)
		}
	}
}
