"""Teachers, classes and activities, laid over the plays. Each layer imports only those below.

- `blueprints` registers `pages`, which has the views and forms of each job.
- `access` and `heartbeat` are what the play flow and the server ask of the classroom.
- `shared` has the guards, fields and responses that pages have in common.
- `formats` reads and writes rosters and sets.
- `logic` has the rules, over the store.
"""
