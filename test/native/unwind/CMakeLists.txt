find_package(Threads REQUIRED)

# The subjects are compiled as users' programs are: optimised, without frame pointers and without a sanitizer.
add_library(unwind-subjects OBJECT subjects.cpp)
target_compile_options(unwind-subjects PRIVATE -O2 -fomit-frame-pointer -fno-optimize-sibling-calls -fno-sanitize=all)

add_executable(unwind-tests unwind_test.cpp)
target_compile_options(unwind-tests PRIVATE -O0)
target_link_libraries(unwind-tests PRIVATE unwind unwind-subjects GTest::gtest_main Threads::Threads)
gtest_discover_tests(unwind-tests DISCOVERY_MODE PRE_TEST)
