package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/locale"
)

// listSourceMessages lists each distinct English message of the module in files, followed by the curriculum's.
func listSourceMessages(files fs.FS) ([]locale.Entry, error) {
	messages, err := extractMessages(files)
	if err != nil {
		return nil, err
	}
	var distinct []locale.Entry
	singularByText := map[string]string{}
	for _, message := range append(messages, listCurriculumMessages()...) {
		if singular, isListed := singularByText[message.English]; !isListed {
			distinct, singularByText[message.English] = append(distinct, message), message.EnglishOne
		} else if singular != message.EnglishOne {
			return nil, fmt.Errorf("%s: message %q has two singular forms: %q and %q", message.Context, message.English, singular, message.EnglishOne)
		}
	}
	return distinct, nil
}

// extractMessages lists the literal messages in the Go files of files, generated templates included and tests excluded.
func extractMessages(files fs.FS) (messages []locale.Entry, err error) {
	err = fs.WalkDir(files, ".", func(filePath string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && filePath != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(filePath, ".go") || strings.HasSuffix(filePath, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(files, filePath)
		if err != nil || !strings.Contains(string(source), "locale") {
			return err
		}
		fileMessages, err := extractFileMessages(filePath, source)
		messages = append(messages, fileMessages...)
		return err
	})
	return messages, err
}

func extractFileMessages(filePath string, source []byte) (messages []locale.Entry, err error) {
	file, err := parser.ParseFile(token.NewFileSet(), filePath, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		message, callErr := parseCall(getLocaleFunction(file, call), call.Args)
		if callErr != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", filePath, callErr))
		} else if message.English != "" {
			message.Context = strings.TrimSuffix(strings.TrimSuffix(filePath, path.Ext(filePath)), "_templ")
			messages = append(messages, message)
		}
	}
	return messages, err
}

// getLocaleFunction returns the name of the function of package locale that call calls, or "".
func getLocaleFunction(file *ast.File, call *ast.CallExpr) string {
	switch function := call.Fun.(type) {
	case *ast.SelectorExpr:
		if qualifier, isIdentifier := function.X.(*ast.Ident); isIdentifier && qualifier.Name == "locale" {
			return function.Sel.Name
		}
	case *ast.Ident:
		if file.Name.Name == "locale" {
			return function.Name
		}
	}
	return ""
}

// parseCall returns the message in a call to function, or a zero one if it has none.
func parseCall(function string, args []ast.Expr) (message locale.Entry, err error) {
	switch function {
	case "Translate":
		if _, isConcatenation := args[1].(*ast.BinaryExpr); !isConcatenation {
			message.English = getLiteral(args[1])
			return message, validatePlaceholders(message.English, nil)
		}
	case "Mark":
		message.English = getLiteral(args[0])
		err = validatePlaceholders(message.English, nil)
	case "Format":
		message.English = getLiteral(args[1])
		err = validatePlaceholders(message.English, args[2])
	case "FormatPlural":
		message.EnglishOne, message.English = getLiteral(args[1]), getLiteral(args[2])
		err = errors.Join(validatePlaceholders(message.EnglishOne, args[3]), validatePlaceholders(message.English, args[3]))
	default:
		return message, nil
	}
	if message.English == "" || function == "FormatPlural" && message.EnglishOne == "" {
		return message, fmt.Errorf("the text in a call to locale.%s is not a string literal", function)
	}
	return message, err
}

// getLiteral returns the value of expression if it is a string literal, or else "".
func getLiteral(expression ast.Expr) string {
	literal, isLiteral := expression.(*ast.BasicLit)
	if !isLiteral {
		return ""
	}
	text, _ := strconv.Unquote(literal.Value) // the compiler has checked that it is a string
	return text
}

// validatePlaceholders checks that args sets each placeholder of text. args is nil if the call takes none. A variable
// cannot be checked.
func validatePlaceholders(text string, args ast.Expr) error {
	var fields []string
	if literal, isLiteral := args.(*ast.CompositeLit); isLiteral {
		for _, element := range literal.Elts {
			fields = append(fields, element.(*ast.KeyValueExpr).Key.(*ast.Ident).Name)
		}
	} else if args != nil {
		return nil
	}
	for _, placeholder := range listPlaceholders(text) {
		if !slices.Contains(fields, placeholder) {
			return fmt.Errorf("no value for placeholder %s of message %q", placeholder, text)
		}
	}
	return nil
}
