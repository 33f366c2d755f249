#include "cli/command.hpp"

namespace covscope::cli {

Command release_command() {
    return {.name = "release", .run = [](Workspace&, Result&) { throw Error(Error::Kind::usage, "not built yet"); }};
}

}  // namespace covscope::cli
