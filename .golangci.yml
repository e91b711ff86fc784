version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocognit
    - gocritic
    - intrange
    - makezero
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    gocritic:
      # These guess at intent, and here guess wrongly.
      disabled-checks: [appendAssign, argOrder, ifElseChain, mapKey]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
          arguments: [{ allowTypesBefore: "*testing.T,testing.TB" }]
        - name: error-naming
        - name: exported
          arguments: [disableStutteringCheck, disableChecksOnConstants]
        - name: indent-error-flow
        - name: receiver-naming
        - name: superfluous-else
        - name: var-naming
    # Imports go one way, down the layers in docs/architecture.md. A package must satisfy every rule that matches it.
    # An entry is a prefix, unless it ends in $.
    depguard:
      rules:
        # The load test's baseline is a bare Echo and GORM server, to compare Foothold with.
        web-framework:
          files: ["!${config-path}/handlers/*.go", "!**/handlers/web/**", "!**/internal/loadtest/baseline_*"]
          deny:
            - { pkg: github.com/labstack/echo, desc: use web.RequestContext }
            - { pkg: github.com/gorilla, desc: use web.RequestContext }
        database:
          files: ["!**/models/**", "!**/internal/loadtest/baseline_*"]
          deny: [{ pkg: gorm.io, desc: every query is a method on models.Tx }]
        test-support:
          files: ["!$test", "!**/{testfixture,browsertest,handlertest}/**"]
          deny:
            - { pkg: foothold/internal/testfixture, desc: only for tests }
            - { pkg: foothold/internal/browsertest, desc: only for tests }
            - { pkg: foothold/handlers/handlertest, desc: only for tests }
            - { pkg: foothold/internal/https/httpstest, desc: only for tests }
            - { pkg: foothold/views/viewtest, desc: only for tests }
        simulation:
          files: ["!$test", "!**/internal/{cli,demo,testfixture}/**"]
          deny:
            - { pkg: foothold/internal/simulate, desc: production packages hold no simulation }
            - { pkg: foothold/internal/demo, desc: production packages hold no demo code }
        below-cli:
          files: ["${config-path}/*/**", "!**/internal/{cli,browsertest}/**"]
          deny: [{ pkg: foothold/internal/cli, desc: only main runs a command }]
        web:
          list-mode: lax
          files: ["${config-path}/handlers/web/**", "!$test"]
          allow:
            - foothold/models$
            - foothold/views/ui
            - foothold/internal/apperror
            - foothold/internal/calendar
            - foothold/internal/curriculum/item
            - foothold/internal/loopback
            - foothold/internal/secret
            - foothold/internal/spreadsheet
            - foothold/internal/locale
          deny: [{ pkg: foothold/, desc: request handling depends on no feature }]
        # A feature imports its own views and the shared packages, never a sibling.
        feature-account:
          list-mode: lax
          files: ["${config-path}/handlers/account/**", "!$test"]
          allow: [foothold/views/account, foothold/handlers/web, foothold/views/ui, foothold/views/document]
          deny: &other-features
            - { pkg: foothold/handlers, desc: move shared code to web or to a service }
            - { pkg: foothold/views, desc: move a shared component to views/ui or views/results }
        feature-admin:
          list-mode: lax
          files: ["${config-path}/handlers/admin/**", "!$test"]
          allow: [foothold/views/admin, foothold/handlers/web, foothold/views/ui, foothold/views/document]
          deny: *other-features
        feature-assessment:
          list-mode: lax
          files: ["${config-path}/handlers/assessment/**", "!$test"]
          allow: [foothold/views/assessment, foothold/handlers/web, foothold/views/ui, foothold/views/document]
          deny: *other-features
        feature-content:
          list-mode: lax
          files: ["${config-path}/handlers/content/**", "!$test"]
          allow: [foothold/views/content, foothold/handlers/web, foothold/views/ui, foothold/views/document]
          deny: *other-features
        feature-fluency:
          list-mode: lax
          files: ["${config-path}/handlers/fluency/**", "!$test"]
          allow: [foothold/views/fluency, foothold/handlers/web, foothold/views/ui, foothold/views/document]
          deny: *other-features
        feature-lti:
          list-mode: lax
          files: ["${config-path}/handlers/lti/**", "!$test"]
          allow: [foothold/views/lti, foothold/handlers/web, foothold/views/ui]
          deny: *other-features
        feature-paper:
          list-mode: lax
          files: ["${config-path}/handlers/paper/**", "!$test"]
          allow: [foothold/views/paper, foothold/handlers/web, foothold/views/ui]
          deny: *other-features
        feature-planner:
          list-mode: lax
          files: ["${config-path}/handlers/planner/**", "!$test"]
          allow: [foothold/views/planner, foothold/handlers/web, foothold/views/ui]
          deny: *other-features
        feature-practice:
          list-mode: lax
          files: ["${config-path}/handlers/practice/**", "!$test"]
          allow: [foothold/views/practice, foothold/views/lesson, foothold/handlers/web, foothold/views/ui, foothold/views/document]
          deny: *other-features
        feature-progress:
          list-mode: lax
          files: ["${config-path}/handlers/progress/**", "!$test"]
          allow: [foothold/views/progress, foothold/handlers/web, foothold/views/ui, foothold/views/document]
          deny: *other-features
        feature-roster:
          list-mode: lax
          files: ["${config-path}/handlers/roster/**", "!$test"]
          allow: [foothold/views/roster, foothold/views/onboarding, foothold/handlers/web, foothold/views/ui, foothold/views/document]
          deny: *other-features
        feature-school:
          list-mode: lax
          files: ["${config-path}/handlers/school/**", "!$test"]
          allow: [foothold/views/school, foothold/handlers/web, foothold/views/ui]
          deny: *other-features
        feature-teaching:
          list-mode: lax
          files: ["${config-path}/handlers/teaching/**", "!$test"]
          allow: [foothold/views/teaching, foothold/handlers/web, foothold/views/ui, foothold/views/document]
          deny: *other-features
        feature-termreport:
          list-mode: lax
          files: ["${config-path}/handlers/termreport/**", "!$test"]
          allow: [foothold/views/termreport, foothold/handlers/web, foothold/views/ui]
          deny: *other-features
        views:
          list-mode: lax
          files: ["${config-path}/views/**", "!$test"]
          allow:
            - foothold/views/ui
            - foothold/views/figure
            - foothold/views/illustration
            - foothold/views/lesson
            - foothold/views/onboarding
            - foothold/views/question
            - foothold/views/results
            - foothold/views/taskscreen
            - foothold/static
            - foothold/mastery
            - foothold/models$
            - foothold/models/backup
            - foothold/internal/answer
            - foothold/internal/apperror
            - foothold/internal/conversation
            - foothold/internal/calendar
            - foothold/internal/curriculum
            - foothold/internal/english
            - foothold/internal/importplan
            - foothold/internal/llm$
            - foothold/internal/lms
            - foothold/internal/questionbank$
            - foothold/internal/quizimport
            - foothold/internal/report
            - foothold/internal/roster
            - foothold/internal/spreadsheet
            - foothold/internal/locale
          deny: [{ pkg: foothold/, desc: views render the results of services and import no other feature's views }]
        views-ui:
          list-mode: lax
          files: ["${config-path}/views/ui/**", "!$test"]
          allow:
            - foothold/models$
            - foothold/mastery/bkt
            - foothold/static
            - foothold/internal/apperror
            - foothold/internal/calendar
            - foothold/internal/curriculum/item
            - foothold/internal/english
            - foothold/internal/locale
          deny: [{ pkg: foothold/, desc: use views/results for a component that needs a service }]
        views-question:
          list-mode: lax
          files: ["${config-path}/views/{question,figure}/**", "!$test"]
          allow: [foothold/views/ui, foothold/views/figure, foothold/internal/answer, foothold/internal/curriculum, foothold/internal/english, foothold/internal/locale]
          deny: [{ pkg: foothold/, desc: an item renders without pupil data }]
        documents:
          list-mode: lax
          files: ["${config-path}/internal/{outbox,dataexport}/**", "!$test"]
          allow:
            - foothold/views/document
            - foothold/views/results
            - foothold/views/ui
            - foothold/mastery
            - foothold/models$
            - foothold/internal/apperror
            - foothold/internal/background
            - foothold/internal/calendar
            - foothold/internal/curriculum
            - foothold/internal/mail$
            - foothold/internal/locale
          deny: [{ pkg: foothold/, desc: only handlers and cli are above this }]
        services:
          list-mode: lax
          files: ["${config-path}/internal/{conversation,report}/**", "!$test"]
          allow:
            - foothold/mastery
            - foothold/models$
            - foothold/internal/apperror
            - foothold/internal/calendar
            - foothold/internal/curriculum
            - foothold/internal/llm$
            - foothold/internal/spreadsheet
            - foothold/internal/locale
          deny: [{ pkg: foothold/, desc: a service imports no view }]
        learning-platforms:
          list-mode: lax
          files: ["${config-path}/internal/lms/**", "!$test"]
          allow:
            - foothold/mastery
            - foothold/models$
            - foothold/internal/apperror
            - foothold/internal/background
            - foothold/internal/calendar
            - foothold/internal/english
            - foothold/internal/lti$
            - foothold/internal/roster
            - foothold/internal/secret
            - foothold/internal/spreadsheet
          deny: [{ pkg: foothold/, desc: a service imports no view }]
        demo:
          list-mode: lax
          files: ["${config-path}/internal/demo/**", "!$test"]
          allow:
            - foothold/mastery
            - foothold/models$
            - foothold/internal/calendar
            - foothold/internal/curriculum
            - foothold/internal/demo/history
            - foothold/internal/questionbank
            - foothold/internal/simulate
          deny: [{ pkg: foothold/, desc: the demo only fills a database }]
        roster:
          list-mode: lax
          files: ["${config-path}/internal/roster/**", "!$test"]
          allow:
            - foothold/models$
            - foothold/internal/apperror
            - foothold/internal/english
            - foothold/internal/importplan
            - foothold/internal/spreadsheet
            - foothold/internal/locale
          deny: [{ pkg: foothold/, desc: rosters do not depend on mastery }]
        question-bank:
          list-mode: lax
          files: ["${config-path}/internal/questionbank/**", "!$test"]
          allow:
            - foothold/mastery$
            - foothold/mastery/content
            - foothold/models$
            - foothold/internal/answer
            - foothold/internal/apperror
            - foothold/internal/curriculum
            - foothold/internal/importplan
            - foothold/internal/questionbank/markup
            - foothold/internal/spreadsheet
          deny: [{ pkg: foothold/, desc: a bank is imported through mastery/content }]
        quiz-import:
          list-mode: lax
          files: ["${config-path}/internal/quizimport/**", "!$test"]
          allow:
            - foothold/mastery/paper
            - foothold/models$
            - foothold/internal/answer$
            - foothold/internal/answerlog
            - foothold/internal/curriculum
            - foothold/internal/spreadsheet
          deny: [{ pkg: foothold/, desc: answers are saved through mastery/paper }]
        answer-log:
          list-mode: lax
          files: ["${config-path}/internal/answerlog/**", "!$test"]
          allow:
            - foothold/mastery/bkt
            - foothold/mastery/diagnosis
            - foothold/internal/answer$
            - foothold/internal/curriculum
            - foothold/internal/spreadsheet
          deny: [{ pkg: foothold/, desc: a log is read without a database }]
        mastery-services:
          list-mode: lax
          files: ["${config-path}/mastery/{assessment,content,fluency,homework,mistakes,paper,planner,progress,reteach,rewards,schoolwide,termreport,training}/**", "!$test"]
          allow:
            - foothold/mastery
            - foothold/models$
            - foothold/internal/answer$
            - foothold/internal/apperror
            - foothold/internal/background
            - foothold/internal/calendar
            - foothold/internal/curriculum
            - foothold/internal/english
            - foothold/internal/spreadsheet
            - foothold/internal/locale
          deny: [{ pkg: foothold/, desc: a service imports no view }]
        mastery:
          list-mode: lax
          files: ["${config-path}/mastery/*.go", "!$test"]
          allow:
            - foothold/mastery/adaptivetest
            - foothold/mastery/bkt
            - foothold/mastery/diagnosis
            - foothold/mastery/evaluate
            - foothold/mastery/facts
            - foothold/mastery/homework
            - foothold/mastery/learner
            - foothold/mastery/misconception
            - foothold/mastery/retention
            - foothold/mastery/rewards
            - foothold/mastery/selection
            - foothold/mastery/tutor
            - foothold/mastery/workinglevel
            - foothold/models$
            - foothold/internal/answer$
            - foothold/internal/apperror
            - foothold/internal/background
            - foothold/internal/calendar
            - foothold/internal/curriculum
            - foothold/internal/english
          deny: [{ pkg: foothold/, desc: the engine imports none of the services that are built on it }]
        models:
          list-mode: lax
          files: ["${config-path}/models/**", "!$test"]
          allow:
            - foothold/migrations
            - foothold/models
            - foothold/mastery/bkt
            - foothold/mastery/facts
            - foothold/mastery/learner
            - foothold/mastery/reportcomment
            - foothold/mastery/retention
            - foothold/mastery/taskarchive
            - foothold/mastery/tutor
            - foothold/mastery/workinglevel
            - foothold/internal/apperror
            - foothold/internal/background
            - foothold/internal/calendar
            - foothold/internal/curriculum/item
            - foothold/internal/loopback
            - foothold/internal/secret
            - foothold/internal/locale
          deny: [{ pkg: foothold/, desc: mastery calls models }]
        database-connections:
          list-mode: lax
          files: ["${config-path}/models/database/**", "!$test"]
          allow:
            - foothold/migrations
            - foothold/internal/apperror
            - foothold/internal/background
            - foothold/internal/loopback
          deny: [{ pkg: foothold/, desc: connections know no row types }]
        migrations:
          list-mode: lax
          files: ["${config-path}/migrations/**", "!$test"]
          allow:
            - foothold/mastery/bkt
            - foothold/mastery/learner
          deny: [{ pkg: foothold/, desc: a migration uses only the codecs of stored formats }]
        pure:
          list-mode: lax
          files: ["${config-path}/mastery/{adaptivetest,attention,diagnosis,learner,reportcomment,retention,selection,sequence,taskarchive,tutor,workinglevel,yearlevel,growth}/**", "${config-path}/internal/simulate/**", "!$test"]
          allow:
            - foothold/mastery/adaptivetest
            - foothold/mastery/attention
            - foothold/mastery/bkt
            - foothold/mastery/diagnosis
            - foothold/mastery/evaluate
            - foothold/mastery/facts
            - foothold/mastery/forecast
            - foothold/mastery/learner
            - foothold/mastery/misconception
            - foothold/mastery/retention
            - foothold/mastery/selection
            - foothold/mastery/tutor
            - foothold/mastery/workinglevel
            - foothold/mastery/yearlevel
            - foothold/mastery/growth
            - foothold/internal/answer$
            - foothold/internal/calendar
            - foothold/internal/curriculum
            - foothold/internal/english
            - foothold/internal/locale
          deny: [{ pkg: foothold/, desc: this package does no I/O }]
        external-services:
          list-mode: lax
          files: ["${config-path}/internal/{llm,lti,mail,sso}/**", "!$test"]
          allow: [foothold/internal/answer$, foothold/internal/curriculum/item, foothold/internal/loopback]
          deny: [{ pkg: foothold/, desc: a client of an external service has no access to the school's data }]
        https:
          list-mode: lax
          files: ["${config-path}/internal/https/**", "!$test"]
          allow: [foothold/internal/background]
          deny: [{ pkg: foothold/, desc: certificates have no access to the school's data }]
        curriculum:
          list-mode: lax
          files: ["${config-path}/internal/curriculum/**", "!$test"]
          allow: [foothold/internal/answer, foothold/internal/curriculum, foothold/internal/english, foothold/internal/intmath]
          deny: [{ pkg: foothold/, desc: the curriculum has no pupil data }]
        catalog-tool:
          list-mode: lax
          files: ["${config-path}/internal/catalogtool/**", "!$test"]
          allow: [foothold/internal/curriculum$, foothold/internal/locale]
          deny: [{ pkg: foothold/, desc: other messages are read from the source }]
        translated-leaves:
          list-mode: lax
          files: ["${config-path}/mastery/{bkt,facts}/**", "!$test"]
          allow: [foothold/internal/locale]
          deny: [{ pkg: foothold/, desc: a model depends only on the translation of its explanations }]
        evaluate:
          list-mode: lax
          files: ["${config-path}/mastery/evaluate/**", "!$test"]
          allow: [foothold/mastery/bkt]
          deny: [{ pkg: foothold/, desc: metrics do not depend on the curriculum }]
        answer:
          list-mode: lax
          files: ["${config-path}/internal/answer/*.go", "!$test"]
          allow: [foothold/internal/answer/symbolic, foothold/internal/english]
          deny: [{ pkg: foothold/, desc: marking depends only on the algebra parser and on English plurals }]
        symbolic:
          list-mode: strict
          files: ["${config-path}/internal/answer/symbolic/**", "!$test"]
          allow: [$gostd, foothold/internal/intmath]
        # Every other package, and so any new one, imports nothing of Foothold's.
        leaves:
          files:
            - "!$test"
            - "!${config-path}/main.go"
            - "!${config-path}/{handlers,mastery}/*.go"
            - "!${config-path}/handlers/{web,handlertest,account,admin,assessment,content,fluency,lti,paper,planner,practice,progress,roster,school,teaching,termreport}/**"
            - "!${config-path}/{views,models,migrations}/**"
            - "!${config-path}/mastery/{bkt,facts}/**"
            - "!${config-path}/mastery/{assessment,content,fluency,homework,mistakes,paper,planner,progress,reteach,rewards,schoolwide,termreport,training}/**"
            - "!${config-path}/mastery/{adaptivetest,attention,diagnosis,evaluate,learner,reportcomment,retention,selection,sequence,taskarchive,tutor,workinglevel,yearlevel,growth}/**"
            - "!${config-path}/internal/{answer,answerlog,cli,conversation,curriculum,dataexport,demo,lms,outbox,questionbank,quizimport,report,roster}/**"
            - "!${config-path}/internal/https/**"
            - "!${config-path}/internal/{browsertest,catalogtool,llm,lti,mail,simulate,sso,testfixture}/**"
          deny: [{ pkg: foothold/, desc: give this package a layer in .golangci.yml first }]
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
