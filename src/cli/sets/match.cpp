#include "cli/command.hpp"

namespace covscope::cli {

Command match_command() {
    return {.name = "match", .run = [](Workspace&, Result&) { throw Error(Error::Kind::usage, "not built yet"); }};
}

}  // namespace covscope::cli
