add_executable(event-name-tests core_names_test.cpp socket_names_test.cpp)
target_compile_options(event-name-tests PRIVATE -O0)
target_link_libraries(event-name-tests PRIVATE events GTest::gtest_main)
gtest_discover_tests(event-name-tests DISCOVERY_MODE PRE_TEST)
