halfbound_folder(persistence . SQLite::SQLite3 Threads::Threads fmt::fmt)
