package answerlog

import (
	"fmt"
	"strings"
	"time"

	"foothold/internal/spreadsheet"
)

const (
	// Without order_id, a row's order is its time above logRowBits, and its index in the file below.
	logRowBits = 25
	// A spreadsheet's serial date counts days from 1900: these are in 1995 and 2064.
	minSerialDate, maxSerialDate = 34_700, 60_000
	// minUnixSeconds is in 1973. A smaller number under "Time" is a duration.
	minUnixSeconds = 100_000_000
)

// logSequencer reads each row's time, and its order in its pupil's history.
type logSequencer struct {
	table  *spreadsheet.Table
	parser timeParser
	// timeColumn is where the times are, or spreadsheet.AbsentColumn. A time of day under logTimeOfDayColumn may complete it.
	timeColumn                        int
	isTimeColumnChosen, addsTimeOfDay bool
	// dateValidator is set when the dates under logDateColumn need a DateOrder that was not given.
	dateValidator *dateOrderValidator
	// cellNotes names the cells under logDateColumn and logTimeOfDayColumn that could not be parsed.
	cellNotes spreadsheet.RowNotes

	rowCount, timedCount, serialDateCount int
	lastTime                              int64
	lastTimeByPupil                       map[string]*int64
	hasIncrease, hasDecrease              bool
}

func newLogSequencer(table *spreadsheet.Table, dateOrder DateOrder) *logSequencer {
	s := &logSequencer{table: table, parser: newTimeParser(dateOrder), timeColumn: spreadsheet.AbsentColumn, lastTimeByPupil: map[string]*int64{}}
	s.isTimeColumnChosen = table.HasColumn(logTimeColumn) || !table.HasColumn(logDateColumn) && !table.HasColumn(logTimeOfDayColumn)
	if table.HasColumn(logTimeColumn) {
		s.timeColumn = logTimeColumn
	}
	return s
}

// chooseTimeColumn decides from the first row that has a candidate value, because the headings "Date" and "Time" are
// also used for durations and for unrelated dates.
func (s *logSequencer) chooseTimeColumn() {
	date, timeText := getLogCell(s.table, logDateColumn), getLogCell(s.table, logTimeOfDayColumn)
	if s.isTimeColumnChosen = date != "" || timeText != ""; !s.isTimeColumnChosen {
		return
	}
	if at, ok := s.parser.parseTimestamp(timeText); ok && at.Unix() >= minUnixSeconds {
		s.timeColumn = logTimeOfDayColumn
	} else if at, ok := s.parseTime(logDateColumn, date); ok && at.Unix() >= minSerialDate {
		s.timeColumn = logDateColumn
		_, s.addsTimeOfDay = parseTimeOfDay(timeText)
	} else if validator := newDateOrderValidator(); !s.table.HasColumn(logOrderColumn) && validator.isDate(date) {
		s.dateValidator = validator
	}
}

func (s *logSequencer) parseTime(column int, text string) (time.Time, bool) {
	if column == logDateColumn {
		// As a date, 20260309 is not Unix seconds.
		if at, err := time.Parse("20060102", text); err == nil {
			return at, isInLogRange(at)
		}
	}
	return s.parser.parseTimestamp(text)
}

