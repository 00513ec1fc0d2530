"""The whole database: `migrating` it, `making` a backup of it, and `restoring` one."""
