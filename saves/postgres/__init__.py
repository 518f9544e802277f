"""The PostgreSQL store, which several machines share. Only `pool` and `listener` load psycopg."""
