package ui

// Address is the origin of printed links and QR codes, with the kind of its host address.
type Address struct {
	Origin     string
	IsLoopback bool
	IsPrivate  bool
}
