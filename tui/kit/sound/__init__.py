"""Music and effects. All but `speaker` runs in a child process, and may fail without harm."""
