package models

import (
	"context"
	"encoding/json/v2"
	"reflect"

	"gorm.io/gorm/schema"

	"foothold/mastery/learner"
)

//nolint:gochecknoinits // GORM's serializers are a global registry, read when a model is first parsed
func init() {
	schema.RegisterSerializer("question_json", questionSerializer{})
	schema.RegisterSerializer("task_json", taskSerializer{})
}

// questionSerializer stores a column with encoding/json/v2, which the types of package item require.
type questionSerializer struct{}

// Value encodes fieldValue.
func (questionSerializer) Value(_ context.Context, _ *schema.Field, _ reflect.Value, fieldValue any) (any, error) {
	text, err := json.Marshal(fieldValue)
	return string(text), err
}

// Scan decodes stored into a field of row. NULL is the zero value.
func (questionSerializer) Scan(ctx context.Context, field *schema.Field, row reflect.Value, stored any) error {
	fieldValue := field.ReflectValueOf(ctx, row)
	fieldValue.SetZero()
	if text, isText := stored.(string); isText {
		return json.Unmarshal([]byte(text), fieldValue.Addr().Interface())
	}
	return nil
}

// taskSerializer is questionSerializer for the column task of questions, where corrupt JSON is not an error.
type taskSerializer struct{ questionSerializer }

// Scan decodes stored into a field of row, or sets the field to learner.NewUnreadableTask. The row's AfterFind must then
// call expandTask.
func (taskSerializer) Scan(ctx context.Context, field *schema.Field, row reflect.Value, stored any) error {
	text, _ := stored.(string)
	*field.ReflectValueOf(ctx, row).Addr().Interface().(*learner.Task) = decodeTask([]byte(text))
	return nil
}

// decodeTask returns learner.NewUnreadableTask if taskJSON is corrupt. Pass the result to expandTask.
func decodeTask(taskJSON []byte) (task learner.Task) {
	if json.Unmarshal(taskJSON, &task) != nil {
		return learner.NewUnreadableTask()
	}
	return task
}
