"""The database, and the SQL that features share. A function that takes `sql` runs in its caller's transaction."""
