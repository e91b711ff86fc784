// Package views is the root of the templ components. They render typed arguments and do no I/O.
//
// Three packages are shared: ui has layouts and form controls, question renders an item, and results renders pupils'
// answers and progress. document renders emails and downloads. Each other package has the pages of the handlers package
// with the same name.
package views
