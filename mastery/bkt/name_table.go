package bkt

import "strings"

// nameTable interns strings, and indexes them in order of first appearance.
type nameTable struct {
	list      []string
	lastIndex int32 // consecutive rows often share a name, which saves a lookup
	// Most logs use small whole numbers as names, which index a slice at a third of the cost of a map. Both hold a
	// name's index plus 1.
	byValue []int32
	byText  map[string]int32
}

// findIndex returns the index of name, or -1 if it is absent.
func (n *nameTable) findIndex(name string) int32 {
	value, isSmallNumber := parseSmallNumber(name)
	switch {
	case !isSmallNumber:
		return n.byText[name] - 1
	case value < len(n.byValue):
		return n.byValue[value] - 1
	default:
		return -1
	}
}

// intern returns the index of name, adding it if it is absent.
func (n *nameTable) intern(name string) int32 {
	// A number is looked up first, since comparing it with the last name would be a cache miss.
	if value, isSmallNumber := parseSmallNumber(name); isSmallNumber && value < len(n.byValue) && n.byValue[value] > 0 {
		return n.byValue[value] - 1
	}
	if len(n.list) > 0 && n.list[n.lastIndex] == name {
		return n.lastIndex
	}
	if n.lastIndex = n.findIndex(name); n.lastIndex < 0 {
		n.add(strings.Clone(name)) // name may be a substring of a large read buffer
	}
	return n.lastIndex
}

func (n *nameTable) add(name string) {
	n.lastIndex, n.list = int32(len(n.list)), append(n.list, name)
	if value, isSmallNumber := parseSmallNumber(name); isSmallNumber {
		n.byValue = append(n.byValue, make([]int32, max(0, value+1-len(n.byValue)))...)
		n.byValue[value] = n.lastIndex + 1
		return
	}
	if n.byText == nil {
		n.byText = map[string]int32{}
	}
	n.byText[name] = n.lastIndex + 1
}

// parseSmallNumber parses up to six digits with no leading zero, so that no two names share a value.
func parseSmallNumber(name string) (value int, ok bool) {
	if name == "" || len(name) > 6 || name[0] == '0' {
		return 0, false
	}
	for i := range len(name) {
		digit := name[i] - '0'
		if digit > 9 {
			return 0, false
		}
		value = 10*value + int(digit)
	}
	return value, true
}
