-- A reminder keeps its time zone. The zones of those set so far were not stored, so they stay in UTC.
ALTER TABLE reminder ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';

DROP INDEX reminder_due;
CREATE INDEX reminder_due ON reminder (application_id, zone, hour, settled_day);
