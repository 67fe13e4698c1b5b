"""The screens around the tables: title, set-up, lobby, joining, past games and settings."""
