package handlertest

// AssertLastAuditAction asserts that the newest entry of the audit log has action.
func (a *App) AssertLastAuditAction(action string) {
	a.T.Helper()
	entries, err := a.Store.Read(a.T.Context()).ListAuditEntries(0, 1)
	if err != nil || len(entries) == 0 || entries[0].Action != action {
		a.T.Errorf("expected audit action %q, actual entries %+v, error = %v", action, entries, err)
	}
}
