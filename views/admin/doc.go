// Package admin renders the pages for users, school settings, the audit log, backups and model parameters.
package admin
