package cli

// newHeapBallast returns an allocation that is never written, and so uses no memory itself. While it is kept alive, that much
// more garbage accumulates between collections. Unlike a higher GOGC it does not multiply a large heap, and unlike a memory limit
// it cannot make the collector run continuously.
func newHeapBallast() []byte {
	const byteCount = 40 << 20
	return make([]byte, byteCount)
}
