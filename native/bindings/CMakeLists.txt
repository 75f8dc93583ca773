# What Python, Fortran and CMake projects need in order to reach the markers. All of it ships as source.
ship(python/ridgeline.py python/ridgeline.py)
ship(python/pylikwid.py python/pylikwid.py)
ship(fortran/markers.f90 include/ridgeline-markers.f90)
ship(cmake/markers.cmake lib/cmake/ridgeline-markers.cmake)
