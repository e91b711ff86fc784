package learner

import (
	"encoding/binary"
	"math"
)

func appendVarints(packed []byte, values ...int64) []byte {
	for _, value := range values {
		packed = binary.AppendVarint(packed, value)
	}
	return packed
}

// appendString appends the length of text, and then text.
func appendString[Text ~string](packed []byte, text Text) []byte {
	return append(appendVarints(packed, int64(len(text))), text...)
}

func appendFloats(packed []byte, values ...float64) []byte {
	for _, value := range values {
		packed = binary.LittleEndian.AppendUint64(packed, math.Float64bits(value))
	}
	return packed
}

// varintReader consumes what the append functions wrote. After the first invalid value, every read returns zero.
type varintReader struct {
	unread    []byte
	hasFailed bool
}

func (r *varintReader) markFailed() { r.unread, r.hasFailed = nil, true }

// isComplete reports whether every value was valid and no input remains.
func (r *varintReader) isComplete() bool { return !r.hasFailed && len(r.unread) == 0 }

func (r *varintReader) readVarint() int64 {
	value, size := binary.Varint(r.unread)
	if size <= 0 {
		r.markFailed()
		return 0
	}
	r.unread = r.unread[size:]
	return value
}

// readLength reads the length of a list whose elements take at least one byte each.
func (r *varintReader) readLength() int {
	length := r.readVarint()
	if length < 0 || length > int64(len(r.unread)) {
		r.markFailed()
		return 0
	}
	return int(length)
}

func (r *varintReader) readString() string {
	length := r.readLength()
	text := string(r.unread[:length])
	r.unread = r.unread[length:]
	return text
}

func (r *varintReader) readFloat() float64 {
	const floatSize = 8
	if len(r.unread) < floatSize {
		r.markFailed()
		return 0
	}
	value := record(r.unread).readFloat(0)
	r.unread = r.unread[floatSize:]
	return value
}

// readBytes returns the next size bytes, without copying them.
func (r *varintReader) readBytes(size int) []byte {
	if len(r.unread) < size {
		r.markFailed()
		return make([]byte, size)
	}
	value := r.unread[:size:size]
	r.unread = r.unread[size:]
	return value
}
