package models

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"gorm.io/gorm/schema"
	"gotest.tools/v3/assert"
	"gotest.tools/v3/golden"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/models/database"
)

// rowTypes has the row type of each table.
var rowTypes = []schema.Tabler{
	AssignmentCompletion{}, HeldTopic{}, UpdateLog{},
	LTIActivity{}, LTICourse{}, ltiInstructor{}, ltiKey{}, LTILaunch{}, LTIPlatform{}, LTIScore{},
	Assignment{}, Attempt{}, AuditEntry{}, chatClass{}, ChatMessage{}, Assessment{}, AssessmentQuestion{}, AssessmentSession{}, lease{}, Class{}, classTeacher{},
	DomainRevision{}, Departure{}, dismissedReport{}, FormSubmission{}, Group{}, groupMember{}, guardian{}, GuardianContact{},
	Identity{}, LearnerStateRow{}, GuardianInviteEmail{}, Mailbox{}, StatusTransition{}, PatternDecision{}, CustomImage{}, CustomMisconception{}, CustomQuestion{}, CustomSkill{}, ParameterSet{},
	parentVisit{}, Pupil{}, Question{}, Refit{}, School{}, LoginSession{}, MisconceptionMatch{}, StudySession{}, throttle{}, Token{},
	ClassGoals{}, PupilGoal{}, PaperQuiz{}, PaperSheet{}, Reteach{}, reteachPupil{}, ReportComment{}, PupilIdentity{}, SchoolEmail{},
	Leaver{}, LeaverPolicy{},
	pendingErasure{}, User{}, WorkingLevelEntry{}, FactAnswer{}, FactDrill{}, factHistory{},
}

// resultTypes are the other types that GORM scans a query's columns into.
var resultTypes = []any{
	ClassSummary{}, FlagCounts{}, ActivityAnswer{}, ReportedQuestion{}, StudySessionSummary{}, SkillGain{}, TimeRangeAnswerCounts{}, TemplateAnswerCounts{},
	LeaverNotice{}, UnreadableQuestion{}, PaperQuizSummary{}, PupilPaperSheet{},
}

// tablesWithoutRowType are used only through SQL that names them.
var tablesWithoutRowType = []string{"revoked_guardians"}

func openEmptyDatabase(t *testing.T) database.Pool {
	t.Helper()
	options := database.Options{Dir: t.TempDir()}
	store, err := Open(t.Context(), options, nil)
	assert.NilError(t, err)
	assert.NilError(t, store.Close())
	empty, err := database.Connect(options)
	assert.NilError(t, err)
	t.Cleanup(func() { _ = empty.Close() })
	return empty
}

func parseGORMSchema(t *testing.T, row any) *schema.Schema {
	t.Helper()
	parsed, err := schema.Parse(row, &sync.Map{}, schema.NamingStrategy{})
	assert.NilError(t, err)
	return parsed
}

func TestSchemaMatchesGoldenFile(t *testing.T) {
	var statements string
	assert.NilError(t, openEmptyDatabase(t).QueryRowContext(t.Context(),
		"SELECT group_concat(sql || ';', char(10) ORDER BY tbl_name, type DESC, name) || char(10) FROM sqlite_schema").Scan(&statements))
	golden.Assert(t, statements, "schema.golden")
}

func TestScoredOutcomesMatchThePartialIndex(t *testing.T) {
	var statement string
	assert.NilError(t, openEmptyDatabase(t).QueryRowContext(t.Context(), "SELECT sql FROM sqlite_schema WHERE name = 'questions_counted'").Scan(&statement))
	if !strings.HasSuffix(statement, "WHERE "+isScoredSQL) {
		t.Errorf("index = %q, expected the condition %q", statement, isScoredSQL)
	}
}

