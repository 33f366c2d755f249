#include "covscope/cli/run.hpp"

int main(int argc, char** argv) {
    return covscope::cli::run({argv + 1, argv + argc});
}
