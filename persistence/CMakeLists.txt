halfbound_folder(persistence . Boost::headers SQLite::SQLite3 Threads::Threads fmt::fmt)
