# The toolchain for the static Linux program on arm64. It uses Debian's cross compiler, and the libraries that the
# script `libraries` installs.
include("${CMAKE_CURRENT_LIST_DIR}/static.cmake")
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
# An emulator is needed because the build runs the arm64 program to generate its manual.
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64-static)

cmake_path(SET prefix NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../build/arm64/prefix")
set(CMAKE_PREFIX_PATH "${prefix}")
set(CMAKE_FIND_ROOT_PATH "${prefix}" /usr/aarch64-linux-gnu)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} "${prefix}/lib/pkgconfig")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -L${prefix}/lib")
