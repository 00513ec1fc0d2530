"""From a committed write to every open screen: `tailer` reads, `feeds` words it, `streams` sends it."""
