package learner_test

import (
	"encoding/json/v2"
	"strings"
	"testing"

	"foothold/mastery/learner"
)

// storedTask uses every name that an issued task is stored under. Add to it, and change nothing in it.
const storedTask = `{
"question":{"skill":"s","level":2,"shape":"sum",
	"face":{"kind":"typed","prompt":"p","display":"d","options":["a","b"],
		"picture":{"alt":"a","bars":[{"parts":4,"shaded":1}],"grid":{"shaded":7},"line":{"ticks":["0","","1"],"arrow":1},
			"chart":{"highest":2,"rows":["123"]},"array":{"rows":2,"columns":3},"plane":{"reach":5,"x":1,"y":-2}},
		"before":"$","after":"cm"},
	"key":"3/4","also":["0.75"],"form":"simplest","within":{"low":"0","high":"1"},
	"format":{"forms":["simplest","decimal"],"excluded":["6/8"]},
	"faults":[{"misconception":"m","answer":"2/6","says":"s"}],"agrees":["n"],"hint":"h",
	"step":{"ask":"a","options":["1","2"],"key":"1","form":"whole","strict":true},"working":["w"]},
"lesson":{"misconception":"m","example":{"who":"Jo","problem":"p","steps":["s"],"wrong":1,"why":"y","not_why":["n"],
	"fix":{"ask":"a","key":"k"},"working":["w"]}},
"purpose":"practice","no_pass":true,"report_upheld":true,"no_correct_option":true}`

func TestStoredTaskRoundTrips(t *testing.T) {
	var task learner.Task
	if err := json.Unmarshal([]byte(storedTask), &task); err != nil {
		t.Fatal(err)
	}
	encoded, err := json.Marshal(task)
	if expected := strings.Join(strings.Fields(storedTask), ""); err != nil || string(encoded) != expected {
		t.Errorf("Marshal = %s, error = %v; expected %s", encoded, err, expected)
	}
}

func TestStoredTaskWithUnknownPartIsInvalid(t *testing.T) {
	for name, stored := range map[string]string{
		"task type": `{"question":{"skill":"s"},"no_such_task":{}}`,
		"kind":      `{"question":{"face":{"kind":"no-such-kind"}}}`,
		"diagram":   `{"question":{"face":{"kind":"typed","picture":{"alt":"a","no_such_figure":{}}}}}`,
	} {
		var task learner.Task
		if err := json.Unmarshal([]byte(stored), &task); err != nil || task.IsValid() {
			t.Errorf("unknown %s: error = %v, IsValid() = %t; expected nil and false", name, err, task.IsValid())
		}
	}
}
