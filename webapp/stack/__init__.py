"""PostgreSQL and Redis on this machine, for trying out, testing and measuring the set-up for many."""
