"""Sentences, tables and charts that several sections are built from."""
