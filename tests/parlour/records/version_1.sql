-- A database as version 1 of the schema left it. Never edit this: kiosks hold files like it.
BEGIN TRANSACTION;
CREATE TABLE letters (
        id TEXT PRIMARY KEY,
        visit TEXT NOT NULL,
        created TEXT NOT NULL,
        delivered TEXT NOT NULL,  -- empty until it is
        letter TEXT NOT NULL
    );
INSERT INTO "letters" VALUES('0024c6f60c52d097','r','2027-01-02T18:34:18+00:00','','{"letter": {"id": "0024c6f60c52d097", "visit": "r", "kind": "message", "created": "2027-01-02T18:34:18+00:00", "to": "Maria Lopez", "email": "maria+desk@example.com", "sender": "", "reason": "The parcel is here", "reply_to": "", "complete": true, "accepted_by": [], "delivered": "", "how": ""}}');
CREATE TABLE questions (
        visit TEXT NOT NULL REFERENCES visits (id) ON DELETE CASCADE,
        day TEXT NOT NULL,
        text TEXT NOT NULL
    );
INSERT INTO "questions" VALUES('r','2027-01-02','Any wifi?');
CREATE TABLE spending (day TEXT PRIMARY KEY, dollars REAL NOT NULL) WITHOUT ROWID
    ;
INSERT INTO "spending" VALUES('2027-01-02',0.25);
CREATE TABLE visits (
        slot INTEGER PRIMARY KEY,  -- random: a running number would give away the order of learners
        id TEXT NOT NULL UNIQUE,
        day TEXT NOT NULL,
        time TEXT NOT NULL,  -- empty for a practice
        mode TEXT NOT NULL,
        engine TEXT NOT NULL,
        source TEXT NOT NULL,
        ended TEXT NOT NULL,
        seconds INTEGER NOT NULL,
        dollars REAL NOT NULL,
        summary TEXT NOT NULL,
        scenario TEXT NOT NULL,
        live INTEGER,
        reviewed INTEGER,
        disagrees INTEGER NOT NULL,
        trail TEXT NOT NULL
    );
INSERT INTO "visits" VALUES(3220231279564681177,'p','2027-01-02','','practice','local','voice','goodbye',0,0.25,'The angry parent','The angry parent',1,1,0,'[["scenario", "began The angry parent", "", ""], ["progress", "live: acknowledge done", "local judge", "That sounds hard"], ["review", "review: acknowledge found", "about acknowledge", ""], ["review", "review: ask not found", "about ask", ""], ["review", "review: reflect not found", "about reflect", ""], ["review", "review: agree not found", "about agree", ""]]');
INSERT INTO "visits" VALUES(4562455334733762118,'r','2027-01-02','18:34:18','reception','local','voice','goodbye',0,0.0,'question not answered','',NULL,NULL,0,'[["unanswered", "question not answered", "it is not in the list of answers", "Any wifi?"]]');
CREATE INDEX visits_by_day ON visits (day, time, id, mode);
CREATE INDEX visits_by_disagreement ON visits (disagrees, day, time, id, mode);
CREATE INDEX visits_by_scenario ON visits (scenario, live) WHERE scenario != '';
CREATE INDEX questions_by_visit ON questions (visit);
CREATE INDEX letters_by_delivery ON letters (delivered = '', created);
COMMIT;
PRAGMA user_version = 1;
