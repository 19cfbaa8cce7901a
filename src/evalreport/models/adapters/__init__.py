"""Models that a build runs itself. Each module loads its library only when it must."""
