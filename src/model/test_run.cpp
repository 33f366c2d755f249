#include "model/test_run.hpp"

namespace covscope {

Cases tests_in(const TestRuns& runs) {
    Cases tests;
    for (const TestRun& run : runs) {
        for (const TestCase& test : run.cases) {
            if (test.kind == CaseKind::test) {
                tests.push_back(&test);
            }
        }
    }
    return tests;
}

}  // namespace covscope
