package handlers_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/report"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

var historyLength = flag.Int("history", 500, "answers per pupil in the benchmarks' usual school")

// benchmarkSize is the size of a class. answerCount is per pupil.
type benchmarkSize struct{ pupilCount, answerCount int }

func (s benchmarkSize) String() string { return fmt.Sprint(s.pupilCount, "x", s.answerCount) }

// listBenchmarkSizes returns a class of 30 with one term's answers, one with ten terms', and one with ten times the
// pupils.
func listBenchmarkSizes() []benchmarkSize {
	return []benchmarkSize{{30, *historyLength}, {30, 10 * *historyLength}, {300, *historyLength}}
}

// runPageBenchmark times a GET of path by client, in a sub-benchmark called name.
func runPageBenchmark(b *testing.B, name string, client *handlertest.Client, path string) {
	b.Run(name, func(b *testing.B) { handlertest.MeasurePage(b, path, func() *handlertest.Client { return client }) })
}

// BenchmarkPages times every GET route on the server, and each table of the reports.
func BenchmarkPages(b *testing.B) {
	for _, size := range listBenchmarkSizes() {
		b.Run(size.String(), func(b *testing.B) {
			a := openBusyClass(b, size)
			teacher := a.SignInAdult(a.Teacher)
			teacher.Post(ui.ClassPath(a.Class.ID, "/work/sequence"), nil).FollowRedirect()
			teacher.Get(ui.PupilPath(a.Pupil.ID, "")) // generates the skills' examples, which the domain model keeps
			for _, definition := range report.ListDefinitions(models.School{}) {
				runPageBenchmark(b, "report:"+definition.Name, teacher, ui.ClassPath(a.Class.ID, "/reports?report="+definition.Name))
			}
			worksheet := teacher.Post(ui.ClassPath(a.Class.ID, "/work/worksheet"), handlertest.Fields{"for": models.ClassAssigneeKey})
			runPageBenchmark(b, "worksheet", teacher, worksheet.Location())
			runPageBenchmark(b, "polled", teacher.WithHtmx(), ui.ClassPath(a.Class.ID, ""))
			forEachPage(a, buildBusyParams(a), func(p pageRequest) {
				// A slash would begin another level of the -bench pattern.
				runPageBenchmark(b, strings.ReplaceAll(p.route, "/", "."), p.client, p.path)
			})
		})
	}
}

// BenchmarkForms runs formSuite once for each size, since many forms can be submitted only once.
func BenchmarkForms(b *testing.B) {
	for _, size := range listBenchmarkSizes() {
		b.Run(size.String(), func(b *testing.B) {
			a := openBusyClass(b, size)
			deleteEndedWork(a)
			durations := runFormSuite(a)
			for _, route := range slices.Sorted(maps.Keys(durations)) {
				b.Run(route, func(b *testing.B) { b.ReportMetric(float64(durations[route]), "ns/op") })
			}
		})
	}
}

// BenchmarkTopicAssessmentPages uses the topic with the most skills, all of them.
func BenchmarkTopicAssessmentPages(b *testing.B) {
	fields := url.Values{"title": {"Topic"}, "seed": {"11"}, "pretest": {"2026-03-02"}, "posttest": {"2026-03-09"}, "delayed": {"2026-03-16"}}
	for _, skill := range slices.MaxFunc(curriculum.Builtin().GroupByTopic(), func(a, b []*item.Skill) int { return len(a) - len(b) })[:models.MaxAssignedSkills] {
		fields.Add("skills", string(skill.ID))
	}
	for _, size := range []int{30, 300} {
		a := handlertest.NewApp(b)
		pupils := a.AddPupils(b, size-2, func(i int) models.Pupil { return models.Pupil{GivenName: fmt.Sprint("Pupil", i), Year: 5} })
		a.SignInAdult(a.Teacher).PostValues(ui.ClassPath(a.Class.ID, "/checks/new"), fields)
		assessment, strategy := a.GetLatestAssessment(), testfixture.AnswerRandomly(rand.New(rand.NewPCG(11, 0)))
		for range models.AssessmentRoundCount {
			for _, pupil := range pupils {
				a.AnswerAssessment(b, pupil, assessment.ID, 99, strategy)
			}
			a.Clock.Advance(handlertest.RoundInterval)
		}
		teacher, previewPath := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/checks/new?"+fields.Encode())
		runPageBenchmark(b, fmt.Sprint(size, "/report"), teacher, ui.AssessmentPath(assessment, ""))
		runPageBenchmark(b, fmt.Sprint(size, "/preview-tests"), teacher, previewPath)
		runPageBenchmark(b, fmt.Sprint(size, "/preview-quick"), teacher, previewPath+"&kind=quick")
	}
}

// BenchmarkTeacherHome times the home page of an admin in a school of 80 classes of 25 pupils.
func BenchmarkTeacherHome(b *testing.B) {
	const classCount, classSize = 80, 25
	a := handlertest.NewApp(b)
	firstClass, classIDs := a.Class, []int64{}
	for index := range classCount {
		a.Class = models.Class{Name: fmt.Sprint("Class ", index), Year: 5}
		a.Write(b, func(tx *models.Tx) error { return tx.CreateClass(&a.Class, a.Teacher.ID) })
		a.AddSimulatedPupils(b, classSize, 40)
		classIDs = append(classIDs, a.Class.ID)
	}
	a.Class = firstClass
	admin, taughtCount := a.SignInAdult(a.Admin), 0
	for _, targetCount := range []int{0, 2, classCount} {
		for ; taughtCount < targetCount; taughtCount++ {
			a.Write(b, func(tx *models.Tx) error { return tx.AddTeacher(classIDs[taughtCount], a.Admin.ID) })
		}
		runPageBenchmark(b, fmt.Sprint("teaching ", taughtCount), admin, "/teacher")
	}
}

func BenchmarkConcurrentClassSignIn(b *testing.B) {
	a := handlertest.NewApp(b)
	pupils := a.AddPupils(b, 30, func(i int) models.Pupil { return models.Pupil{GivenName: fmt.Sprint("Child", i)} })
	for b.Loop() {
		var signIns sync.WaitGroup
		for _, pupil := range pupils {
			signIns.Go(func() {
				a.NewAnonymousClient().Post("/", handlertest.BuildCardFields(a.Class, pupil)).AssertRedirect("/practice")
			})
		}
		signIns.Wait()
	}
}