func TestRowTypesMatchTheSchema(t *testing.T) {
	storedColumns := map[string][]string{}
	for _, row := range rowTypes {
		parsed := parseGORMSchema(t, row)
		for _, field := range parsed.Fields {
			// Only a migration writes legacy_text. Other read-only fields come from joins.
			if field.DBName != "" && field.Creatable || parsed.Table == "questions" && field.DBName == "legacy_text" {
				storedColumns[parsed.Table] = append(storedColumns[parsed.Table], field.DBName)
			}
		}
	}
	tables, err := openEmptyDatabase(t).ListTables(t.Context())
	assert.NilError(t, err)
	for _, table := range tables {
		expected, actual := slices.Sorted(slices.Values(table.Columns)), slices.Sorted(slices.Values(storedColumns[table.Name]))
		if !slices.Equal(actual, expected) && !slices.Contains(tablesWithoutRowType, table.Name) {
			t.Errorf("columns of the row type of table %s = %q, expected %q", table.Name, actual, expected)
		}
		delete(storedColumns, table.Name)
	}
	if len(storedColumns) > 0 {
		t.Errorf("row types name tables that do not exist: %q", slices.Sorted(maps.Keys(storedColumns)))
	}
}

func TestEveryColumnHasAnExplicitName(t *testing.T) {
	scannedTypes := slices.Clone(resultTypes)
	for _, row := range rowTypes {
		scannedTypes = append(scannedTypes, row)
	}
	for _, row := range scannedTypes {
		for _, field := range parseGORMSchema(t, row).Fields {
			if field.DBName != "" && field.TagSettings["COLUMN"] == "" {
				t.Errorf("field %s of %T has no column tag", field.Name, row)
			}
		}
	}
}

// sharedJSONTypes have their members listed under a task's question, and not again under its lesson.
var sharedJSONTypes = []reflect.Type{reflect.TypeFor[item.Question](), reflect.TypeFor[item.ItemBody](), reflect.TypeFor[diagram.Diagram]()}

// listJSONMembers returns a line for each leaf under path: its member names and its kind. A nested diagram is a leaf,
// because diagrams are recursive and are stored at many paths.
func listJSONMembers(t *testing.T, path string, valueType reflect.Type) (lines []string) {
	t.Helper()
	_, hasMarshaler := valueType.MethodByName("MarshalJSON")
	switch kind := valueType.Kind(); {
	case kind == reflect.Pointer:
		return listJSONMembers(t, path, valueType.Elem())
	case strings.Contains(path, ".instruction.") && slices.Contains(sharedJSONTypes, valueType):
		return []string{fmt.Sprintf("%s %s\n", path, valueType)}
	case valueType == reflect.TypeFor[diagram.Diagram]() && path != "diagram":
		return []string{path + " diagram\n"}
	case hasMarshaler:
		encoded := reflect.Zero(valueType).MethodByName("MarshalJSON").Call(nil)[0].Bytes()
		return []string{fmt.Sprintf("%s like %s\n", path, encoded)}
	case kind == reflect.Slice || kind == reflect.Array:
		return listJSONMembers(t, path+"[]", valueType.Elem())
	case kind == reflect.Map:
		return listJSONMembers(t, path+".*", valueType.Elem())
	case kind != reflect.Struct:
		return []string{fmt.Sprintf("%s %s\n", path, kind)}
	}
	for field := range valueType.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case field.Anonymous && name == "":
			lines = append(lines, listJSONMembers(t, path, field.Type)...)
		case !field.IsExported() || name == "-":
		case name == "":
			t.Errorf("field %s of %s is stored at %s without a json tag", field.Name, valueType, path)
		case field.Type == reflect.SliceOf(valueType):
			lines = append(lines, fmt.Sprintf("%s.%s[] like its parent\n", path, name))
		default:
			lines = append(lines, listJSONMembers(t, path+"."+name, field.Type)...)
		}
	}
	return lines
}

func TestStoredJSONMatchesGoldenFile(t *testing.T) {
	// These columns are strings in their row types, and are encoded above the database layer.
	lines := slices.Concat(
		listJSONMembers(t, "learners.notes", reflect.TypeFor[learner.SelectionState]()),
		listJSONMembers(t, "parameter_sets.knowledge", reflect.TypeFor[bkt.Model]()),
		listJSONMembers(t, "parameter_sets.networks", reflect.TypeFor[diagnosis.Tables]()),
		listJSONMembers(t, "diagram", reflect.TypeFor[diagram.Diagram]()),
	)
	for _, row := range rowTypes {
		for _, field := range parseGORMSchema(t, row).Fields {
			if field.Serializer != nil && field.Creatable {
				lines = append(lines, listJSONMembers(t, row.TableName()+"."+field.DBName, field.FieldType)...)
			}
		}
	}
	slices.Sort(lines)
	golden.Assert(t, strings.Join(lines, ""), "stored_json.golden")
}
