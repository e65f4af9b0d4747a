"""All the SQL. Each function takes a connection and runs inside `Database.read` or `Database.write`."""
