-- Whether a maintainer asked for the report to be triaged, however old it is.
ALTER TABLE ticket ADD COLUMN backlog BOOLEAN NOT NULL DEFAULT FALSE;
