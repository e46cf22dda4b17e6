"""The audit trail's period is set here and not on the site, where shortening it would be a way to empty the trail."""

from webapp.settings import reading

AUDIT_KEPT_FOR = reading.days("KLAARTAAL_AUDIT_DAYS", 3 * 365)
