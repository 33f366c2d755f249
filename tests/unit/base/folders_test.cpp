#include <boost/filesystem/operations.hpp>
#include <gmock/gmock.h>

#include "io/files.hpp"
#include "io/listings.hpp"
#include "support/memory.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {

TEST(FolderListing, TellsFilesFoldersAndLinksApart) {
    Scratch folder;
    const std::string root = folder.write({{"a/file", ""}, {".git/config", ""}, {"top", ""}}).root();
    for (const Strings& link : {Strings{"file", "a/to-file"}, {"a", "to-folder"}, {"nowhere", "to-nothing"}}) {
        boost::filesystem::create_symlink(link[0], root + "/" + link[1]);
    }
    EXPECT_EQ(io::files_below(root), (Strings{root + "/a/file", root + "/a/to-file", root + "/top"}));
    EXPECT_EQ(io::links_among(root, {"a/file", "a/to-file", "gone/file", "to-nothing", "top"}),
              (Strings{"a/to-file", "to-nothing"}));
    EXPECT_THAT(error_of([&] { io::files_below(root + "/gone"); }), ::testing::HasSubstr("cannot be read"));
}

}  // namespace covscope::testing
