// Package account renders the pages for sign-in, set-up and an adult's own account.
package account
