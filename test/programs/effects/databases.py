"""Adds to an SQLite or an HDF5 file, and works as much as that then holds. Arguments: work.so, and which."""

import ctypes
import sqlite3
import sys


def add_to_sqlite():
    database = sqlite3.connect("runs.db")
    database.execute("create table if not exists runs (size)")
    database.execute("insert into runs values (250)")
    database.commit()
    return database.execute("select sum(size) from runs").fetchone()[0]


def add_to_hdf5():
    import h5py

    with h5py.File("fields.h5", "a") as fields:
        fields.create_dataset(f"step{len(fields)}", data=list(range(50)), track_times=False)
        return sum(int(field[:].sum()) for field in fields.values())


ctypes.CDLL(sys.argv[1]).work(ctypes.c_long(add_to_sqlite() if sys.argv[2] == "sqlite" else add_to_hdf5()))
