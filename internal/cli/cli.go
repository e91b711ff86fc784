// Package cli implements the foothold command, with one file for each subcommand.
package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// commands is the kong grammar. The order of its fields is that of --help: operation, data transfer, model analysis.
type commands struct {
	Version versionFlag `name:"version" help:"Print the version."`

	Serve         serveCommand         `name:"serve" cmd:"" default:"withargs" help:"Serve Foothold (the default)."`
	Demo          demoCommand          `name:"demo" cmd:"" help:"Serve a simulated school to look around."`
	ResetPassword resetPasswordCommand `name:"reset-password" cmd:"" help:"Set an adult's password, typed or piped in."`
	Backup        backupCommand        `name:"backup" cmd:"" help:"Copy the whole school to a new file. Foothold can keep running."`
	Restore       restoreCommand       `name:"restore" cmd:"" help:"Bring a school back from a backup."`
	Move          moveCommand          `name:"move" cmd:"" help:"Copy the SQLite school in --data to an empty PostgreSQL --database."`

	Import struct {
		Roster    importRosterCommand    `name:"roster" cmd:"" help:"Read a class list: a spreadsheet, a list of names, or a OneRoster, Clever or Kolibri export."`
		Questions importQuestionsCommand `name:"questions" cmd:"" help:"Read a question bank: a sheet, GIFT, Aiken, Kahoot or Quizizz."`
	} `name:"import" cmd:"" help:"Read a roster or a question bank."`
	Export struct {
		Log exportLogCommand `name:"log" cmd:"" help:"Print the counted answers as CSV, with pseudonyms for pupils."`
	} `name:"export" cmd:"" help:"Take data out for analysis."`

	Skills   skillsCommand   `name:"skills" cmd:"" help:"List the built-in skills as CSV, or print sample questions."`
	Trace    traceCommand    `name:"trace" cmd:"" help:"Show the plain BKT update, answer by answer."`
	Fit      fitCommand      `name:"fit" cmd:"" help:"Fit the model's numbers to a log of answers."`
	Predict  predictCommand  `name:"predict" cmd:"" help:"Forecast each row of a log from that pupil's earlier rows."`
	Evaluate evaluateCommand `name:"evaluate" cmd:"" help:"Cross-validate the models on a log, beside simple baselines."`
	Diagnose diagnoseCommand `name:"diagnose" cmd:"" help:"Find likely misconceptions in pupils' written answers."`
	Simulate simulateCommand `name:"simulate" cmd:"" help:"Run simulated children through the real selector and models, and print the figures."`
}

// Run runs the command in args and returns the process's exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := runCommand(ctx, args, console{stdin, stdout, stderr}); err != nil {
		fmt.Fprintln(stderr, "foothold:", err)
		return 1
	}
	return 0
}

func newParser(ctx context.Context, streams console) (*kong.Kong, error) {
	return kong.New(&commands{},
		kong.Name("foothold"),
		kong.Description("Maths practice that says what a child knows and why they go wrong."),
		kong.Writers(streams.stdout, streams.stderr),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(streams),
	)
}

func runCommand(ctx context.Context, args []string, streams console) error {
	parser, err := newParser(ctx, streams)
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return err
	}
	return command.Run()
}
