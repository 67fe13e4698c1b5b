"""The Mr. Jack table."""
