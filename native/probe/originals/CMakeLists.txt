# What keeps the files of the first run as they were.
