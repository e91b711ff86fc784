package item

import "testing"

func TestNewCodeInfersTheFramework(t *testing.T) {
	for id, expected := range map[string]Framework{"AC9M4N01": Australian, "ACMNA077": Australian, "4.NF.C.6": CommonCore, "A-CED.A.1": CommonCore} {
		if actual := NewCode(id); actual != (Code{Framework: expected, ID: id}) {
			t.Errorf("NewCode(%q) = %v, expected framework %q", id, actual, expected)
		}
	}
}
