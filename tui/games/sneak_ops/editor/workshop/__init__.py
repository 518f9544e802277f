"""The Workshop of a server: its lists, the page of a room, and publishing one."""
