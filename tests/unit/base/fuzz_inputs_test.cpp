#include <gtest/gtest.h>

#include "io/files.hpp"
#include "support/fuzz_targets.hpp"
#include "support/memory.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {

TEST(FuzzInputs, GiveAnAnswerOrAnErrorAndEachTargetAcceptsOne) {
    for (const FuzzTarget& target : fuzz_targets()) {
        int accepted = 0;
        for (const std::string& path :
             io::files_below(project_file("tests/fixtures/fuzz/") + std::string(target.name))) {
            const std::string input = io::FileReader(path).rest();
            EXPECT_NO_THROW(accepted += error_of([&] { target.run(input); }).empty() ? 1 : 0) << path;
        }
        EXPECT_GT(accepted, 0) << target.name;
    }
}

}  // namespace covscope::testing
