#include <covscope/cli/run.hpp>

// The command line reaches every part of the library, so this links only if the package names all its dependencies.
int main(int argc, char** argv) {
    return covscope::cli::run({argv + 1, argv + argc});
}
