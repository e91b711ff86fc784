package cli

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/answerlog"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
	"foothold/mastery/diagnosis"
)

type diagnoseCommand struct {
	Answers   string `name:"answers" arg:"" type:"existingfile" help:"A table of student, question and answer, and optionally sitting and year; or a row for each pupil and a column for each sum."`
	Train     string `name:"train" type:"existingfile" placeholder:"ANSWERS" xor:"training" help:"Train the networks on these answers first."`
	Rows      bool   `name:"rows" xor:"output" help:"Instead, mark each row and forecast it from that pupil's earlier rows."`
	Suspected bool   `name:"suspected" xor:"output" help:"Also list misconceptions that two questions have shown but that are not yet likely."`
	Evaluate  bool   `name:"evaluate" xor:"output,training" help:"Instead, train on some pupils and report how well the others are forecast."`
}

func (c *diagnoseCommand) Run(streams console) error {
	answers, err := readAnswersFile(c.Answers, streams)
	if err != nil {
		return err
	}
	misconceptions := curriculum.Builtin().Misconceptions()
	model := diagnosis.New(misconceptions, diagnosis.Tables{})
	if c.Evaluate {
		return printDiagnosisEvaluation(model, answers, streams)
	}
	if c.Train != "" {
		trainingAnswers, err := readAnswersFile(c.Train, streams)
		if err != nil {
			return err
		}
		model = diagnosis.New(misconceptions, model.Train(trainingAnswers.Pupils))
		if c.Rows {
			model = model.WithAssociations(trainingAnswers.Pupils)
		}
	}
	diagnoses := model.DiagnosePupils(answers.Pupils)
	if c.Rows {
		return printAnswerRows(answers, diagnoses, streams)
	}
	return c.printFindings(answers.Pupils, diagnoses, streams)
}

// readAnswersFile reads the answers at path, and prints what was not read to standard error.
func readAnswersFile(path string, streams console) (answerlog.Answers, error) {
	answers, err := parseFile(path, answerlog.ReadAnswers)
	for _, note := range answers.Notes {
		fmt.Fprintf(streams.stderr, "%s: %s\n", path, note)
	}
	return answers, err
}

func printAnswerRows(answers answerlog.Answers, diagnoses []diagnosis.Diagnosis, streams console) error {
	marks := map[answer.Verdict]string{answer.Correct: "right", answer.Incorrect: "wrong", answer.Unreadable: "unreadable"}
	writer := spreadsheet.NewWriter(streams.stdout, spreadsheet.PlainCSV, "student", "question", "answer", "mark", "predicted_answer", "p_correct", "shows", "explanation", "p_shows")
	explainer := rowExplainer{}
	for _, rowRef := range answers.Rows {
		pupil, row := answers.Pupils[rowRef.PupilIndex], diagnoses[rowRef.PupilIndex].MarkedAnswers[rowRef.ObservationIndex]
		var causeIDs []string
		var description string
		if row.Verdict == answer.Incorrect {
			causeIDs, description = explainer.explainAnswer(pupil.Observations[rowRef.ObservationIndex], row.MatchedMisconceptions)
		}
		writer.WriteRow(spreadsheet.TextCell(pupil.Name), spreadsheet.TextCell(rowRef.Question), spreadsheet.TextCell(rowRef.Answer),
			spreadsheet.TextCell(marks[row.Verdict]), spreadsheet.TextCell(row.Prediction.Answer),
			spreadsheet.NumberCell(row.Prediction.PredictedCorrect, 4), spreadsheet.TextCell(joinIDs(causeIDs)), spreadsheet.TextCell(description),
			spreadsheet.TextCell(formatPredictedMatches(row.Prediction.Matches)))
	}
	return writer.Close()
}

// formatPredictedMatches lists as "id=probability" those of matches whose probability is at least 0.05.
func formatPredictedMatches(matches []diagnosis.PredictedMatch) string {
	var entries []string
	for _, match := range matches {
		if match.Probability >= .05 {
			entries = append(entries, fmt.Sprintf("%s=%.2f", match.ID, match.Probability))
		}
	}
	return strings.Join(entries, ";")
}

func (c *diagnoseCommand) printFindings(pupils []diagnosis.PupilHistory, diagnoses []diagnosis.Diagnosis, streams console) error {
	writer := spreadsheet.NewWriter(streams.stdout, spreadsheet.PlainCSV, "student", "misconception", "name", "status", "chance", "questions", "evidence")
	diagnosedPupilCount := 0
	for i, pupil := range pupils {
		findings := slices.DeleteFunc(diagnoses[i].Findings, func(f diagnosis.Finding) bool { return !f.IsLikely && !c.Suspected })
		diagnosedPupilCount += min(len(findings), 1)
		for _, f := range findings {
			status := "suspected"
			if f.IsLikely {
				status = "likely"
			}
			writer.WriteRow(spreadsheet.TextCell(pupil.Name), spreadsheet.TextCell(string(f.ID)), spreadsheet.TextCell(curriculum.Builtin().Misconception(f.ID).Name),
				spreadsheet.TextCell(status), spreadsheet.NumberCell(f.Probability, 3), spreadsheet.IntCell(f.MatchedQuestionCount),
				spreadsheet.TextCell(formatMatchingAnswers(f.ID, pupil, diagnoses[i])))
		}
	}
	fmt.Fprintf(streams.stderr, "Pupils: %d. With a finding: %d.\n", len(pupils), diagnosedPupilCount)
	return writer.Close()
}

func formatMatchingAnswers(id item.MisconceptionID, pupil diagnosis.PupilHistory, pupilDiagnosis diagnosis.Diagnosis) string {
	var matches []string
	for i, observation := range pupil.Observations {
		if slices.Contains(pupilDiagnosis.MarkedAnswers[i].MatchedMisconceptions, id) {
			matches = append(matches, observation.Question.Body.Display+" = "+observation.SubmittedAnswer)
		}
	}
	return strings.Join(matches, "; ")
}

func printDiagnosisEvaluation(model *diagnosis.Model, answers answerlog.Answers, streams console) error {
	evaluation, err := model.Evaluate(answers.Pupils)
	if err != nil {
		return err
	}
	heldOutDescription := "last third of their answers"
	if evaluation.HasMultipleAssessments {
		heldOutDescription = "last sitting"
	}
	fmt.Fprintf(streams.stderr, "Trained on 70%% of pupils at a time. For each of %d pupils, forecast the %s from the rest.\n",
		evaluation.PupilCount, heldOutDescription)
	writer := spreadsheet.NewWriter(streams.stdout, spreadsheet.PlainCSV, "group", "metric", "count", "accuracy", "baseline")
	for _, group := range evaluation.Groups {
		for i, score := range []diagnosis.Score{group.Exact, group.Correctness, group.Presence, group.NodePresence} {
			metric := [...]string{"exact answer", "right or wrong", "misconception present", "network node alone"}[i]
			writer.WriteRow(spreadsheet.TextCell(group.Name), spreadsheet.TextCell(metric), spreadsheet.IntCell(score.Count()),
				spreadsheet.NumberCell(score.Accuracy(), 3), spreadsheet.NumberCell(score.Baseline(), 3))
		}
	}
	return writer.Close()
}
