// Package results has the components and sentences about answers, mastery and accuracy that several features, emails
// and downloads share.
package results
