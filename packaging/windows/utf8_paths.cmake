# MinGW's GCC 12.2 gives a path's text as UTF-8, but takes it as Latin-1, which garbles every accent. Later versions take
# UTF-8. The build gets a copy of that header with the same mend.
find_file(PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH
  NO_DEFAULT_PATH REQUIRED)
file(READ ${PATH_HEADER} header)
string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>"
  header "${header}")
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/mended/bits/fs_path.h CONTENT "${header}")
include_directories(BEFORE SYSTEM ${PROJECT_BINARY_DIR}/mended)