// readTime returns the current row's time, which is zero if it has none.
func (s *logSequencer) readTime() (time.Time, error) {
	if !s.isTimeColumnChosen {
		s.chooseTimeColumn()
	}
	if s.timeColumn == spreadsheet.AbsentColumn {
		return time.Time{}, nil
	}
	text := getLogCell(s.table, s.timeColumn)
	if text == "" {
		return time.Time{}, nil
	}
	at, ok := s.parseTime(s.timeColumn, text)
	if !ok && s.timeColumn == logTimeColumn {
		return at, rejectLogCell(s.table, logTimeColumn, logTimeAdvice)
	}
	if !ok {
		s.cellNotes.Add(s.table.Location(), s.table.Heading(s.timeColumn)+" is not a date or time, so the row is taken as having none", text)
		return time.Time{}, nil
	}
	s.timedCount++
	if seconds := at.Unix(); seconds >= minSerialDate && seconds < maxSerialDate {
		s.serialDateCount++
	}
	if s.addsTimeOfDay && getLogCell(s.table, logTimeOfDayColumn) != "" {
		sinceMidnight, ok := parseTimeOfDay(s.table.Text(logTimeOfDayColumn))
		if !ok {
			s.cellNotes.Add(s.table.Location(), s.table.Heading(logTimeOfDayColumn)+" is not a time of day, so only the date is read", s.table.Text(logTimeOfDayColumn))
		}
		at = time.Date(at.Year(), at.Month(), at.Day(), 0, 0, 0, 0, at.Location()).Add(sinceMidnight)
	}
	return at, nil
}

// readOrder orders the current row, which has time at: by order_id, else by time, else as in the file.
func (s *logSequencer) readOrder(pupil string, at time.Time) (int64, error) {
	s.rowCount++
	if s.table.HasColumn(logOrderColumn) {
		text := s.table.Text(logOrderColumn)
		if order, ok := parseWholeNumber(text); ok {
			return order, nil
		}
		var ok bool
		if at, ok = s.parser.parseFormatted(text); !ok {
			return 0, rejectLogCell(s.table, logOrderColumn, "a whole number or a year-first time (--column order_id= keeps the file's own order)")
		}
	} else if s.dateValidator != nil && !s.dateValidator.addRow(pupil, getLogCell(s.table, logDateColumn), getLogCell(s.table, logTimeOfDayColumn)) {
		return 0, rejectLogCell(s.table, logDateColumn, logTimeAdvice)
	} else if !at.IsZero() {
		s.trackDirection(pupil, at.Unix())
	}
	if !at.IsZero() {
		s.lastTime = at.Unix()
	}
	return s.lastTime<<logRowBits | int64(s.rowCount), nil
}

func (s *logSequencer) trackDirection(pupil string, seconds int64) {
	previous := s.lastTimeByPupil[pupil]
	if previous == nil {
		s.lastTimeByPupil[strings.Clone(pupil)] = new(seconds)
		return
	}
	s.hasIncrease, s.hasDecrease = s.hasIncrease || seconds > *previous, s.hasDecrease || seconds < *previous
	*previous = seconds
}

// finalizeOrder completes the order of the log's rows, and notes how it was decided.
func (s *logSequencer) finalizeOrder(log *Log) error {
	if s.serialDateCount > 0 && s.serialDateCount == s.timedCount {
		return fmt.Errorf("every %s looks like a spreadsheet's day number, not Unix seconds; format the column as a year-first date and save it again",
			s.table.Heading(s.timeColumn))
	}
	if s.dateValidator != nil && !s.dateValidator.isOldestFirst() {
		return fmt.Errorf("the rows may not be oldest first, and %s has dates such as 01/02/2026; give --dates day-first or month-first", s.table.Heading(logDateColumn))
	}
	if s.timeColumn != logDateColumn {
		s.table.IgnoreColumn(logDateColumn)
	}
	if s.timeColumn != logTimeOfDayColumn && !s.addsTimeOfDay {
		s.table.IgnoreColumn(logTimeOfDayColumn)
	}
	log.Notes = append(log.Notes, s.cellNotes.List()...)
	switch {
	case s.table.HasColumn(logOrderColumn):
	case s.timedCount == 0:
		log.addNote("There is no order_id or timestamp, so rows are taken in file order, oldest first.")
	case s.hasDecrease && !s.hasIncrease && s.timedCount == s.rowCount:
		log.MapOrder(func(order int64) int64 { return order ^ (1<<logRowBits - 1) })
		log.addNote("The newest rows come first, so rows with the same time are taken from the bottom up.")
	}
	return nil
}
