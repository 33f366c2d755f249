# The toolchain for covscope.exe. It uses mingw-w64, and statically links the libraries that the script `libraries`
# builds.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

cmake_path(SET prefix NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../build/windows/prefix")
set(CMAKE_FIND_ROOT_PATH "${prefix}" /usr/x86_64-w64-mingw32)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} "${prefix}/lib/pkgconfig")

set(CMAKE_CXX_FLAGS_INIT "-Wa,-mbig-obj -DLIBARCHIVE_STATIC -DPCRE2_STATIC -DXML_STATIC -DYAML_CPP_STATIC_DEFINE")
# Ask for an 8 MB stack, the default on Linux. The parsers need that much to recurse as deep as their limits allow.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608 -L${prefix}/lib")
set(COVSCOPE_ARCHIVE_LIBRARIES lzma zstd bz2 z bcrypt)
