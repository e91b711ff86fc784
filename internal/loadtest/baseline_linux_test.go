package loadtest

import (
	"bufio"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"
	"gorm.io/gorm/logger"

	"foothold/internal/testfixture"
)

// baselineVariable, if set, makes the test binary serve the baseline with its database in that directory.
const baselineVariable = "FOOTHOLD_TEST_AS_BASELINE"

type baselineAttempt struct {
	ID, PupilID     int64
	SubmittedAnswer string
}

type baselineEstimate struct {
	PupilID int64 `gorm:"primaryKey;autoIncrement:false"`
	Known   float64
}

// serveBaseline runs a minimal practice server: an Echo handler with one read, one insert and one upsert in a durable
// transaction of its own. It never returns.
func serveBaseline(directory string) {
	source := "file:" + filepath.Join(directory, "baseline.db") + "?_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"
	db, err := gorm.Open(sqlite.New(sqlite.Config{DriverName: "sqlite", DSN: source}), &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true})
	exitOnError(err)
	pool, err := db.DB()
	exitOnError(err)
	pool.SetMaxOpenConns(1)
	exitOnError(db.AutoMigrate(&baselineAttempt{}, &baselineEstimate{}))

	app := echo.New()
	app.POST("/answer/:pupil", func(c echo.Context) error {
		pupilID, _ := strconv.ParseInt(c.Param("pupil"), 10, 64)
		estimate := baselineEstimate{PupilID: pupilID}
		err := db.Transaction(func(tx *gorm.DB) error {
			if err := tx.Find(&estimate).Error; err != nil {
				return err
			}
			if err := tx.Create(&baselineAttempt{PupilID: pupilID, SubmittedAnswer: c.FormValue("answer")}).Error; err != nil {
				return err
			}
			estimate.Known += (1 - estimate.Known) / 100
			return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&estimate).Error
		})
		if err != nil {
			return err
		}
		return c.String(http.StatusOK, "saved")
	})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	exitOnError(err)
	fmt.Println(listener.Addr())
	log.Fatal(http.Serve(listener, app))
}

func exitOnError(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// startBaseline runs the baseline in its own process, under parentDirectory so that it uses the same disk as the
// school.
func startBaseline(tb testing.TB, parentDirectory string) (address string) {
	tb.Helper()
	program, err := os.Executable()
	testfixture.Must(tb, err)
	directory := filepath.Join(parentDirectory, "baseline")
	testfixture.Must(tb, os.MkdirAll(directory, 0o700))
	command := exec.CommandContext(tb.Context(), program)
	command.Env, command.Stderr = append(os.Environ(), baselineVariable+"="+directory), os.Stderr
	output, err := command.StdoutPipe()
	testfixture.Must(tb, err)
	testfixture.Must(tb, command.Start())
	tb.Cleanup(func() { _ = command.Wait(); _ = os.RemoveAll(directory) })
	line, err := bufio.NewReader(output).ReadString('\n')
	testfixture.Must(tb, err)
	return strings.TrimSpace(line)
}
