# The cocos2d-x layer: a static library over the C API.

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(hedgerow_cocos2d STATIC ${sources})
add_library(Hedgerow::Cocos2d ALIAS hedgerow_cocos2d)
target_include_directories(hedgerow_cocos2d PUBLIC include)
target_link_libraries(hedgerow_cocos2d PUBLIC Hedgerow::Hedgerow)
target_compile_options(hedgerow_cocos2d PRIVATE -Wall -Wextra -Werror)
set_target_properties(hedgerow_cocos2d PROPERTIES
  OUTPUT_NAME hedgerow-cocos2d CXX_STANDARD 17 POSITION_INDEPENDENT_CODE ON ARCHIVE_OUTPUT_DIRECTORY "${libraries}")

install(TARGETS hedgerow_cocos2d)
install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hedgerow-cocos2d)
configure_file(hedgerow-cocos2d.pc.in hedgerow-cocos2d.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/hedgerow-cocos2d.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
