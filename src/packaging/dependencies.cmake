# The libraries that libcovscope links. The build includes this file, and so does the installed CMake package.
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem)
find_package(fmt REQUIRED)
find_package(LibArchive REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(tinyxml2 REQUIRED)

# Find the following libraries through pkg-config, since the names of their CMake targets differ between releases and
# distributions.
pkg_check_modules(covscope_jsoncpp REQUIRED IMPORTED_TARGET jsoncpp)
pkg_check_modules(covscope_pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)
pkg_check_modules(covscope_yaml REQUIRED IMPORTED_TARGET yaml-cpp)
