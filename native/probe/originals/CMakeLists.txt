target_sources(probe PRIVATE changes.cpp history.cpp keeping.cpp listing_order.cpp name_interposers.cpp
  open_interposers.cpp outside_interposers.cpp)
