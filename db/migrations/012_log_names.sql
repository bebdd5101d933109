-- A mention that pings nobody may show as a bare id, so the log writes names beside them.
ALTER TABLE mod_acts ADD COLUMN moderator_name TEXT NOT NULL DEFAULT '';
ALTER TABLE mod_acts ADD COLUMN member_name TEXT NOT NULL DEFAULT '';
