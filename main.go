// Foothold is a self-hosted maths practice app for children aged about 8 to 13.
package main

import (
	"os"

	"foothold/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
