### Failures of stored files and of the system.
