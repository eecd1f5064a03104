# A project of a user's, which finds an installed Hedgerow or, given SOURCE, builds it as a subdirectory.
cmake_minimum_required(VERSION 3.21)
project(Game C)

if(SOURCE)
  add_subdirectory("${SOURCE}" hedgerow)
else()
  find_package(Hedgerow 0.1 REQUIRED)
endif()

add_executable(shared ../../c_examples/first_game.c)
target_link_libraries(shared Hedgerow::Hedgerow)
add_executable(static ../../c_examples/first_game.c)
target_link_libraries(static Hedgerow::Static)
