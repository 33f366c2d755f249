#include "cli/command.hpp"

namespace covscope::cli {

Command filters_command() {
    return {.name = "filters", .run = [](Workspace&, Result&) { throw Error(Error::Kind::usage, "not built yet"); }};
}

}  // namespace covscope::cli
