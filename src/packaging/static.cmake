# The toolchain for the static Linux program: Debian's static libraries, and those that the script `libraries` builds.
cmake_path(SET prefix NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../build/static/prefix")
set(CMAKE_PREFIX_PATH "${prefix}")
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(Boost_USE_STATIC_LIBS ON)
set(COVSCOPE_STATIC ON)
set(COVSCOPE_ARCHIVE_LIBRARIES nettle lzma zstd lz4 bz2 z)
